import {
  comparePictures,
  spansOf,
  type Cell,
  type DrawnRow,
  type ElidedRows,
  type Line,
  type Picture,
  type Row,
} from '../../feedback/picture.ts';
import { widthOf } from '../../feedback/picture/draw.ts';
import { say, tell, worded } from '../../model/message.ts';
import type { Failure } from '../../model/results.ts';
import { elisionOf } from '../wording.ts';
import { indent, paragraphs, prose } from './layout.ts';
import type { Style } from './style.ts';

type Side = 'expected' | 'actual';

const inks = { expected: 'wanted', actual: 'wrong' } as const;
const gutter = 5;
/** A one-line answer may wrap over this many lines before it is cut. */
const maxFolds = 4;

/** `width` has room for either label, and a gap. */
export function labelsOf(style: Style): Record<Side | 'nothing', string> & { width: number } {
  const [expected, actual] = [tell(style, 'label.expected'), tell(style, 'label.yours')];
  const width = Math.max(expected.length, actual.length) + 2;
  return { expected, actual, nothing: tell(style, 'picture.nothing'), width };
}

function markOf(kind: DrawnRow['kind'], style: Style): string {
  if (kind === 'same') return '';
  return kind === 'changed' ? '<' : `< ${tell(style, `picture.${kind}`)}`;
}

export function pictureLines(
  { expected, actual, leniency }: Pick<Failure, 'expected' | 'actual' | 'leniency'>,
  style: Style,
): string[] {
  const compare = (width: number): Picture =>
    comparePictures(expected, actual, leniency, width, style);
  if (!expected.includes('\n') && !actual.includes('\n')) {
    const picture = compare(Math.min(200, maxFolds * (style.width - labelsOf(style).width)));
    return withKey(oneLiners(picture.rows, style), picture, style);
  }
  const picture = compare(style.width - 2 - `  ${markOf('changed', style)}`.length);
  const { rows } = picture;
  return withKey(sideBySide(rows, style) ?? stacked(rows, style), picture, style);
}

function withKey(lines: string[], { legend, notes }: Picture, style: Style): string[] {
  const key = [
    ...legend.map(
      ({ symbol, meaning }) =>
        `${symbol} ${tell(style, 'picture.means', { meaning: say(meaning) })}`,
    ),
    ...notes.map((note) => worded(note, style)),
  ];
  const wrapped = key.flatMap((entry) => prose(entry, style.width));
  return paragraphs([lines, wrapped.map((line) => style.paint('dim', line))]);
}

function oneLiners(rows: readonly Row[], style: Style): string[] {
  const drawn = rows.filter((row) => row.kind !== 'elided');
  const labels = labelsOf(style);
  return (['expected', 'actual'] as const).flatMap((side) => {
    const label = style.paint('dim', labels[side].padEnd(labels.width));
    const row = drawn.find((each) => each[side]);
    const line = row?.[side];
    if (!row || !line) return [label + style.paint('dim', labels.nothing)];
    const lines = folds(line, style.width - labels.width).flatMap((part) => {
      const carets = pointsAt(row, side) ? caretsUnder(part, style) : '';
      return [paintLine(part, side, style), ...(carets ? [carets] : [])];
    });
    return [label + (lines[0] ?? ''), ...indent(lines.slice(1), labels.width)];
  });
}

function sideBySide(rows: readonly Row[], style: Style): string[] | undefined {
  const drawn = rows.filter((row) => row.kind !== 'elided');
  const labels = labelsOf(style);
  const [left, right] = [
    columnWidth(drawn, 'expected', style),
    columnWidth(drawn, 'actual', style),
  ];
  const markWidth = Math.max(...drawn.map(({ kind }) => markOf(kind, style).length));
  if (left + gutter + right + 2 + markWidth > style.width) return undefined;

  const padded = (row: DrawnRow, side: Side, width: number): string => {
    const isEmpty = row === drawn[0] && !drawn.some((each) => each[side]);
    if (isEmpty) return style.paint('dim', labels.nothing.padEnd(width));
    const line = row[side] ?? { number: 0, cells: [] };
    return paintLine(line, side, style) + ' '.repeat(width - widthOf(line.cells));
  };
  const body = rows.flatMap((row) => {
    if (row.kind === 'elided') return [elision(row, style)];
    const sides = padded(row, 'expected', left + gutter) + padded(row, 'actual', right + 2);
    const under = (side: Side): string => (pointsAt(row, side) ? caretsOf(row[side]) : '');
    const carets = (under('expected').padEnd(left + gutter) + under('actual')).trimEnd();
    const line = (sides + style.paint('red', markOf(row.kind, style))).trimEnd();
    return carets ? [line, style.paint('red', carets)] : [line];
  });
  return [style.paint('dim', labels.expected.padEnd(left + gutter) + labels.actual), ...body];
}

function stacked(rows: readonly Row[], style: Style): string[] {
  const drawn = rows.filter((row) => row.kind !== 'elided');
  const labels = labelsOf(style);
  const block = (side: Side): string[] => {
    const width = Math.max(0, ...drawn.map((row) => widthOf(row[side]?.cells ?? [])));
    const body = rows.flatMap((row) => {
      if (row.kind === 'elided') return [elision(row, style)];
      const line = row[side];
      if (!line)
        return row.kind === 'missing'
          ? [style.paint('red', tell(style, 'picture.missing-line'))]
          : [];
      const wanted = row.kind === 'missing' ? markOf('changed', style) : markOf(row.kind, style);
      const mark = 2 + width + 2 + wanted.length <= style.width ? wanted : wanted.slice(0, 1);
      const padding = ' '.repeat(width + 2 - widthOf(line.cells));
      const text = (paintLine(line, side, style) + padding + style.paint('red', mark)).trimEnd();
      const carets = pointsAt(row, side) ? caretsUnder(line, style) : '';
      return carets ? [text, carets] : [text];
    });
    const isEmpty = !drawn.some((row) => row[side]);
    return [
      style.paint('dim', labels[side]),
      ...indent(isEmpty ? [style.paint('dim', labels.nothing)] : body),
    ];
  };
  return paragraphs([block('expected'), block('actual')]);
}

function columnWidth(rows: readonly DrawnRow[], side: Side, style: Style): number {
  const labels = labelsOf(style);
  const widths = rows.flatMap((row) => (row[side] ? [widthOf(row[side].cells)] : []));
  return Math.max(labels[side].length, ...(widths.length > 0 ? widths : [labels.nothing.length]));
}

function elision(rows: ElidedRows, style: Style): string {
  return style.paint('dim', `⋮ ${elisionOf(rows, style)}`);
}

/**
 * Carets stand under the student's side, and under the expected side only for what theirs lacks.
 * Under a line that has nothing in common with its partner, they would tell nothing.
 */
function pointsAt(row: DrawnRow, side: Side): boolean {
  if (row.kind !== 'changed') return false;
  const [expected = [], actual = []] = [row.expected?.cells, row.actual?.cells];
  const changed = (cells: readonly Cell[]): Cell[] => cells.filter((cell) => cell.changed);
  const shared = actual.filter((cell) => !cell.changed && cell.text !== ' ');
  const sameWidth = widthOf(expected) === widthOf(actual);
  const unrelated =
    shared.length === 0 && changed([...expected, ...actual]).some(({ standIn }) => !standIn);
  if (unrelated && !(sameWidth && changed(actual).length < actual.length)) return false;
  return side === 'actual' || changed(expected).length > changed(actual).length;
}

function caretsOf(line: Line | undefined): string {
  const under = ({ changed, width }: Cell): string => (changed ? '^' : ' ').repeat(width);
  return (line?.cells ?? []).map(under).join('').trimEnd();
}

function caretsUnder(line: Line, style: Style): string {
  return style.paint('red', caretsOf(line));
}

function paintLine(line: Line, side: Side, style: Style): string {
  const paint = ({ text, changed, standIn }: Cell): string => {
    if (changed) return style.paint(inks[side], text);
    return standIn ? style.paint('dim', text) : text;
  };
  return spansOf(line).map(paint).join('');
}

function folds(line: Line, width: number): Line[] {
  const parts: Cell[][] = [];
  let room = 0;
  for (const cell of line.cells) {
    if (cell.width > room || parts.length === 0) {
      parts.push([]);
      room = width;
    }
    parts.at(-1)?.push(cell);
    room -= cell.width;
  }
  return parts.map((cells) => ({ ...line, cells }));
}
