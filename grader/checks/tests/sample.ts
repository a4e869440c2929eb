// The first test of a check that fails, for the search for a repair.
import type { TestsCheck } from '../../model/check.ts';
import type { Test } from '../../model/tests.ts';
import type { Context } from '../context.ts';
import { sampled, unfinished, type Sample, type Sampled, type Sight } from '../repair/sample.ts';
import { ranOf, runTests, type Ran } from './run-file.ts';
import { loadFault, split, testFailure } from './test-failure.ts';

export async function sampleTests(
  check: TestsCheck,
  context: Context,
): Promise<Sampled | undefined> {
  for (const test of check.tests) {
    const amongOthers: Sample = async (now) => [sightOf(test, await ranOf(test, check, now), now)];
    if (!(await sampled(amongOthers, context))) continue;
    const alone: Sample = async (now) =>
      (await runTests([test], now, {})).map((ran) => sightOf(test, ran, now));
    // It may fail only for what the tests before it have left behind.
    return (await sampled(alone, context)) ?? sampled(amongOthers, context);
  }
  return undefined;
}

function sightOf(test: Test, ran: Ran, context: Context): Sight {
  if (ran.stop ?? ran.loaded.stop) return unfinished;
  const { outcome, score = test.weight, compared, asserted } = ran.tested;
  const { error } = split(test, ran, context);
  return {
    passed: outcome === 'passed' && score >= test.weight,
    seen: compared?.actual.written ?? error?.text ?? '',
    wanted: compared?.expected.written,
    error: asserted ? undefined : error,
    failure: () => loadFault(test, ran, context) ?? testFailure(test, ran, context),
  };
}
