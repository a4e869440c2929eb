import { isManual } from '../../model/check.ts';
import { possibleOf } from '../../model/points.ts';
import type { CheckResult } from '../../model/results.ts';
import { shownChecks, verdictIn } from '../../reports/verdicts.ts';
import type { StudentResult } from '../results.ts';

export interface Bin {
  readonly from: number;
  /** The last whole score in the bin. */
  readonly to: number;
  readonly count: number;
}

export interface PassRate extends Pick<CheckResult, 'id' | 'title' | 'hidden'> {
  readonly passed: number;
  /** Given part of the points by a person. */
  readonly partial: number;
  readonly failed: number;
  readonly skipped: number;
  /** Without a verdict: waiting for a person, or broken. */
  readonly open: number;
  /** For a manual check, which is not passed or failed: the points given, and the most for one. */
  readonly points?: { readonly given: number; readonly most: number };
}

const maxBins = 20;

/** In rising order. A student without a grade has no score, so counts in no figure. */
export function scoresOf(students: readonly StudentResult[]): number[] {
  return students.flatMap(({ score }) => score ?? []).sort((one, other) => one - other);
}

/** Those whose code was run. A hand-in with nothing gradable has checks too, all skipped. */
export function gradedOf(students: readonly StudentResult[]): StudentResult[] {
  return students.filter(({ rawScore }) => rawScore !== null);
}

export function maxScoreOf(students: readonly StudentResult[]): number {
  return students.reduce((most, { maxScore }) => Math.max(most, maxScore), 0);
}

export function medianOf(sorted: readonly number[]): number {
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

/** A bin for each score where they fit. Full marks always have the last bin to themselves. */
export function binsOf(scores: readonly number[], maxScore: number): Bin[] {
  const width = maxScore <= maxBins ? 1 : Math.ceil(maxScore / 10);
  const starts = Array.from({ length: Math.ceil(maxScore / width) }, (_, index) => index * width);
  return [...starts, maxScore].map((from, index, all) => {
    const next = all[index + 1] ?? Infinity;
    const count = scores.filter((score) => (index === 0 || score >= from) && score < next).length;
    return { from, to: next === Infinity ? from : Math.ceil(next) - 1, count };
  });
}

export function passRatesOf(students: readonly StudentResult[]): PassRate[] {
  const rates = new Map<string, { -readonly [Key in keyof PassRate]: PassRate[Key] }>();
  const none = { passed: 0, partial: 0, failed: 0, skipped: 0, open: 0 };
  for (const check of gradedOf(students).flatMap(shownChecks)) {
    const { id, title, hidden, score } = check;
    const rate = rates.get(id) ?? { id, title, hidden, ...none };
    const verdict = verdictIn(check);
    if (verdict === 'needs-review' || verdict === 'error') rate.open++;
    else if (verdict !== 'ungraded' && verdict !== 'overridden') rate[verdict]++;
    if (isManual(check))
      rate.points = { given: (rate.points?.given ?? 0) + score, most: possibleOf(check) };
    rates.set(id, rate);
  }
  return [...rates.values()];
}

/** Rounded, but never to all or none where that is untrue. */
export function percent(part: number, whole: number): string {
  if (part === 0 || part === whole) return part === 0 ? '0%' : '100%';
  return `${Math.min(99, Math.max(1, Math.round((100 * part) / whole)))}%`;
}
