// Compares two texts as pictures. The result says what to draw, and nothing of how.
import { inEnglish, type Reader } from '../model/message.ts';
import type { Leniency } from '../model/results.ts';
import { alignLines, type Pair } from './picture/align.ts';
import { drawPair } from './picture/draw.ts';
import { elide } from './picture/elide.ts';
import { lenientChanges } from './picture/lenient-changes.ts';
import { lineChanges, type Changes } from './picture/line-changes.ts';
import { legendOf, notesOn } from './picture/notes.ts';
import type { Cell, Line, Picture, Row } from './picture/types.ts';

export type * from './picture/types.ts';

const maxUnmarked = 40;

/** Lines wider than `maxWidth` columns are cut around their first difference. */
export function comparePictures(
  expected: string,
  actual: string,
  leniency: Leniency = {},
  maxWidth = 160,
  reader: Reader = inEnglish,
): Picture {
  const lines = { expected: linesOf(expected), actual: linesOf(actual) };
  if (leniency.layout) return unmarked(lines.expected, lines.actual, maxWidth, reader);
  const lenient = lenientChanges(expected, actual, leniency);
  const textsOf = (pair: Pair): [string | undefined, string | undefined] => [
    lines.expected[pair.expected ?? -1],
    lines.actual[pair.actual ?? -1],
  ];
  const differs = (pair: Pair): boolean => {
    if (lenient) return Object.values(lenient(pair)).some((ranges: unknown[]) => ranges.length > 0);
    const [one, other] = textsOf(pair);
    return one !== other;
  };
  const changesOf = (pair: Pair): Changes => lenient?.(pair) ?? lineChanges(...textsOf(pair));

  const pairs = alignLines(lines.expected, lines.actual);
  const first = pairs.find(differs);
  const firstChanges = first && changesOf(first);
  const focus = (firstChanges?.actual[0] ?? firstChanges?.expected[0])?.start ?? 0;
  const rows = elide(pairs, differs).map((pair): Row => {
    if ('kind' in pair) return pair;
    return drawPair(pair, textsOf(pair), changesOf(pair), { focus, maxWidth, reader });
  });
  return { rows, legend: legendOf(rows), notes: notesOn(rows) };
}

function unmarked(
  expected: readonly string[],
  actual: readonly string[],
  maxWidth: number,
  reader: Reader,
): Picture {
  const length = Math.max(expected.length, actual.length);
  const rows = Array.from({ length: Math.min(length, maxUnmarked) }, (_, index): Row => {
    const pair = { expected: index, actual: index };
    const texts = [expected[index]?.trimEnd(), actual[index]?.trimEnd()] as const;
    return drawPair(pair, texts, { expected: [], actual: [] }, { focus: 0, maxWidth, reader });
  });
  const rest = length - maxUnmarked;
  if (rest > 0) rows.push({ kind: 'elided', count: rest, differing: rest });
  return { rows, legend: legendOf(rows), notes: [] };
}

/** Joins neighbouring cells that are drawn alike. */
export function spansOf(line: Line): Cell[] {
  const spans: Cell[] = [];
  for (const cell of line.cells) {
    const last = spans.at(-1);
    if (last?.changed === cell.changed && last.standIn === cell.standIn) {
      const joined = { text: last.text + cell.text, width: last.width + cell.width };
      spans[spans.length - 1] = { ...last, ...joined };
    } else spans.push(cell);
  }
  return spans;
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.split('\n');
}
