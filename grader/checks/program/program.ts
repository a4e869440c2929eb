import type { ProgramCheck, StudentProgram } from '../../model/check.ts';
import { asNote } from '../../model/message.ts';
import type { Context, Setting } from '../context.ts';
import { authorError, outcomeOf, Undecided, type Caused, type Outcome } from '../outcome.ts';
import { Conversation, type Partner } from './conversation.ts';
import { tryGenerated, type Tally } from './generated-runs.ts';
import { expectedRuns, type PlannedRun } from './program-runs.ts';
import { execute, runFailure, tryRun } from './try-run.ts';
import { withWatchedRuns } from './watch-run.ts';

export async function runProgram(check: ProgramCheck, context: Context): Promise<Outcome> {
  const outcome = await (check.judge
    ? judgeFreely(check, check.judge, context)
    : compareRuns(check, context));
  return { ...outcome, failures: await withWatchedRuns(check, outcome.failures, context) };
}

export function planProgram(check: ProgramCheck, setting: Setting): Promise<PlannedRun[]> {
  return setting.shared(`plan ${check.id}`, () => expectedRuns(check, setting.seed, setting));
}

async function tallyOf(check: ProgramCheck, planned: PlannedRun, context: Context): Promise<Tally> {
  if (planned.cases) return tryGenerated(check, planned.cases, context);
  const { run, failure, doubt } = await tryRun(check, planned, context);
  const passed = failure ? 0 : 1;
  return { passed, failed: 1 - passed, share: passed, failure, doubt, stopped: !!run.stop };
}

async function compareRuns(check: ProgramCheck, context: Context): Promise<Outcome> {
  const runs = await planProgram(check, context);
  const tallies: Tally[] = [];
  for (const planned of runs) {
    const tally = await tallyOf(check, planned, context);
    tallies.push(tally);
    if (tally.stopped && (!check.partial || context.budget.exhausted)) break;
  }
  const sum = (key: 'passed' | 'failed' | 'share'): number =>
    tallies.reduce((total, tally) => total + tally[key], 0);
  const failures = tallies.flatMap(({ failure }) => failure ?? []).filter(isNew);
  const examples = { passed: sum('passed'), failed: sum('failed') + runs.length - tallies.length };
  const doubt = tallies.find((tally) => tally.doubt)?.doubt;
  if (doubt && (failures.length === 0 || check.partial))
    return { status: 'needs-review', examples, failures, ...asNote(doubt) };
  const status = failures.length === 0 ? 'passed' : 'failed';
  return { status, examples, failures, credit: sum('share') / runs.length };
}

/** Games that a judge ends with the same words are long, and tell nothing more. */
function isNew({ screen, message }: Caused, index: number, all: readonly Caused[]): boolean {
  return !screen || all.findIndex((each) => each.screen && each.message === message) === index;
}

async function judgeFreely(
  check: ProgramCheck,
  judge: NonNullable<ProgramCheck['judge']>,
  context: Context,
): Promise<Outcome> {
  // What goes wrong in a run passes through the author's code, but is not the author's fault.
  const ours = context.once('faults', () => new Set<unknown>());
  let running: Promise<unknown> = Promise.resolve();
  let cutShort: Caused | undefined;
  // An author need not wait for one run before asking for the next.
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = running.then(work);
    running = result.catch((error: unknown) => ours.add(error));
    return result;
  }
  const partner: Partner = {
    failure: (input, run, details) => runFailure(input, run, details, context),
    run: (input) =>
      inTurn(async () => {
        const run = await execute(input, context);
        if (run.stop && context.budget.exhausted) cutShort ??= partner.failure(input, run, {});
        return run;
      }),
  };
  const program: StudentProgram = {
    language: context.program.language,
    seed: context.seed,
    once: (key, work) => context.once(`judge ${key}`, work),
    failure: (input, run, details = {}) => partner.failure(input, run, details),
    run: (input) => partner.run(input),
    talk: (input = {}) => Conversation.start(partner, input),
  };
  try {
    const outcome = outcomeOf(await judge(program), check);
    if (outcome.status !== 'passed' || !cutShort) return outcome;
    return { status: 'failed', examples: { passed: 0, failed: 1 }, failures: [cutShort] };
  } catch (error) {
    await running;
    throw ours.has(error) || error instanceof Undecided
      ? error
      : authorError(check, error instanceof Error ? error : new Error(String(error)));
  }
}
