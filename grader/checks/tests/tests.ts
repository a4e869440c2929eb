// Scores a check that stands for tests of an instructor's file.
import type { TestsCheck } from '../../model/check.ts';
import { roundPoints } from '../../model/points.ts';
import type { TestResult } from '../../model/results.ts';
import type { Test } from '../../model/tests.ts';
import type { Context } from '../context.ts';
import { LoadFailed, type Caused, type Outcome } from '../outcome.ts';
import { walkOf, wantsWalk } from '../walk.ts';
import { raisesAlike, watchFor } from '../watched.ts';
import { ranOf, runTests, type Ran } from './run-file.ts';
import { loadFault, split, testFailure } from './test-failure.ts';

/** Each costs another run of its test, and of its file's set-up. */
const mostWatched = 5;

export async function runTestsCheck(check: TestsCheck, context: Context): Promise<Outcome> {
  const weights = check.tests.reduce((sum, { weight }) => sum + weight, 0);
  const tests: TestResult[] = [];
  const failures: Caused[] = [];
  let earned = 0;
  for (const test of check.tests) {
    const ran = await ranOf(test, check, context);
    const unloaded = loadFault(test, ran, context);
    if (unloaded && check.tests.every(({ file }) => file === test.file))
      throw new LoadFailed(unloaded);
    const { outcome, score: given } = ran.tested;
    const hasPassed = outcome === 'passed' && !ran.stop;
    // What a test gives itself stands, even where it then fails.
    const own = Math.max(0, Math.min(test.weight, given ?? (hasPassed ? test.weight : 0)));
    const status = hasPassed && own === test.weight ? 'passed' : 'failed';
    const pointsFor = (weight: number): number => (check.points * weight) / (weights || 1);
    const [score, maxScore] = [roundPoints(pointsFor(own)), roundPoints(pointsFor(test.weight))];
    tests.push({ id: test.id, title: test.title, status, score, maxScore });
    earned += pointsFor(own);
    if (status === 'passed') continue;
    if (context.failFast) break;
    if (unloaded) {
      failures.push({ ...unloaded, cause: `loading ${test.file}` });
      continue;
    }
    const seen = await watched(test, ran, check, context);
    failures.push({ ...testFailure(test, seen, context), ...walkOf(seen.watched, check, context) });
  }
  const passed = tests.filter(({ status }) => status === 'passed').length;
  const failed = check.tests.length - passed;
  return {
    ...{ failures, examples: { passed, failed }, status: failed > 0 ? 'failed' : 'passed' },
    ...(check.partial !== false && { earned: roundPoints(earned) }),
    ...(check.tests.length > 1 && { tests }),
  };
}

/** Runs a failed test once more, to find the line that gave its value, its error's cause or its loop. */
async function watched(test: Test, ran: Ran, check: TestsCheck, context: Context): Promise<Ran> {
  const { budget, exercise } = context;
  const { tested, stop } = ran;
  const done = context.once('watched', () => new Set<Test>());
  const watch = watchFor({ stop });
  const isKnown = stop ? stop.endless && !wantsWalk(check, context) : tested.outcome !== 'failed';
  if (!watch || isKnown || test.errorText !== undefined || done.size >= mostWatched) return ran;
  done.add(test);
  const [again] = await budget.aside(exercise.limits.step, () =>
    runTests([test], context, { watch }),
  );
  if (!again) return ran;
  const [first, second] = [ran, again].map((each) => split(test, each, context).error);
  if (!stop && !raisesAlike(second, first)) return ran;
  return { ...ran, tested: { ...tested, returned: again.tested.returned }, watched: again.watched };
}
