// Users' text becomes lines here, and nowhere else, so that none of it reaches a terminal raw.
import stringWidth from 'string-width';
import { columnsOf, glyphsOf } from '../../feedback/picture/glyphs.ts';
import { tell, type Reader } from '../../model/message.ts';
import { printable } from '../../text/printable.ts';
import { clip } from '../clip.ts';

export type Block = readonly string[];

const maxProseWidth = 100;
const maxProseLength = 2000;
const maxListingWidth = 2000;

export function oneLine(text: string, maxLength = 200): string {
  return printable(clip(text, maxLength)).replace(/[\n\t]+/g, ' ');
}

/** Wraps sentences at spaces. Lines that fit are left as they are. */
export function prose(text: string, width: number): string[] {
  const lines = printable(clip(text.trimEnd(), maxProseLength)).replaceAll('\t', '    ');
  return lines.split('\n').flatMap((line) => wrap(line, Math.min(width, maxProseWidth)));
}

/** Code and data are never wrapped, so that they can be pasted. A long listing loses its middle. */
export function listing(lines: readonly string[], maxLines: number, reader: Reader): string[] {
  const show = (line: string): string => printable(clip(line, maxListingWidth));
  if (lines.length <= maxLines + 1) return lines.map(show);
  const half = Math.floor(maxLines / 2);
  const gap = `⋮ ${tell(reader, 'more.lines', { count: lines.length - 2 * half })}`;
  return [...lines.slice(0, half), gap, ...lines.slice(-half)].map(show);
}

export function indent(lines: Block, columns = 2): string[] {
  return lines.map((line) => line && ' '.repeat(columns) + line);
}

/** Puts `label`, which may be painted, before the first line, and indents the others as far. */
export function hanging(label: string, lines: Block): string[] {
  const [first = '', ...rest] = lines;
  return [label + first, ...indent(rest, stringWidth(label))];
}

/** A sentence that hangs from its label. */
export function labelled(label: string, text: string, width: number): string[] {
  return hanging(label, prose(text, width - stringWidth(label)));
}

/** Joins the blocks that have lines, with an empty line between them. */
export function paragraphs(blocks: readonly Block[]): string[] {
  return blocks
    .filter((block) => block.length > 0)
    .flatMap((block, index) => (index === 0 ? block : ['', ...block]));
}

function wrap(line: string, width: number): string[] {
  if (columnsOf(line) <= width) return [line];
  const lines = [''];
  for (const word of line.split(/(?<! )(?= )/).flatMap((each) => breakWord(each, width))) {
    const last = lines.at(-1) ?? '';
    if (last === '' || columnsOf(last + word) <= width) lines[lines.length - 1] = last + word;
    else lines.push(word.trimStart());
  }
  return lines;
}

function breakWord(word: string, width: number): string[] {
  if (columnsOf(word.trimStart()) <= width) return [word];
  const parts: string[] = [];
  for (const { text, column } of glyphsOf(word)) {
    // One column is kept free for a wide glyph at the end.
    const part = Math.floor(column / (width - 1));
    parts[part] = (parts[part] ?? '') + text;
  }
  return parts.filter(Boolean);
}
