// Ends an edited copy of the student's code after a number of rounds, since many never end.
import { full } from 'acorn-walk';
import type MagicString from 'magic-string';
import type { Parsed } from './parse.ts';

/** Gives the declaration of the counter, which all loops of one load share. No line moves. */
export function countRounds({ tree }: Parsed, text: MagicString, most: number): string {
  full(tree, (node) => {
    if (!/^(For(In|Of)?|(Do)?While)Statement$/.test(node.type) || !('body' in node)) return;
    const { start, end } = node.body as { start: number; end: number };
    const count = `if (++$counted > ${most}) throw { name: 'Interrupted' };`;
    text.prependRight(start, `{${count}`).appendLeft(end, '}');
  });
  return 'let $counted = 0;';
}
