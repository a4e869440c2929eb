import { worded } from '../../model/message.ts';
import { changedLines, type Advice } from '../repairs.ts';
import { indent, listing, paragraphs, prose } from './layout.ts';
import type { Style } from './style.ts';

const maxLines = 40;

export function repairLines({ sentence, repair }: Advice, style: Style): string[] {
  const changes = (repair.changes ?? []).map((change) =>
    listing(changedLines(change), maxLines, style).map((line) =>
      style.paint(line.startsWith('-') ? 'red' : 'green', line),
    ),
  );
  return paragraphs([
    prose(worded(sentence, style), style.width).map((line) => style.paint('bold', line)),
    ...changes.map((lines) => indent(lines)),
  ]);
}
