import { tell, type Reader } from '../../model/message.ts';
import { printable } from '../../text/printable.ts';
import { codePointsOf, type Glyph } from './glyphs.ts';
import type { Cell, StandIn } from './types.ts';

const names: Readonly<Record<string, StandIn>> = {
  '\r': 'stand-in.carriage-return',
  '\x1b': 'stand-in.escape',
  '\u00ad': 'stand-in.soft-hyphen',
  '\u200b': 'stand-in.zero-width-space',
  '\ufeff': 'stand-in.byte-order-mark',
};

export const cutMark = standIn('…', 'stand-in.cut', false);
export const lineBreak = standIn('¶', 'stand-in.line-break', true);

export function emptyLine(reader: Reader): Cell {
  return standIn(tell(reader, 'picture.empty-line'), 'stand-in.empty-line', true);
}

/** An invisible glyph gets a stand-in where it differs; a control character always does. */
export function cellOf({ text, width }: Glyph, changed: boolean, showSpace: boolean): Cell {
  const spelled = text === '\r' ? '\\r' : printable(text);
  if (spelled !== text) return standIn(spelled, names[text] ?? 'stand-in.control', changed);
  if (text === '\t') {
    return changed
      ? standIn('→'.padEnd(width), 'stand-in.tab', true)
      : { text: ' '.repeat(width), width, changed };
  }
  if (!changed) return { text: width === 0 ? '' : text, width, changed };
  if (text === ' ')
    return showSpace ? standIn('·', 'stand-in.space', true) : { text, width, changed };
  if (text === '\u00a0') return standIn('␣', 'stand-in.no-break-space', true);
  const code = `<${codePointsOf(text).split(' ')[0] ?? ''}>`;
  if (/^[\p{Zs}\u2800]$/u.test(text)) return standIn(code, 'stand-in.special-space', true);
  if (width === 0) return standIn(code, names[text] ?? 'stand-in.invisible', true);
  return { text, width, changed };
}

function standIn(text: string, meaning: StandIn, changed: boolean): Cell {
  return { text, width: text.length, changed, standIn: meaning };
}
