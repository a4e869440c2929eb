// Changes to the characters of a text or a picture, towards the output that the failure shows.
import { diffChars } from 'diff';
import type { Range } from '../../../model/syntax.ts';
import { remember } from '../../../text/memoize.ts';
import type { Part } from '../parts.ts';
import { replacing, type Clues, type Proposal, type Proposer } from './proposal.ts';

type Texts = Clues['texts'][number];

const longestText = 2000;
const mostOccurrences = 12;
const escapes: Readonly<Record<string, string>> = { n: '\n', t: '\t' };

function decoded(source: string, { from, to }: Range): string {
  return source.slice(from, to).replace(/\\(.)/g, (_, sign: string) => escapes[sign] ?? sign);
}

/** Written between the quotes of this string. */
function encoded(text: string, { text: written }: Part): string {
  const quote = written.at(-1) ?? '';
  const plain = text.replaceAll('\\', '\\\\').replaceAll(quote, `\\${quote}`);
  return written.includes('\n') ? plain : plain.replaceAll('\n', '\\n');
}

const alignments = new WeakMap<Texts, Range[]>();

/** For each gap between two actual characters, the stretch of the expected text that it stands for. */
function alignmentOf(texts: Texts): Range[] {
  return remember(alignments, texts, () => {
    const gaps = [{ from: 0, to: 0 }];
    let at = 0;
    for (const { value, added, removed } of diffChars(texts.actual, texts.expected)) {
      if (added) (gaps.at(-1) as { to: number }).to = at += value.length;
      else
        for (let left = value.length; left > 0; left--)
          gaps.push({ from: removed ? at : ++at, to: at });
    }
    return gaps;
  });
}

/** What stands in the expected text where this one stands in the actual. */
function counterparts(text: string, texts: Texts): string[] {
  const { actual, expected } = texts;
  if (actual.length + expected.length > 2 * longestText) return [];
  const gaps = alignmentOf(texts);
  const found = new Set<string>();
  for (let at = -1; found.size < mostOccurrences && at < actual.length;) {
    at = actual.indexOf(text, at + 1);
    const [start, end] = [gaps[at], gaps[at + text.length]];
    if (!start || !end) break;
    if (actual.length === expected.length) found.add(expected.slice(at, at + text.length));
    for (const from of [start.from, start.to])
      for (const to of [end.to, end.from]) found.add(expected.slice(from, to));
  }
  return [...found].filter((each) => each !== text);
}

const towardsExpected: Proposer = (part, { clues }) =>
  (part.pieces ?? []).flatMap((piece) => {
    const text = decoded(part.source, piece);
    // A long text is hardly in the output by chance.
    const cost = text.length > 3 ? 1 : text ? 2.5 : 4;
    // A line of output that is missing wants a statement, and not a longer text.
    const addsNoLine = (other: string): boolean => text.includes('\n') || !/.\n./.test(other);
    return clues.texts
      .flatMap((texts) => counterparts(text, texts))
      .filter(addsNoLine)
      .map((other) => replacing(piece, encoded(other, part), 'string', cost));
  });

/** The rows of one part of a picture, which stand in a list. */
const rowsTowardsExpected: Proposer = (part, { clues }) => {
  const pieces = part.children.flatMap((row) => (row.kind === 'string' ? (row.pieces ?? []) : []));
  if (part.kind !== 'list' || pieces.length < 2 || pieces.length !== part.children.length)
    return [];
  const rows = pieces.map((piece) => decoded(part.source, piece));
  return clues.texts.flatMap(({ actual, expected }) => {
    const [given, wanted] = [actual.split('\n'), expected.split('\n')];
    if (actual.length > longestText) return [];
    const cut = (lines: string[], top: number, left: number): string[] =>
      rows.map((row, index) => lines[top + index]?.slice(left, left + row.length) ?? '');
    return given.flatMap((line, top) =>
      Array.from({ length: line.length }).flatMap((_, left): Proposal[] => {
        if (cut(given, top, left).join('\n') !== rows.join('\n')) return [];
        const others = cut(wanted, top, left);
        const edits = part.children.map((row, index) => ({
          ...(pieces[index] as Range),
          text: encoded(others[index] ?? '', row),
        }));
        const first = pieces.find((_piece, index) => others[index] !== rows[index]);
        return first ? [{ kind: 'string', cost: 1.2, at: first.from, edits }] : [];
      }),
    );
  });
};

/** For a text that the output does not show, such as the letters that count as vowels. */
const otherLetters: Proposer = (part) =>
  (part.kind === 'string' ? (part.pieces ?? []) : []).flatMap((piece) => {
    const text = part.source.slice(piece.from, piece.to);
    if (text.length > 30 || text.includes('\\')) return [];
    const [small, capital] = [text.toLowerCase(), text.toUpperCase()];
    const others = [small, capital, text.trim(), text.slice(0, -1), text ? '' : ' '];
    return [
      replacing(piece, small + capital, 'string', text.length > 2 ? 3 : 6),
      ...others.map((other) => replacing(piece, other, 'string', 4.5)),
    ];
  });

export const textProposers = [towardsExpected, rowsTowardsExpected, otherLetters];
