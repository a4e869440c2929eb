import { sharedTrait } from '../../feedback/traits.ts';
import type { Finding, PropertyCheck } from '../../model/check.ts';
import { asMessage } from '../../model/message.ts';
import type { Step } from '../../model/step.ts';
import type { Context } from '../context.ts';
import type { Outcome } from '../outcome.ts';
import { sampled, type Sample, type Sampled } from '../repair/sample.ts';
import type { Trial } from '../steps/judge-steps.ts';
import { sightsOf } from '../steps/sights.ts';
import { sliceOf, tryCases, type Spelled } from '../steps/try-cases.ts';
import { explainCounterexample } from './counterexample.ts';
import { planProperty } from './property-plan.ts';

export async function runProperty(check: PropertyCheck, context: Context): Promise<Outcome> {
  const { budget, exercise } = context;
  const plan = await planProperty(check, context);
  const trials: Trial[] = [];
  // Only partial credit is worth going on for, after a limit has stopped a case.
  do {
    const rest = trials.length === 0 ? plan.spelled : sliceOf(plan.spelled, trials.length);
    for (const trial of await tryCases(check, rest, context))
      if (trial.seen.length > 0) trials.push(trial);
  } while (trials.length < plan.cases.length && check.partial && !budget.exhausted);

  const failed = trials.reduce((sum, { misses }) => sum + misses.length, 0);
  const examples = {
    passed: trials.reduce((sum, { seen }) => sum + seen.length, 0) - failed,
    failed,
  };
  const passedCases = trials.filter(
    ({ steps, seen, misses }) => misses.length === 0 && seen.length === steps.length,
  ).length;
  if (passedCases === plan.cases.length) return { status: 'passed', examples, failures: [] };
  if (context.failFast) return { status: 'failed', examples, failures: [] };
  const failure = await budget.aside(2 * exercise.limits.step, () =>
    explainCounterexample(check, plan, trials, context),
  );
  return {
    status: 'failed',
    examples,
    credit: passedCases / plan.cases.length,
    failures: [{ ...(!failure.message && sharedBy(trials, plan.cases.length)), ...failure }],
  };
}

/** The smallest cases that fail, and a few that pass, which an edit must not break. */
export async function sampleProperty(
  check: PropertyCheck,
  context: Context,
): Promise<Sampled | undefined> {
  const { spelled } = await planProperty(check, context);
  const trials = await tryCases(check, spelled, context);
  const sizeOf = (index: number): number =>
    spelled.cases[index]?.reduce((sum, { source }) => sum + source.length, 0) ?? 0;
  const someThat = (fail: boolean): number[] => {
    const all = trials.flatMap(({ misses, seen }, index) =>
      seen.length > 0 && misses.length > 0 === fail ? [index] : [],
    );
    all.sort((one, other) => sizeOf(one) - sizeOf(other));
    return [
      ...new Set([0, 0.1, 0.3, 0.5].flatMap((share) => all[Math.floor(share * all.length)] ?? [])),
    ];
  };
  if (someThat(true).length === 0) return undefined;
  const picked = [...someThat(true), ...someThat(false)];
  const few = {
    cases: picked.map((index) => spelled.cases[index] ?? []),
    batch: picked.map((index) => spelled.batch[index] ?? []),
  };
  const sampleOf =
    (cases: Spelled): Sample =>
    async (now) =>
      (await tryCases(check, cases, now)).flatMap((trial) => sightsOf(check, trial, now));
  // Cases may fail only after others.
  return (await sampled(sampleOf(few), context)) ?? sampled(sampleOf(spelled), context);
}

function sharedBy(trials: readonly Trial[], cases: number): Finding | undefined {
  if (trials.length < cases || trials.some(({ steps }) => steps.length > 1)) return undefined;
  const stepsThat = (fail: boolean): Step[] =>
    trials.flatMap(({ steps, misses }) => (misses.length > 0 === fail ? steps : []));
  const trait = sharedTrait(stepsThat(true), stepsThat(false));
  return trait && asMessage(trait);
}
