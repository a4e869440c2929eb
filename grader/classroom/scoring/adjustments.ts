import { isManual } from '../../model/check.ts';
import { roundPoints, scoreOf, sumOfPoints } from '../../model/points.ts';
import type { CheckResult } from '../../model/results.ts';
import type { StudentResult } from '../results.ts';
import type { GivenItem, Marks } from './marks/marks.ts';

/** The sum of the checks and the adjustments, from 0 to full marks with the extra credit earned. */
export function adjusted(checks: readonly CheckResult[], { items = [] }: Marks): number {
  const added = items.flatMap((item) => (item.check === undefined ? pointsOf(item, checks) : []));
  const sum = scoreOf(checks);
  if (added.length === 0) return sum;
  const most = sumOfPoints(checks.map(({ score, maxScore }) => Math.max(score, maxScore)));
  return Math.max(0, Math.min(most, sumOfPoints([sum, ...added])));
}

export function remarksIn(
  { items = [], lines }: Marks,
  checks: readonly CheckResult[],
): Pick<StudentResult, 'items' | 'lineComments'> {
  const given = items.map((item) => ({
    check: item.check,
    text: item.text,
    points: pointsOf(item, checks),
  }));
  const comments = [...(lines?.values() ?? [])].sort(
    (one, other) =>
      one.file.localeCompare(other.file, 'en') ||
      (one.cell ?? 0) - (other.cell ?? 0) ||
      (one.line ?? 0) - (other.line ?? 0),
  );
  return {
    ...(given.length > 0 && { items: given }),
    ...(comments.length > 0 && { lineComments: comments }),
  };
}

/** The points that the automatic checks took. */
export function lostIn(checks: readonly CheckResult[]): number {
  const automatic = checks.filter((check) => !isManual(check));
  return sumOfPoints(automatic.map(({ score, maxScore }) => Math.max(0, maxScore - score)));
}

function pointsOf({ points, percent }: GivenItem, checks: readonly CheckResult[]): number {
  return percent ? roundPoints((lostIn(checks) * points) / 100) : points;
}
