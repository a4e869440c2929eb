import { say, type Message, type Remark } from '../../model/message.ts';
import { codePointsOf } from './glyphs.ts';
import type { Cell, DrawnRow, LegendEntry, Row, StandIn } from './types.ts';

const maxLegend = 6;
const maxNotes = 2;

export function legendOf(rows: readonly Row[]): LegendEntry[] {
  const entries = new Map<string, StandIn>();
  for (const row of drawn(rows)) {
    for (const cell of [row.expected, row.actual].flatMap((line) => line?.cells ?? [])) {
      const speaksForItself =
        cell.standIn === 'stand-in.empty-line' || cell.standIn === 'stand-in.cut';
      if (cell.standIn && !speaksForItself) entries.set(cell.text.trimEnd(), cell.standIn);
    }
  }
  return [...entries].slice(0, maxLegend).map(([symbol, meaning]) => ({ symbol, meaning }));
}

/** Outside ASCII, any font may draw two characters alike, so their codes are given. */
export function notesOn(rows: readonly Row[]): Message[] {
  const notes = new Map<string, Message>();
  for (const { expected, actual } of drawn(rows)) {
    const [left = [], right = []] = [expected, actual].map((line) =>
      line?.cells.filter(({ changed }) => changed),
    );
    const [wanted, given] = [left[0], right[0]];
    if (!wanted || !given) continue;
    const readsAlike = textOf(left).normalize('NFKC') === textOf(right).normalize('NFKC');
    if (readsAlike || (left.length === right.length && mayLookAlike(wanted, given))) {
      const values = { given: describe(given), wanted: describe(wanted) };
      notes.set(JSON.stringify(values), say('picture.look-alike', values));
    }
  }
  return [...notes.values()].slice(0, maxNotes);
}

function drawn(rows: readonly Row[]): DrawnRow[] {
  return rows.filter((row) => row.kind !== 'elided');
}

function textOf(cells: readonly Cell[]): string {
  return cells.map(({ text }) => text).join('');
}

function mayLookAlike(one: Cell, other: Cell): boolean {
  const plainlyApart = [one, other].some(({ text, standIn }) => standIn ?? text === ' ');
  return !plainlyApart && one.text !== other.text && /[^ -~]/.test(one.text + other.text);
}

function describe({ text, standIn }: Cell): Remark {
  return standIn ? say(standIn) : `"${text}" (${codePointsOf(text)})`;
}
