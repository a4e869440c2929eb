// Tries the cases of a generated run, and shows one small one that fails.
import type { ProgramCheck, RunCandidate } from '../../model/check.ts';
import { InputError } from '../../model/errors.ts';
import type { Message } from '../../model/message.ts';
import type { Context } from '../context.ts';
import { Undecided, type Caused } from '../outcome.ts';
import { shrink } from '../shrink.ts';
import { hangs } from '../steps/judge-steps.ts';
import { expectedRun } from './program-runs.ts';
import { tryRun, type Tried } from './try-run.ts';

/** What came of one item of `runs`. */
export interface Tally {
  readonly passed: number;
  readonly failed: number;
  /** From 0 to 1. */
  readonly share: number;
  readonly failure?: Caused | undefined;
  readonly doubt?: Message | undefined;
  /** A limit ended a run. */
  readonly stopped: boolean;
}

interface Failing extends Tried {
  readonly candidate: RunCandidate;
}

// Each try costs a process for the submission, and one for the reference.
const mostRuns = 100;
const effort = { mostCandidates: 10 * mostRuns, mostAtOnce: 1 };

export async function tryGenerated(
  check: ProgramCheck,
  cases: readonly RunCandidate[],
  context: Context,
): Promise<Tally> {
  const { budget, exercise, failFast } = context;
  const tried: Failing[] = [];
  for (const candidate of cases) {
    const each = await tryRun(check, candidate.run, context);
    tried.push({ ...each, candidate });
    // Only partial credit is worth going on for.
    if (each.failure && (!check.partial || failFast || budget.exhausted)) break;
  }
  const failing = tried.filter(({ failure }) => failure);
  const first = failing.find(({ run }) => !hangs(run));
  const small =
    first && !failFast
      ? await budget.aside(2 * exercise.limits.step, () => shrunk(check, first, tried, context))
      : failing[0];
  const passed = tried.length - failing.length;
  return {
    passed,
    failed: failing.length,
    share: passed / cases.length,
    failure: small?.failure,
    doubt: tried.find(({ doubt }) => doubt)?.doubt,
    stopped: tried.some(({ run }) => run.stop),
  };
}

function shrunk(
  check: ProgramCheck,
  start: Failing,
  tried: readonly Failing[],
  context: Context,
): Promise<Failing> {
  const keyOf = ({ run }: RunCandidate): string => JSON.stringify([run.input, run.given]);
  const known = new Map<string, Tried>(tried.map((each) => [keyOf(each.candidate), each]));

  async function failing([candidate]: RunCandidate[]): Promise<Failing | 'stopped' | undefined> {
    if (!candidate) return undefined;
    if (known.size >= tried.length + mostRuns) return 'stopped';
    const expected = await expectedRun(check, candidate.run, context);
    if (expected instanceof InputError) return undefined;
    const each =
      known.get(keyOf(candidate)) ??
      (await tryRun(check, expected, context).catch((error: unknown) => {
        // The failure is certain already, whatever a smaller case leaves open.
        if (error instanceof Undecided) return undefined;
        throw error;
      }));
    if (!each || hangs(each.run)) return 'stopped';
    known.set(keyOf(candidate), each);
    // A wrong answer must not shrink into an unrelated crash.
    const isAlike =
      each.failure?.reason === start.failure?.reason &&
      each.run.error?.type === start.run.error?.type;
    return isAlike ? { ...each, candidate } : undefined;
  }
  return shrink(check, start, failing, effort);
}
