// One run of the submission, and the failure that shows it.
import { explained } from '../../feedback/diagnose.ts';
import { commandOf } from '../../languages/registry.ts';
import type { ExpectedRun, Finding, ProgramCheck } from '../../model/check.ts';
import { asMessage, say, type Message } from '../../model/message.ts';
import type { ProgramInput, ProgramRun } from '../../model/observations.ts';
import { shellWord } from '../../text/shell.ts';
import { brokenCell, lackOfCell } from '../cell-errors.ts';
import type { Context } from '../context.ts';
import { explainedError, loadFailure, placeOf } from '../load-failure.ts';
import { asFailure, LoadFailed, type Caused } from '../outcome.ts';
import { causeOfError } from '../steps/step-failure.ts';
import { causeOfLoop, loopFinding } from '../watched.ts';
import { Conversation, type Partner } from './conversation.ts';
import { difference } from './difference.ts';
import type { Fault } from './match-output.ts';
import { play } from './played-dialogue.ts';
import { origin, type RunFailure } from './watch-run.ts';
import { followTurns } from './written-dialogue.ts';

export interface Tried {
  readonly run: ProgramRun;
  readonly failure?: Caused;
  /** Why a run without a failure may yet be wrong. */
  readonly doubt?: Message | undefined;
}

const longestErrorOutput = 2000;

export async function execute(input: ProgramInput, context: Context): Promise<ProgramRun> {
  const run = await context.runner.runProgram(input);
  if (run.error?.syntax)
    throw new LoadFailed(loadFailure({ output: '', error: run.error }, context));
  if (run.cellErrors) context.noteLoad({ output: '', cellErrors: run.cellErrors });
  return run;
}

/** The submission, as conversations know it. */
function partnerOf(context: Context): Partner {
  return context.once('partner', () => ({
    run: (input) => execute(input, context),
    failure: (input, run, details) => runFailure(input, run, details, context),
  }));
}

export async function tryRun(
  check: ProgramCheck,
  written: ExpectedRun,
  context: Context,
): Promise<Tried> {
  const expected = inLocale(written, context);
  const { pythonJudge: judge } = check;
  const player = judge && (await context.oracle.traitsOf(judge)).plays ? judge : undefined;
  const doubts = new Map<ProgramRun, Message>();
  const faultIn = async (run: ProgramRun): Promise<Fault | undefined> => {
    if (run.stop ?? run.error) return {};
    const doubt = (why: Message): void => void doubts.set(run, why);
    return difference(
      player ? { ...check, pythonJudge: undefined } : check,
      expected,
      run,
      context,
      doubt,
    );
  };

  if (expected.dialogue || player) {
    const { dialogue, input } = expected;
    const talk = await Conversation.start(
      partnerOf(context),
      dialogue ? { ...input, input: [] } : input,
    );
    const fault =
      (await followTurns(check, dialogue ?? [], talk, context)) ??
      (player && (await play(player, expected, talk, context.oracle))) ??
      (await faultIn(talk.run));
    const { run } = talk;
    return fault ? { run, failure: talk.failure(fault) } : { run, doubt: doubts.get(run) };
  }

  const inputs = new Map<ProgramRun, ProgramInput>();
  const { run, fault } = await context.runner.retries.withOtherInput(
    expected.input,
    async (input) => {
      const run = await execute(input, context);
      inputs.set(run, input);
      return { run, fault: await faultIn(run) };
    },
  );
  if (!fault) return { run, doubt: doubts.get(run) };
  const details = withUnread(fault, expected.input, run);
  return { run, failure: runFailure(inputs.get(run) ?? expected.input, run, details, context) };
}

function inLocale(run: ExpectedRun, { translate }: Context): ExpectedRun {
  const { args, input } = run.input;
  const dialogue = run.dialogue?.map((turn) =>
    turn.kind === 'type' ? { ...turn, text: translate.input(turn.text) } : turn,
  );
  const local = { args: args?.map(translate.input), input: input?.map(translate.input) };
  return { ...run, input: { ...run.input, ...local }, ...(dialogue && { dialogue }) };
}

/** It takes the place of no other explanation, since a right program too may leave lines unread. */
function withUnread(fault: Fault, { input = [] }: ProgramInput, run: ProgramRun): Fault {
  const { unread: count, stop, error } = run;
  if (!count || stop || error) return fault;
  const line = input.at(-count) ?? '';
  const explanation =
    count === 1
      ? say('mistake.unread-line', { line })
      : say('mistake.unread-lines', { line, count });
  // A program that reads nothing and prints nothing does the same in every run.
  const idle = count === input.length && run.output === '' && { cause: 'does nothing' };
  if (!fault.explanation)
    return { ...fault, ...explained({ id: 'unread-input', explanation }), ...idle };
  return { ...asMessage(explanation), ...fault };
}

export function runFailure(
  input: ProgramInput,
  run: ProgramRun,
  details: Finding,
  { program, family, source, runner }: Context,
): RunFailure {
  const { stop, error } = run;
  const command = runner.prepared.command ?? commandOf(program.language, program.entry);
  const [broken] = stop ? [] : (run.cellErrors ?? []);
  const files = Object.entries(input.files ?? {}).map(([name, text]) => ({ name, text }));
  const errorOutput = endOf(run.errorOutput.trimEnd());
  return {
    ...asFailure({
      transcript: ['$', command, ...(input.args ?? []).map((word) => shellWord(word))].join(' '),
      ...(input.input?.length && { input: input.input }),
      ...(files.length > 0 && { files }),
      ...(errorOutput && { errorOutput }),
      ...placeOf(error),
      ...(error && {
        reason: 'exception',
        ...asMessage(say('run.raised', { error: error.text.trim() })),
      }),
      ...(error && (!stop || stop.reason === 'crash') && explainedError(error, run.output, family)),
      ...(stop && {
        reason: stop.reason,
        ...asMessage(say('run.ended', { event: stop.messageFrom })),
      }),
      ...loopFinding(run),
      ...details,
      ...(broken && !error && brokenCell(broken)),
      ...(error && lackOfCell(error, run.cellErrors ?? [], source)),
    }),
    ...(error && { cause: causeOfError(error) }),
    ...(stop?.endless && { cause: causeOfLoop(run) }),
    [origin]: { input, run },
  };
}

/** The last words tell most of why a program went wrong. */
function endOf(text: string): string {
  if (text.length <= longestErrorOutput) return text;
  return `⋮\n${text.slice(-longestErrorOutput).replace(/^.*\n|^[\udc00-\udfff]/, '')}`;
}
