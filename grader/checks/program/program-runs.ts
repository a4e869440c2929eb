// What the runs of a program must do, with all that a reference adds to what is written.
import type { ExpectedRun, ProgramCheck, RunCandidate } from '../../model/check.ts';
import { InputError } from '../../model/errors.ts';
import type { ProgramInput, ProgramRun } from '../../model/observations.ts';
import { hexDump, isBinary } from '../../text/bytes.ts';
import { authorError, authorsWork } from '../outcome.ts';
import { seedOf } from '../shrink.ts';
import { noReferenceForJudge, type Asking } from '../steps/expectations.ts';
import { matches } from './match-output.ts';

/** An item of `runs` with every expectation known. A generated one has its cases. */
export interface PlannedRun extends ExpectedRun {
  readonly cases?: readonly RunCandidate[];
}

export async function expectedRuns(
  check: ProgramCheck,
  seed: number,
  asking: Asking,
): Promise<PlannedRun[]> {
  const known = async (run: ExpectedRun): Promise<ExpectedRun> => {
    const filled = await expectedRun(check, run, asking);
    if (filled instanceof InputError) throw filled;
    return filled;
  };
  const planned: PlannedRun[] = [];
  const { plays } = await asking.oracle.traitsOf(check.pythonJudge);
  for (const [index, written] of (check.runs ?? []).entries()) {
    // Each game gets chances of its own.
    const run = plays ? { ...written, input: { ...written.input, seed: seed + index } } : written;
    const cases: RunCandidate[] = [];
    for (const each of drawnRuns(check, run, seed))
      cases.push({ ...each, run: await known(each.run) });
    planned.push(
      run.sample ? { ...run, cases } : await known(await withoutPastedPrompts(check, run, asking)),
    );
  }
  return planned;
}

/** None, for a run that is written out. */
export function drawnRuns(
  check: ProgramCheck,
  { sample }: ExpectedRun,
  seed: number,
): readonly RunCandidate[] {
  return authorsWork(check, () => sample?.(seedOf(check, seed)) ?? []);
}

/** Gives the author's error where the reference has no answer. */
export async function expectedRun(
  check: ProgramCheck,
  run: ExpectedRun,
  { oracle, family }: Asking,
): Promise<ExpectedRun | InputError> {
  const writes = Object.entries(run.writes ?? {});
  const isOpen = run.output === null || writes.some(([, text]) => text === null);
  const isForJudge = !run.reference && (await oracle.traitsOf(check.pythonJudge)).wantsReference;
  if (!isOpen && !isForJudge) return run;
  const blame = (problem: string): InputError =>
    authorError({ ...check, location: run.location ?? check.location }, problem);
  const reference = oracle.referenceFor(family);
  if (!reference) {
    const problem = 'this run has no expected output, and there is no reference to ask.';
    return blame(isOpen ? problem : noReferenceForJudge);
  }
  const seen = await oracle.runProgram(reference, run.input);
  const { stop, error, screen, files, exitCode } = seen;
  const output = seen.unasked ?? seen.output;
  const who = `${run.given ? `given ${described(run.input)}, ` : ''}the reference (${reference.path})`;
  if (stop ?? error) return blame(`${who} ${stop?.message ?? `raised ${error?.text.trim()}`}`);
  const unwritten = writes.find(([name, text]) => text === null && !Object.hasOwn(files, name));
  if (unwritten) return blame(`${who} does not write ${unwritten[0]}.`);
  return {
    ...run,
    ...(run.output === null && { output: check.prompts ? screen : output }),
    writes: Object.fromEntries(writes.map(([name, text]) => [name, text ?? contentOf(seen, name)])),
    ...(isForJudge && { reference: { output, files, exitCode } }),
  };
}

function contentOf({ files, fileBytes }: ProgramRun, name: string): string {
  const bytes = fileBytes?.[name];
  return bytes && isBinary(bytes) ? hexDump(bytes) : (files[name] ?? '');
}

function described({ args, input, files }: ProgramInput): string {
  const parts = Object.entries({ args, input, files })
    .filter(([, value]) => Object.keys(value ?? {}).length > 0)
    .map(([key, value]) => `${key} ${JSON.stringify(value).slice(0, 400)}`);
  return parts.join(' and ') || 'no input';
}

/** An author may paste a whole session as the output. The reference tells which parts are prompts. */
async function withoutPastedPrompts(
  check: ProgramCheck,
  run: ExpectedRun,
  { oracle, family }: Asking,
): Promise<ExpectedRun> {
  const reference = oracle.referenceFor(family);
  const { input, output } = run;
  if (!reference || check.prompts || !output || !input.input?.length) return run;
  const seen = await oracle.runProgram(reference, input);
  const isPasted =
    !matches(check, output, seen.output) &&
    [seen.prompted, seen.screen].some((text) => matches(check, output, text));
  return isPasted ? { ...run, output: seen.output } : run;
}
