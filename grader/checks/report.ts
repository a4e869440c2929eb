// From the results of checks to a report.
import { isManual, type Check, type CheckBase } from '../model/check.ts';
import type { Exercise } from '../model/exercise.ts';
import { asNote, say, type Message } from '../model/message.ts';
import { isLoss, scoreOf, sumOfPoints, worthOf } from '../model/points.ts';
import type { CheckResult, Report, Status } from '../model/results.ts';

/** What a report says whatever was handed in. */
export interface Heading extends Pick<Report, 'locale' | 'seed' | 'sandbox'> {
  readonly exercise: Exercise;
}

export function reportOf(
  { exercise, locale, seed, sandbox }: Heading,
  checks: readonly CheckResult[],
): Report {
  const automatic = checks.filter((check) => !isManual(check));
  const open = (['error', 'needs-review'] satisfies Status[]).find((status) =>
    automatic.some((check) => check.status === status),
  );
  return {
    schema: 1,
    exercise: exercise.name,
    title: exercise.title,
    language: null,
    entry: null,
    locale,
    seed,
    sandbox,
    status: open ?? (automatic.some(isLoss) ? 'failed' : 'passed'),
    score: scoreOf(checks),
    maxScore: sumOfPoints(checks.map(({ maxScore }) => maxScore)),
    checks,
    unchecked: exercise.unchecked,
    warnings: [],
  };
}

export function ungradedReport(
  heading: Heading,
  checks: readonly Check[],
  status: 'needs-review' | 'error',
  note: Message,
): Report {
  const results = checks.map((check) =>
    unscored(check, status === 'error' ? 'error' : 'skipped', say('note.not-graded')),
  );
  return { ...reportOf(heading, results), status, ...asNote(note) };
}

export function unscored(
  { id, title, kind, points, extra, hidden }: CheckBase & Pick<Check, 'kind'>,
  status: CheckResult['status'],
  note: Message,
): CheckResult {
  const examples = { passed: 0, failed: 0 };
  const marks = { score: 0, ...worthOf({ points, extra }), examples, failures: [] };
  return { id, title, kind, status, ...marks, ...asNote(note), ...(hidden && { hidden }) };
}

/** Passed, with all its extra credit too. */
export function isFlawless({ status, checks }: Report): boolean {
  return status === 'passed' && checks.every((each) => isManual(each) || each.status === 'passed');
}
