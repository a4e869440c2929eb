// Edits that take out, put in and move whole statements, and keep the layout around them.
import type { Edit } from '../../../transcript/python-tree.ts';
import { childAs, indentOf, lineEnd, lineStart, type Part } from '../parts.ts';
import type { Phrases } from '../phrases.ts';

export function startsLine(part: Part): boolean {
  return lineStart(part.source, part.from) + indentOf(part).length === part.from;
}

export function without(statement: Part, { nothing }: Phrases): Edit {
  const { source, from, to, parent: block } = statement;
  const isAlone = block?.children.length === 1;
  const before = childAs(block?.parent, 'body');
  if (isAlone && block.role === 'else' && before)
    return { from: before.to, to: block.to, text: '' };
  const end = lineEnd(source, to);
  const endsLine = /^\s*((#|\/\/).*)?$/.test(source.slice(to, end));
  // A block without braces must keep a statement.
  if ((isAlone && block.to === to) || !startsLine(statement) || !endsLine)
    return { from, to, text: nothing };
  // With the line break before it, so that a line can be put in after it.
  return { from: Math.max(0, lineStart(source, from) - 1), to: end, text: '' };
}

/** On a line of its own, indented as its neighbour is. */
export function before(neighbour: Part, text: string): Edit {
  const { from } = neighbour;
  return { from, to: from, text: `${text}\n${indentOf(neighbour)}` };
}

export function after(neighbour: Part, text: string): Edit {
  const { source, to } = neighbour;
  const end = lineEnd(source, to);
  const at = /^\s*((#|\/\/).*)?$/.test(source.slice(to, end)) ? end : to;
  return { from: at, to: at, text: `\n${indentOf(neighbour)}${text}` };
}

/** The statement's text, with its further lines indented for a place beside the neighbour. */
export function reindented(statement: Part, neighbour: Part): string {
  return statement.text.replaceAll(`\n${indentOf(statement)}`, `\n${indentOf(neighbour)}`);
}
