import type { Diagnosis } from '../../feedback/evidence.ts';
import type { Case, Step } from '../../model/step.ts';
import { namesIn } from '../../transcript/names.ts';
import { onlyLooks, relevantSteps } from '../../transcript/slice.ts';
import type { Context } from '../context.ts';
import type { Caused } from '../outcome.ts';
import { expectAlone, type StepsCheck } from './expectations.ts';
import type { Miss, Trial } from './judge-steps.ts';
import { changedBy, stepFailure } from './step-failure.ts';
import { spell, tryCases } from './try-cases.ts';
import { looksAlike, withWatched } from './watch.ts';

const mostAttempts = 12;

/**
 * Explains a miss with as few of the case's steps as still show it on a fresh load.
 * `steps` are in the exercise's own locale, with their expectations filled in.
 */
export async function explainBriefly(
  check: StepsCheck,
  steps: Case,
  miss: Miss,
  context: Context,
): Promise<Caused> {
  const whole = steps.slice(0, miss.index + 1);
  async function explain(kept: Case, known?: Diagnosis): Promise<Caused> {
    const local = kept.map(context.translate.step);
    return stepFailure(
      check,
      local,
      await withWatched(check, local, miss, context),
      context,
      known,
    );
  }
  const relevant = relevantSteps(whole);
  // A hang is not paid for twice.
  if (miss.seen.stop || whole.length === 1) return explain(relevant);

  const run = async (kept: Case): Promise<Trial | undefined> =>
    (await tryCases(check, spell([kept], context), context))[0];
  const showsTheSame = (trial: Trial | undefined): boolean => {
    const last = trial?.misses.at(-1);
    return !!last && last.step === trial?.steps.at(-1) && looksAlike(last.seen, miss.seen);
  };
  if (relevant.length < whole.length && !showsTheSame(await run(relevant))) return explain(whole);
  // Only a reference can say that the expectation holds without a step that touches an object.
  const mayGo = context.oracle.referenceFor(context.family)
    ? isOptional
    : (step: Step): boolean => step.spare === true;

  let kept = relevant;
  const essential: { step: Step; passesWithout: boolean }[] = [];
  for (const step of relevant.slice(0, -1).filter(mayGo).reverse().slice(0, mostAttempts)) {
    const fewer = relevantSteps(kept.filter((each) => each !== step));
    const [valid] = await expectAlone(check, [fewer], context);
    const trial = valid && (await run(fewer));
    if (trial?.seen.at(-1)?.stop) break;
    if (showsTheSame(trial)) kept = fewer;
    else essential.push({ step, passesWithout: trial?.misses.length === 0 });
  }
  const decisive = essential.filter(({ step }) => kept.includes(step));
  const changed = mutation(decisive, kept, context);
  const failure = await explain(kept, changed);
  // A call that is known to change its object is also the cause of what passes without it.
  const culprits = context.once('culprits', () => new Map<Step, string | undefined>());
  const culprit = decisive.find(({ passesWithout }) => passesWithout)?.step;
  if (culprit && changed) culprits.set(culprit, failure.cause);
  return culprit && culprits.has(culprit) ? { ...failure, cause: culprits.get(culprit) } : failure;
}

function isOptional(step: Step): boolean {
  const { binds, uses } = namesIn(step);
  return step.expected.kind !== 'snapshot' && [...binds].every((name) => uses.has(name));
}

/** One call that the reference can do without, and without which the student is right. */
function mutation(
  essential: readonly { step: Step; passesWithout: boolean }[],
  kept: Case,
  context: Context,
): Diagnosis | undefined {
  const [only, ...others] = essential;
  const last = kept.at(-1);
  if (!only?.passesWithout || others.length > 0 || !last || last.expected.kind === 'unchanged')
    return undefined;
  // Only a plain look at the object shows that the reference's call left it alone.
  if (namesIn(only.step).binds.size > 0 || !onlyLooks(last)) return undefined;
  const variables = new Set(kept.flatMap((step) => [...namesIn(step).binds]));
  const subject = [...namesIn(only.step).uses].filter(
    (name) => variables.has(name) && namesIn(last).uses.has(name),
  );
  if (subject.length !== 1) return undefined;
  const { speller, translate, source, runner } = context;
  const shown = speller.shown(kept.map(translate.step), source, runner.prepared.signatures);
  return changedBy(translate.name(subject.join()), shown[kept.indexOf(only.step)]);
}
