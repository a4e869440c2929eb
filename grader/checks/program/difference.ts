// How a run that came to its end differs from what it must do.
import type { ExpectedRun, JudgeFile, ProgramCheck } from '../../model/check.ts';
import { asMessage, say, type Message } from '../../model/message.ts';
import type { ProgramRun } from '../../model/observations.ts';
import { withoutFinalBreak } from '../../model/step.ts';
import { hexDump, isHexDump } from '../../text/bytes.ts';
import type { Context } from '../context.ts';
import { patternFault, textFault, type Fault } from './match-output.ts';

/** `doubt` is told why a run that passes may yet be wrong. */
export async function difference(
  check: ProgramCheck,
  expected: ExpectedRun,
  run: ProgramRun,
  context: Context,
  doubt: (why: Message) => void,
): Promise<Fault | undefined> {
  if (typeof expected.output === 'string') {
    // The author may have pasted a session. But where nothing asked for the input, the typed lines
    // would stand in for an answer that repeats them.
    const isAsked = !run.screen.startsWith(`${expected.input.input?.[0] ?? ''}\n`);
    const outputs: [string, ...string[]] = check.prompts
      ? [run.screen, run.prompted]
      : [...readingsOf(run), run.prompted, ...(isAsked ? [run.screen] : [])];
    const wrong = textFault(check, expected.output, outputs, context);
    const { afterReads = '' } = run;
    if (
      wrong &&
      (check.prompts || !afterReads || textFault(check, expected.output, [afterReads], context))
    )
      return wrong;
    if (wrong)
      doubt(
        say('note.long-prompts', { line: outputs[0].trim().split('\n')[0]?.slice(0, 80) ?? '' }),
      );
  }
  for (const pattern of expected.matches ?? []) {
    // "Adult or minor?" is no answer, and neither is what was typed.
    const answers = check.prompts ? [run.prompted] : [run.unprompted ?? run.output, run.unasked];
    const wrong = answers
      .map((answer) => answer !== undefined && patternFault(check, pattern, answer, context))
      .find(Boolean);
    if (!wrong) continue;
    if (check.prompts || patternFault(check, pattern, run.output, context)) return wrong;
    doubt(say('note.pattern-in-prompt', { pattern: pattern.pattern }));
  }
  for (const [name, text] of Object.entries(expected.writes ?? {})) {
    const written = Object.hasOwn(run.files, name) ? run.files[name] : undefined;
    if (written === undefined)
      return { reason: 'missing', ...asMessage(say('file.not-written', { name })) };
    const bytes = isHexDump(text ?? '') && run.fileBytes?.[name];
    // The exercise may also be to write such a dump.
    const wrong = textFault(
      check,
      text ?? '',
      bytes ? [hexDump(bytes), written] : [written],
      context,
    );
    if (!wrong) continue;
    const how = wrong.messageFrom;
    const message = how ? say('file.differs-in', { name, how }) : say('file.differs', { name });
    return { ...wrong, ...asMessage(message) };
  }
  if (expected.exitCode !== undefined && expected.exitCode !== run.exitCode) {
    return {
      reason: 'mismatch',
      ...asMessage(say('run.exit-status', { status: run.exitCode, wanted: expected.exitCode })),
    };
  }
  return check.pythonJudge && refusal(check.pythonJudge, expected, run, context);
}

/** An unfinished line before a read may be a prompt or a part of the answer. */
function readingsOf(run: ProgramRun): [string, ...string[]] {
  const { output, unprompted, unasked, verbatim, looseReadings = [] } = run;
  const first = unasked ?? output;
  const others = new Set([output, unprompted ?? first, verbatim ?? first, ...looseReadings]);
  others.delete(first);
  return [first, ...others];
}

async function refusal(
  judge: JudgeFile,
  { input: { args = [], input = [], files = {} }, given = {}, reference }: ExpectedRun,
  run: ProgramRun,
  { oracle, translate }: Context,
): Promise<Fault | undefined> {
  const expected = reference && {
    observed: {
      output: translate.lines(reference.output),
      files: Object.fromEntries(
        Object.entries(reference.files).map(([name, text]) => [name, translate.lines(text)]),
      ),
      exit_code: reference.exitCode,
    },
    value: 'None',
  };
  let message: string | undefined;
  for (const output of readingsOf(run)) {
    const observed = { output, files: run.files, exit_code: run.exitCode };
    const [answer] = await oracle.ask(judge, [
      { case: { args, input, files }, given, observed, value: 'None', expected },
    ]);
    if (answer?.passed) return undefined;
    message = answer?.message;
  }
  return {
    ...(message ? { message } : asMessage(say('run.not-accepted'))),
    actual: withoutFinalBreak(run.output),
  };
}
