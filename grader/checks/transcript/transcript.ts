import { sharedTrait } from '../../feedback/traits.ts';
import type { Finding, TranscriptCheck } from '../../model/check.ts';
import { InputError, type Location } from '../../model/errors.ts';
import { asMessage, asNote, say } from '../../model/message.ts';
import type { Case, Step } from '../../model/step.ts';
import { nameOf } from '../../text/paths.ts';
import { flagsOf, meets } from '../../transcript/compare.ts';
import { parseLiteral } from '../../transcript/literal.ts';
import { namesIn } from '../../transcript/names.ts';
import { relevantSteps } from '../../transcript/slice.ts';
import type { Context } from '../context.ts';
import { comparisonFor } from '../context.ts';
import type { Caused, Outcome } from '../outcome.ts';
import { sampled, type Sampled } from '../repair/sample.ts';
import type { Miss, Trial } from '../steps/judge-steps.ts';
import { explainBriefly } from '../steps/shorten.ts';
import { sightsOf } from '../steps/sights.ts';
import { stepFailure } from '../steps/step-failure.ts';
import { planTranscript, type Plan } from './transcript-plan.ts';
import { tryTranscript } from './try-transcript.ts';

const shortenedCauses = 5;
const reportedCauses = 50;

export async function runTranscript(check: TranscriptCheck, context: Context): Promise<Outcome> {
  const plan = await planTranscript(check, context);
  const trial = await tryTranscript(check, plan, context);
  const unreadable = trial.misses.find(
    ({ seen: { error } }) =>
      error?.message.includes('(<doctest>, line') && error.trace.length === 0,
  );
  const problem =
    unreadable && `this example is not valid Python (${unreadable.seen.error?.text.trim()}).`;
  if (problem && context.exercise.style === 'folder')
    throw new InputError(problem, unreadable.step.location);
  const counted = (step: Step): boolean => step.expected.kind !== 'ignored';
  const missed = new Set(trial.misses.map(({ index }) => index));
  const passed = trial.steps.filter(
    (step, index) => counted(step) && index < trial.seen.length && !missed.has(index),
  );
  const failed = Math.max(missed.size, trial.steps.filter(counted).length - passed.length);
  const examples = { passed: passed.length, failed };
  const stray = strayWhiteSpace(check, trial, context);
  if (stray)
    return {
      status: 'needs-review',
      examples,
      ...authorsNote(stray.problem, stray.step),
      failures: [],
    };
  if (failed === 0) return { status: 'passed', examples, failures: [] };

  if (context.failFast) return { status: 'failed', examples, failures: [] };

  // A step that shows nothing, such as an assignment, earns no credit by itself.
  const shows = ({ expected }: Step): boolean =>
    'text' in expected ? expected.text !== '' : expected.kind === 'judged';
  const credit = passed.filter(shows).length / Math.max(1, plan.steps.filter(shows).length);
  const explained = context.budget.aside(2 * context.exercise.limits.step, () =>
    explain(check, plan, trial, context),
  );
  if (problem && context.exercise.style === 'text') {
    const note = authorsNote(problem, unreadable.step);
    return { status: 'needs-review', examples, ...note, failures: await explained };
  }
  const [first, ...others] = await explained;
  const failures = first
    ? [{ ...(!first.message && sharedBy(trial, passed)), ...first }, ...others]
    : [];
  return { status: 'failed', examples, credit, failures };
}

/** What the failing examples share, where they all call one function that other examples call too. */
function sharedBy({ steps, seen, misses }: Trial, passed: readonly Step[]): Finding | undefined {
  const calledBy = ({ source }: Step): string | undefined => /^\w+(?=\()/.exec(source)?.[0];
  const failing = misses.map(({ step }) => step);
  const [called, ...others] = new Set(failing.map(calledBy));
  const passing = passed.filter((step) => calledBy(step) === called);
  if (!called || others.length > 0 || seen.length < steps.length) return undefined;
  const trait = sharedTrait(failing, passing);
  return trait && asMessage(trait);
}

export async function sampleTranscript(
  check: TranscriptCheck,
  context: Context,
): Promise<Sampled | undefined> {
  const plan = await planTranscript(check, context);
  return sampled(
    async (now) => sightsOf(check, await tryTranscript(check, plan, now), now),
    context,
  );
}

function authorsNote(problem: string, { location }: Step): ReturnType<typeof asNote> {
  const { message } = new InputError(problem, location && shownPlace(location));
  return asNote(say('note.author', { problem: message }));
}

/** No value is echoed with a space after it, so in a bare file that example fails all Python. */
function strayWhiteSpace(
  check: TranscriptCheck,
  { steps, seen, misses }: Trial,
  { exercise, family }: Context,
): { step: Step; problem: string } | undefined {
  const comparison = comparisonFor(check, exercise, family);
  const strays = steps.filter((step, index) => {
    const [{ expected }, observation] = [step, seen[index]];
    if (
      expected.kind !== 'output' ||
      !/[ \t]\n$/.test(expected.text) ||
      observation?.echoAt === undefined
    )
      return false;
    const { type = 'object' } = parseLiteral(observation.output.slice(observation.echoAt)) ?? {};
    const trimmed = { ...expected, text: `${expected.text.trimEnd()}\n` };
    const isForgiven = comparison.byValue || flagsOf(step, comparison).NORMALIZE_WHITESPACE;
    return !isForgiven && type !== 'object' && meets(step, trimmed, observation, comparison);
  });
  const [step] = strays;
  if (!step || !misses.every((miss) => strays.includes(miss.step))) return undefined;
  return {
    step,
    problem:
      'the expected value of this example ends in white space. Remove it: the answer that was given is right.',
  };
}

async function explain(
  check: TranscriptCheck,
  plan: Plan,
  trial: Trial,
  context: Context,
): Promise<Caused[]> {
  const causes = new Map<string | undefined, { failure: Caused; misses: Miss[] }>();
  const unbound = new Map<string, string | undefined>();
  for (const miss of trial.misses) {
    const { error } = miss.seen;
    const upTo = (steps: Case): Case => steps.slice(0, miss.index + 1);
    // A variable that a failed step never bound is that step's fault.
    const knockOn =
      error?.trace.length === 0 && error.missing !== undefined && unbound.has(error.missing);
    const plain = knockOn ? undefined : stepFailure(check, [miss.step], miss, context);
    const cause = plain ? plain.cause : unbound.get(error?.missing ?? '');
    if (error || miss.seen.stop)
      for (const name of namesIn(miss.step).binds) unbound.set(name, cause);
    const known = causes.get(cause);
    if (known) known.misses.push(miss);
    else if (causes.size < shortenedCauses) {
      causes.set(cause, {
        failure: await explainBriefly(check, plan.steps, miss, context),
        misses: [miss],
      });
    } else if (causes.size < reportedCauses) {
      causes.set(cause, {
        failure: stepFailure(check, relevantSteps(upTo(trial.steps)), miss, context),
        misses: [miss],
      });
    }
  }
  return [...causes.values()].map(({ failure, misses }) => ({
    ...failure,
    examples: misses.flatMap(({ step }) => (step.location ? [shownPlace(step.location)] : [])),
    ...(misses.length > 1 && { repeats: misses.length - 1 }),
  }));
}

/** A report must not depend on where the exercise is, or on how its path was typed. */
function shownPlace(location: Location): Location {
  return { ...location, file: nameOf(location.file.replaceAll('\\', '/')) };
}
