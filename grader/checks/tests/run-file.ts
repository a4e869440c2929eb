// Runs the tests of an instructor's file. After a hang or a crash, a new process takes the rest.
import { testsOf, type Check } from '../../model/check.ts';
import type { Loaded, Stop } from '../../model/observations.ts';
import type { Test, TestFile } from '../../model/tests.ts';
import type { Watch, Watched } from '../../model/watched.ts';
import { limitBehind } from '../../runner/limits.ts';
import type { Tested } from '../../runner/protocol.ts';
import { testsRequest } from '../../runner/test-messages.ts';
import { watchOf } from '../../runner/traces.ts';
import type { Context } from '../context.ts';
import { hangs } from '../steps/judge-steps.ts';

/** What came of one test. */
export interface Ran {
  readonly tested: Tested;
  readonly loaded: Loaded;
  readonly stop?: Stop | undefined;
  readonly watched?: Watched | undefined;
  /** The test file could not be loaded, which is `tested.error`, or `loaded.stop`. */
  readonly isUnloadable?: boolean;
}

const leastSeconds = 0.2;

export function fileOf(test: Test, { exercise }: Context): TestFile {
  return exercise.testFiles.find(({ entry }) => entry === test.file) as TestFile;
}

/** The file's tests run in one go and in their own order, whichever checks they belong to. */
export async function ranOf(test: Test, check: Check, context: Context): Promise<Ran> {
  const { budget, checks, exercise } = context;
  const known = context.once(`tests ${test.file}`, () => new Map<string, Ran>());
  const all = checks
    .filter(({ hidden }) => !hidden === !check.hidden)
    .flatMap(testsOf)
    .filter(({ file }) => file === test.file)
    .sort((one, other) => one.index - other.index);
  for (;;) {
    const ran = known.get(test.id);
    if (ran) return ran;
    // A test that was stopped for want of this check's time must get its own check's.
    const left = all.filter(({ id }) => !known.has(id));
    const wanted = budget.exhausted ? [test] : left;
    // Once one has hung, those that hang too must leave time for those that do not.
    const hasHung = [...known.values()].some((ran) => hangs(ran) && ran.stop?.reason === 'timeout');
    const own = left.filter((each) => testsOf(check).includes(each));
    const share = Math.max(leastSeconds, Math.floor((10 * budget.left) / (own.length + 1)) / 10);
    const seconds = Math.min(exercise.limits.step, hasHung && own.length > 1 ? share : Infinity);
    for (const each of await runTests(wanted, context, { seconds })) {
      const isOwn = own.some(({ id }) => id === each.tested.id);
      if (isOwn || !(each.stop && budget.exhausted)) known.set(each.tested.id, each);
    }
  }
}

/** Gives the results up to the first test that is stopped: at least one. */
export async function runTests(
  tests: readonly Test[],
  context: Context,
  { seconds = context.exercise.limits.step, watch }: { seconds?: number; watch?: Watch },
): Promise<Ran[]> {
  const { runner, seed, failFast, exercise } = context;
  const wanted = tests.map(({ id }) => id);
  const file = fileOf(tests[0] as Test, context);
  const request = {
    ...{ ...testsRequest(file, seed), wanted, watch, stopsAtFailure: failFast },
    ...(watch && (await runner.prepared.watching?.())),
  };
  const { events, stop } = await runner.runTests(request, wanted.length + 1, seconds);
  const { unloadable, gaveUp } = events.at(-1) ?? {};
  const loaded = { ...runner.loadedIn(events[0]), ...(!events[0]?.loaded && stop && { stop }) };
  const unrun = (id: string): Tested => ({ id, outcome: 'absent', output: gaveUp?.output ?? '' });
  if (unloadable ?? loaded.stop) {
    const error = unloadable && { error: unloadable };
    return wanted.map((id) => ({ tested: { ...unrun(id), ...error }, loaded, isUnloadable: true }));
  }
  context.noteLoad(loaded);
  const results = events
    .flatMap(({ tested }) => (tested && wanted.includes(tested.id) ? tested : []))
    .map((tested): Ran => {
      const stop = tested.error && limitBehind(tested.error, exercise.limits);
      // As at the time limit, a test that never ends has given itself nothing.
      const told = tested.endless ? { ...tested, score: 0 } : tested;
      return { tested: told, loaded, stop, ...watchOf(tested, runner.prepared) };
    });
  const next = wanted.find((id) => !results.some(({ tested }) => tested.id === id));
  const isAtFault = next !== undefined && (stop ?? results.length === 0);
  return isAtFault ? [...results, { tested: unrun(next), loaded, stop }] : results;
}
