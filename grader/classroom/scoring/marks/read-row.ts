import { InputError } from '../../../model/errors.ts';
import { roundPoints } from '../../../model/points.ts';
import { parseNumber } from '../../sheets/cells.ts';
import { cellAt, tooManyCells, type Row } from '../../sheets/read-sheet.ts';
import { parseExtension, toIsoTime } from '../late/times.ts';
import type { MarksSheet } from './columns.ts';
import type { Marks } from './marks.ts';

/** The marks in one row, or undefined where nobody typed any. */
export function readRow(sheet: MarksSheet, row: Row, maxScore: number): Marks | undefined {
  const { columns, header, file } = sheet;
  // An unquoted decimal comma would move every later cell one column on.
  if (row.cells.length > header.cells.length) throw tooManyCells(sheet, row);

  function read<Value>(
    column: number | undefined,
    parse: (text: string) => Value | undefined,
    wanted: string,
  ): Value | undefined {
    const text = cellAt(row, column);
    if (text === '') return undefined;
    const value = parse(text);
    if (value !== undefined) return value;
    const problem = `"${text}" under "${cellAt(header, column)}" should be ${wanted}.`;
    throw new InputError(problem, { file, line: row.line });
  }
  const readPoints = (column: number | undefined, most: number): number | undefined =>
    read(
      column,
      (text) => pointsUpTo(most, text),
      `a number from 0 to ${roundPoints(most)}, or empty`,
    );

  read(columns.version, () => undefined, 'empty: this column only names the format');
  const points = new Map<string, number>();
  for (const [check, column] of sheet.checkColumns) {
    const given = readPoints(column, check.points);
    if (given !== undefined) points.set(check.id, given);
  }
  const others = {
    override: readPoints(columns.override, maxScore),
    extension: read(
      columns.extension,
      parseExtension,
      'a length like 2d or 36h, a deadline like 2026-03-01T23:59, or "waived"',
    ),
    submitted: read(columns.submitted, parseMoment, 'a time like 2026-03-01T23:59'),
    comment: cellAt(row, columns.comment) || undefined,
  };
  const typed = points.size > 0 || Object.values(others).some((value) => value !== undefined);
  const confirmed = cellAt(row, columns.confirmed).toLowerCase() || undefined;
  return typed || confirmed ? { points, ...others, confirmed } : undefined;
}

export function pointsUpTo(most: number, text: string): number | undefined {
  const points = parseNumber(text);
  if (points === undefined || points < 0 || points > Math.max(most, roundPoints(most)))
    return undefined;
  // A check of a third of a point is marked in full with 0.33.
  return roundPoints(points) === roundPoints(most) ? most : roundPoints(points);
}

export function parseMoment(text: string): string | undefined {
  const iso = toIsoTime(text);
  return iso?.includes('T') ? iso : undefined;
}
