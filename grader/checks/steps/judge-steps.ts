import type { Loaded, Observation } from '../../model/observations.ts';
import { withFinalBreak, type Case, type Step, type StepResult } from '../../model/step.ts';
import { meets, type Comparison } from '../../transcript/compare.ts';
import { isSnapshotOf } from '../../transcript/slice.ts';

/** A step that did not do what it should. */
export interface Miss {
  readonly index: number;
  readonly step: Step;
  readonly seen: Observation;
  /** For an `unchanged` step, what it showed before. */
  readonly before?: string;
  /** Set where the check's judge refused the answer: what it said, which may be nothing. */
  readonly refusal?: string;
  /** The cells of a notebook that did not run to their end. */
  readonly cellErrors?: Loaded['cellErrors'];
}

/** Whether a limit ended it, so that running it again would cost as much. */
export function hangs({ stop }: Pick<Observation, 'stop'>): boolean {
  return !!stop && !stop.endless;
}

/** A case, and what came of it. */
export interface Trial {
  readonly steps: Case;
  /** Shorter than `steps` where the run was stopped, here or in an earlier case. */
  readonly seen: readonly Observation[];
  readonly misses: readonly Miss[];
}

/** Steps for a Python judge count as met here, unless they raised. */
export function judgeSteps(
  steps: Case,
  seen: readonly Observation[],
  comparison: Comparison,
): Trial {
  const misses: Miss[] = [];
  const counted =
    comparison.printing === false
      ? seen.map((each, at) => withoutPrinting(steps[at] as Step, each))
      : seen;
  counted.forEach((observation, index) => {
    const step = steps[index] as Step;
    const { expected } = step;
    const miss = { index, step, seen: observation };
    if (observation.stop) return void misses.push(miss);
    if (expected.kind === 'ignored') return;
    if (expected.kind === 'output' || expected.kind === 'error') {
      // A written example may show what is printed too, and code that prints just that is right.
      const whole = seen[index] ?? observation;
      const isMet =
        meets(step, expected, observation, comparison) ||
        (whole !== observation && meets(step, expected, whole, comparison));
      return void (isMet || misses.push(miss));
    }
    if (expected.kind === 'reference') throw new Error(`Nothing was worked out for ${step.source}`);
    // An object that cannot be shown loses its marks where showing it is checked.
    const shows = expected.kind === 'snapshot' || expected.kind === 'unchanged';
    if (observation.error && (!shows || isMissing(observation))) return void misses.push(miss);
    if (expected.kind !== 'unchanged') return;
    const earlier =
      counted[steps.findLastIndex((each, at) => at < index && isSnapshotOf(each, step))];
    if (earlier && shown(earlier) !== shown(observation))
      misses.push({ ...miss, before: shown(earlier) });
  });
  return { steps, seen, misses };
}

/** As a judge gets it. */
export function resultOf({ output, echoAt, literal }: Observation): StepResult {
  if (echoAt === undefined) return { output, value: 'None' };
  const value =
    literal === undefined || literal.startsWith('Map(') ? output.slice(echoAt) : literal;
  return { output: output.slice(0, echoAt), value };
}

function isMissing({ error }: Observation): boolean {
  return error?.missing !== undefined && error.trace.length === 0;
}

function shown({ error, output }: Observation): string {
  return error?.text ?? withFinalBreak(output);
}

/** The step's value, or what the step's own `print` wrote. Where printing is the answer, all of it. */
export function withoutPrinting({ source, expected }: Step, seen: Observation): Observation {
  if (expected.kind === 'output' && expected.printed) return seen;
  const isSilent = expected.kind === 'output' && expected.text === '';
  const printAt = source.startsWith('print(') ? seen.printAt : undefined;
  const start = seen.echoAt ?? printAt ?? (isSilent ? seen.output.length : 0);
  if (start === 0) return seen;
  const echoAt = seen.echoAt === undefined ? undefined : 0;
  return {
    ...seen,
    output: seen.output.slice(start),
    echoAt,
    printAt: undefined,
    prompted: undefined,
    unprompted: undefined,
  };
}
