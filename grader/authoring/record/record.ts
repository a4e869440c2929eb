import { resolve } from 'node:path';
import { defaultSeed } from '../../checks/examiner.ts';
import { likelyLocales } from '../../checks/locales.ts';
import { Oracle, type Prepare } from '../../checks/oracle.ts';
import { preparer } from '../../checks/prepare.ts';
import { loadExercise } from '../../exercise/load.ts';
import { createGrader } from '../../grading/grader.ts';
import { openMachine, type MachineOptions } from '../../languages/machine.ts';
import { isProgram, isTranscript } from '../../model/check.ts';
import { InputError, type Location } from '../../model/errors.ts';
import type { Exercise } from '../../model/exercise.ts';
import type { AuthorsProgram } from '../../model/submission.ts';
import { Runner } from '../../runner/runner.ts';
import { stemOf } from '../../text/paths.ts';
import { applyEdits } from '../../transcript/python-tree.ts';
import {
  folderOfExercise,
  problemsToProve,
  referencesOf,
  shortPath,
  type References,
} from '../references.ts';
import { statementChecks } from '../statement-checks.ts';
import { translated } from '../verify/translate.ts';
import { staleDialogues, type StaleDialogue } from './dialogues.ts';
import { dialogueEdit } from './edit-dialogue.ts';
import { runEdit } from './edit-runs.ts';
import { stepEdits } from './edit-steps.ts';
import { staleRuns, staleSteps, type Session, type StaleRun, type StaleStep } from './observe.ts';
import { readSaved, savedAs } from './saved-file.ts';

export interface RecordOptions extends MachineOptions {
  /** A solution to use in place of the exercise's own. */
  readonly reference?: string | undefined;
}

export interface Recording {
  readonly path: string;
  readonly before: string;
  readonly after: string;
  /** `after`, as the file is saved. */
  readonly bytes: Uint8Array;
  /** How many examples and runs get new output. */
  readonly outputs: number;
}

/** The files whose output is not the reference's, as they should be. Nothing is written. */
export async function planRecording(
  nameOrPath: string,
  options: RecordOptions = {},
): Promise<Recording[]> {
  const stale = [];
  for (const problem of problemsToProve(await loadExercise(nameOrPath, options), options.reference))
    stale.push(await findStale(problem, options));
  const steps = stale.flatMap((each) => each.steps);
  const runs = stale.flatMap((each) => each.runs);
  const dialogues = stale.flatMap((each) => each.dialogues);
  const fileOf = ({ location }: { location: Location }): string =>
    shortPath(resolve(location.file));
  const recordings: Recording[] = [];
  for (const path of new Set([...steps, ...runs, ...dialogues].map(fileOf))) {
    const file = readSaved(path);
    const isHere = (stale: { location: Location }): boolean => fileOf(stale) === path;
    const edits = [
      ...(await stepEdits(file, steps.filter(isHere))),
      ...runs.filter(isHere).map((run) => runEdit(file, run)),
      ...dialogues.filter(isHere).map((dialogue) => dialogueEdit(file, dialogue)),
    ].sort((one, other) => one.from - other.from);
    const [before, after] = [file.text, applyEdits(file.text, edits)];
    recordings.push({ path, before, after, bytes: savedAs(file, after), outputs: edits.length });
  }
  return recordings;
}

async function findStale(
  loaded: Exercise,
  options: RecordOptions,
): Promise<{ steps: StaleStep[]; runs: StaleRun[]; dialogues: StaleDialogue[] }> {
  const written = referencesOf(loaded, options.reference);
  const references = await inHomeLocale(written, loaded, options);
  const all: References = [...references, ...written.filter((each) => !references.includes(each))];
  const exercise = { ...loaded, module: loaded.module ?? stemOf(written[0].entry) };
  const machine = await openMachine(options);
  const prepare = preparer(exercise, machine);
  const oracle = (seed: number): Oracle => new Oracle(exercise, prepare, seed);
  const oracles = [oracle(defaultSeed), oracle(defaultSeed + 1)] as const;
  const session: Session = { exercise, oracles, bounded: machine.bounded, visited: new Set() };
  try {
    const transcripts = exercise.checks.filter(isTranscript);
    const steps = await staleSteps(transcripts, references, session);
    for (const { locale, check } of statementChecks(exercise, folderOfExercise(exercise))) {
      const local = await inLocale(locale, all, exercise, prepare, options);
      steps.push(...(await staleSteps([check], local, session)));
    }
    const runs: StaleRun[] = [];
    const dialogues: StaleDialogue[] = [];
    for (const check of exercise.checks.filter(isProgram)) {
      runs.push(...(await staleRuns(check, references[0], session)));
      dialogues.push(...(await staleDialogues(check, references[0], session)));
    }
    return { steps, runs, dialogues };
  } finally {
    await Promise.all(oracles.map((each) => each.close()));
    await machine.close();
  }
}

/** The checks are written in the first locale, so another's words must not be recorded in them. */
async function inHomeLocale(
  references: References,
  exercise: Exercise,
  options: MachineOptions,
): Promise<References> {
  const [home, ...others] = Object.keys(exercise.locales);
  if (others.length === 0) return references;
  const grader = await createGrader(exercise, { ...options, triesReference: false });
  const kept: AuthorsProgram[] = [];
  try {
    for (const reference of references) {
      // Checks that are not yet recorded may be unfit for grading.
      const report = await grader.check(reference).catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
      });
      if (!report || report.locale === home) kept.push(reference);
    }
  } finally {
    await grader.close();
  }
  const [first, ...rest] = kept;
  if (first) return [first, ...rest];
  const problem = `this solution is written in another locale than the checks, so nothing was recorded. Give one in ${home} with --reference.`;
  throw new InputError(problem, { file: shortPath(references[0].path) });
}

/** References that are written in the locale come first; the others are translated. */
async function inLocale(
  locale: string,
  references: References,
  exercise: Exercise,
  prepare: Prepare,
  options: MachineOptions,
): Promise<References> {
  const locales = Object.keys(exercise.locales);
  const words = exercise.locales[locale];
  if (locale === locales[0] || !words) return references;
  const own: AuthorsProgram[] = [];
  for (const reference of references) {
    const runner = new Runner(await prepare(reference), exercise.limits, defaultSeed);
    const likely = await likelyLocales(locales, exercise, reference, runner).finally(() =>
      runner.close(),
    );
    if (likely.join() === locale) own.push(reference);
  }
  const [first, ...others] = [
    ...own,
    ...(await Promise.all(references.map((each) => translated(each, words, exercise, options)))),
  ];
  return first ? [first, ...others] : references;
}
