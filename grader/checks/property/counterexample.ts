// From the failing cases of a property to the one small transcript that is shown.
import type { Candidate, PropertyCheck } from '../../model/check.ts';
import { asMessage, say } from '../../model/message.ts';
import type { Case } from '../../model/step.ts';
import { relevantSteps } from '../../transcript/slice.ts';
import type { Context } from '../context.ts';
import type { Caused } from '../outcome.ts';
import { shrink } from '../shrink.ts';
import { expectAlone } from '../steps/expectations.ts';
import { type Miss, type Trial, hangs } from '../steps/judge-steps.ts';
import { explainBriefly } from '../steps/shorten.ts';
import { reasonBehind, stepFailure } from '../steps/step-failure.ts';
import { spell, tryCases } from '../steps/try-cases.ts';
import { withWatched } from '../steps/watch.ts';
import type { PropertyPlan } from './property-plan.ts';

interface Failing {
  readonly candidate: Candidate;
  readonly steps: Case;
  readonly miss: Miss;
}

const effort = { mostCandidates: 600, mostAtOnce: 32 };
const mostConfirmations = 20;
const mostCulprits = 100;

export async function explainCounterexample(
  check: PropertyCheck,
  plan: PropertyPlan,
  trials: readonly Trial[],
  context: Context,
): Promise<Caused> {
  const failing = trials.flatMap(({ misses: [miss] }, index) => {
    const [candidate, steps] = [plan.candidates[index], plan.cases[index]];
    return miss && candidate && steps ? [{ candidate, steps, miss, index }] : [];
  });
  const wrong = failing
    .filter(({ miss }) => !hangs(miss.seen))
    .map((each) => ({ ...each, size: sizeOf(each) }));
  const [smallest, ...others] = wrong.sort(
    (one, other) => one.miss.index - other.miss.index || one.size - other.size,
  );
  if (!smallest) {
    const [stopped] = failing;
    if (!stopped) throw new Error(`The check ${check.id} was cut short without a reason.`);
    return explainBriefly(check, stopped.steps, stopped.miss, context);
  }

  const confirmed =
    (await firstFailing(check, [smallest.candidate], context)) ??
    (await firstFailing(
      check,
      others.slice(0, mostConfirmations).map(({ candidate }) => candidate),
      context,
    ));
  if (!confirmed || confirmed === 'stopped') {
    return explainSharedState(
      check,
      plan,
      failing.find(({ miss }) => !hangs(miss.seen)) ?? smallest,
      context,
    );
  }
  const { steps, miss } = await shrink(
    check,
    confirmed,
    (candidates: Candidate[]) => firstFailing(check, candidates, context, confirmed.miss),
    effort,
  );
  return explainBriefly(check, steps, miss, context);
}

function sizeOf({ steps, miss }: Failing): number {
  return steps.slice(0, miss.index + 1).reduce((sum, { source }) => sum + source.length, 0);
}

/** A wrong answer must not shrink into an unrelated crash. */
function failsAlike(one: Miss, other: Miss): boolean {
  return (
    reasonBehind(one) === reasonBehind(other) && one.seen.error?.type === other.seen.error?.type
  );
}

async function firstFailing(
  check: PropertyCheck,
  candidates: readonly Candidate[],
  context: Context,
  like?: Miss,
): Promise<Failing | 'stopped' | undefined> {
  const filled = await expectAlone(
    check,
    candidates.map(({ steps }) => steps),
    context,
  );
  const valid = candidates.flatMap((candidate, index) => {
    const steps = filled[index];
    return steps?.length ? [{ candidate, steps }] : [];
  });
  if (valid.length === 0) return undefined;
  const trials = await tryCases(
    check,
    spell(
      valid.map(({ steps }) => steps),
      context,
    ),
    context,
    true,
  );
  for (const [index, each] of valid.entries()) {
    const miss = trials[index]?.misses[0];
    if (miss && hangs(miss.seen)) return 'stopped';
    if (miss && (!like || failsAlike(miss, like))) return { ...each, miss };
  }
  return undefined;
}

/** The case passes on a fresh load, so an earlier one must have left something behind. */
async function explainSharedState(
  check: PropertyCheck,
  plan: PropertyPlan,
  { steps, miss, index }: Failing & { index: number },
  context: Context,
): Promise<Caused> {
  const own = steps.slice(0, miss.index + 1);
  const earlier = plan.cases.slice(0, index);
  const suspects = [...earlier.slice(-mostCulprits).reverse(), earlier.flat()];
  const spelled = spell(
    suspects.map((before) => [...before, ...own]),
    context,
  );
  const trials = await tryCases(check, spelled, context, true);
  const found = trials.find((trial) => trial.misses[0]?.index === trial.steps.length - 1);
  if (found?.misses[0]) {
    const watched = await withWatched(check, found.steps, found.misses[0], context);
    return stepFailure(check, found.steps, watched, context, {
      id: 'shared-state',
      explanation: say('mistake.shared-state'),
    });
  }
  return {
    ...stepFailure(check, relevantSteps(own).map(context.translate.step), miss, context),
    ...asMessage(say('step.passed-alone')),
  };
}
