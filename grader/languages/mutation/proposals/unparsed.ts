// Changes to code that has no syntax tree, around the line that its parser names.
import { lineEnd, lineStart } from '../parts.ts';
import type { Phrases } from '../phrases.ts';
import { replacing, type Proposal } from './proposal.ts';

const signs = [':', ')', ']', '}', ',', '"', "'", '(', '[', '{', '+', '='];
const token = /[\p{L}\p{N}_]+|\S/gu;
/** A parser notices an open bracket only on a later line. */
const linesBack = 3;
const longestLine = 300;

export function syntaxProposals(source: string, line: number, phrases: Phrases): Proposal[] {
  const lines = [...source.matchAll(/^.*\S.*$/gm)].map(({ index }) => index);
  const named = source.split('\n').slice(0, line).join('\n').length;
  const near = lines.filter((start) => start <= named).slice(-linesBack);
  const indents = new Set(source.match(/^[ \t]*(?=\S)/gm));
  return [
    ...near.flatMap((start, index) =>
      inLine(source, start, indents, phrases).map((each) => ({
        ...each,
        cost: each.cost + near.length - index - 1,
      })),
    ),
    // An open brace is noticed only at the end of the file. It closes where the code steps back.
    ...lines.flatMap((start) => {
      const end = lineEnd(source, start);
      const ended = replacing({ from: end, to: end }, '\n}', 'syntax', 4);
      return source.includes('{\n') ? { ...ended, at: lineStart(source, end) } : [];
    }),
  ];
}

function inLine(
  source: string,
  start: number,
  indents: ReadonlySet<string>,
  { lineRewrites }: Phrases,
): Proposal[] {
  const text = source.slice(start, lineEnd(source, start));
  if (text.length > longestLine) return [];
  const at = (from: number, to: number, other: string, cost: number): Proposal =>
    replacing({ from: start + from, to: start + to }, other, 'syntax', cost);
  const indent = /^[ \t]*/.exec(text)?.[0] ?? '';
  const end = text.replace(/\s+(#|\/\/)[^'"]*$/, '').trimEnd().length;
  return [
    ...lineRewrites.map(([from, to]) => at(0, text.length, text.replace(from, to), 1)),
    ...[...new Set([...indents, `${indent}    `])].map((other) => ({
      ...at(0, indent.length, other, 2),
      kind: 'indentation' as const,
    })),
    ...[...text.matchAll(token)].flatMap(({ 0: word, index }) => {
      const after = index + word.length;
      return [
        ...signs.map((sign, rank) => at(after, after, sign, (after === end ? 1 : 3) + rank / 5)),
        ...signs
          .slice(1, 3)
          .flatMap((sign) => (/[)\]}]/.test(word) ? at(index, after, sign, 2) : [])),
        at(index, after, word.toLowerCase(), 2),
        at(index, after, '', 3),
      ];
    }),
  ];
}
