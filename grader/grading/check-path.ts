import { readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { Disk } from '../exercise/disk.ts';
import { loadExercise } from '../exercise/load.ts';
import { mayImport } from '../languages/imports.ts';
import { isSource, languageOf, languagesOf } from '../languages/registry.ts';
import { pathsOf } from '../model/assignment.ts';
import type { Exercise } from '../model/exercise.ts';
import { asWarnings, say, warningsIn, type Message } from '../model/message.ts';
import { otherStarter } from '../model/pack-name.ts';
import type { Report } from '../model/results.ts';
import type { Submission } from '../model/submission.ts';
import { readSubmission } from '../submission/read.ts';
import { isUntouched } from '../submission/starters.ts';
import { createGrader, type GraderOptions } from './grader.ts';

export interface CheckOptions extends GraderOptions {
  /** Whether to search for the change that mends the code. Default: true. */
  readonly repair?: boolean | undefined;
  /** Gets the report as it stands before that search. */
  readonly onGraded?: (report: Report) => void;
}

/** Grades one file, folder or zip. The exercise may be given by its name or path. */
export async function checkPath(
  given: Exercise | string,
  path: string,
  options: CheckOptions = {},
): Promise<Report> {
  const exercise = typeof given === 'string' ? await loadExercise(given, options) : given;
  const languages = languagesOf(exercise);
  const read = await readSubmission(path, { ignore: ownFiles(exercise, path), languages });
  // A module that is held against its own docstrings has nothing to hide, and may import its neighbours.
  const isOwn =
    exercise.style === 'docstrings' && realpathSync(path) === realpathSync(exercise.path);
  const grader = await createGrader(
    isOwn ? { ...exercise, path: '', sources: [] } : exercise,
    options,
  );
  try {
    if ('refused' in read) {
      const { refused: problem, refusedFrom: problemFrom } = read;
      return grader.refuse(say('note.refused', { problem, ...(problemFrom && { problemFrom }) }));
    }
    const unbegun = notBegun(read, exercise);
    if (unbegun) return grader.refuse(unbegun);
    const submission = isOwn ? withNamedData(path) : read;
    const graded = await grader.check(submission);
    options.onGraded?.(graded);
    const report = options.repair === false ? graded : await grader.repair(submission, graded);
    const advice =
      report.status === 'passed' || isOwn ? undefined : neighbourAdvice(read, path, exercise);
    return advice ? { ...report, ...asWarnings([...warningsIn(report), advice]) } : report;
  } finally {
    await grader.close();
  }
}

/** A module with the modules that it imports and the files beside it that it names. */
function withNamedData(path: string): Submission {
  const disk = new Disk();
  const program = disk.program(path);
  return { entry: program.entry, files: [...program.files, ...disk.namedData(program)] };
}

/** An exercise that lies inside the submission's folder is no part of the submission. */
function ownFiles(exercise: Exercise, path: string): readonly string[] {
  const isReference = exercise.references.some(
    (reference) => realpathOf(dirname(reference.path)) === realpathOf(path),
  );
  if (isReference) return [];
  const folders = pathsOf(exercise);
  const apart = folders.filter((each) => !realpathOf(path).startsWith(realpathOf(each)));
  return apart.length < folders.length ? exercise.sources : apart;
}

/** With untouched starters in several languages, there is no telling which one to grade. */
function notBegun({ files }: Submission, exercise: Exercise): Message | undefined {
  const { starters, provided } = exercise;
  const sources = files.filter(
    (file) =>
      languageOf(file.path) &&
      isSource(file.path, languagesOf(exercise)) &&
      !isUntouched(file, provided),
  );
  const paths = sources.map(({ path }) => path).filter((path) => !otherStarter.test(path));
  if (new Set(paths.map(languageOf)).size < 2) return undefined;
  if (!sources.every((file) => isUntouched(file, starters))) return undefined;
  return say('note.not-begun', { files: paths });
}

function realpathOf(path: string): string {
  return `${statSync(path, { throwIfNoEntry: false }) ? realpathSync(path) : path}/`;
}

function neighbourAdvice(
  { files: [file], entry }: Submission,
  path: string,
  { provided }: Exercise,
): Message | undefined {
  if (!file || entry === undefined) return undefined;
  const imported = readdirSync(dirname(path)).find(
    (name) => !provided.some((each) => each.path === name) && mayImport(file, { path: name }),
  );
  return imported ? say('left-out.neighbour', { entry, imported }) : undefined;
}
