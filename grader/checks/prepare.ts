// Which files a program is run among.
import { familyOf, familyOfFile } from '../languages/families.ts';
import type { Platform } from '../languages/family.ts';
import { reachableSources } from '../languages/imports.ts';
import { textOf } from '../languages/sources.ts';
import type { Exercise } from '../model/exercise.ts';
import type { Program, SubmittedFile } from '../model/submission.ts';
import { takenBy } from '../submission/given-code.ts';
import { remember } from '../text/memoize.ts';
import { folderOf } from '../text/paths.ts';
import { kindOf } from './kinds.ts';
import { misfitsOf } from './misfits.ts';
import { spellingsOfSubjects } from './names.ts';
import type { Prepare } from './oracle.ts';

export function preparer(exercise: Exercise, platform: Platform): Prepare {
  return (given) => {
    const laid = withProvided(given, exercise);
    const misfits = misfitsOf(given, laid, exercise, platform.disk);
    const program = { ...laid, files: laid.files.filter(({ path }) => !misfits.has(path)) };
    return familyOf(program.language).prepare(
      { ...program, sources: reachableSources(program) },
      exercise,
      platform,
    );
  };
}

/**
 * Lays the exercise's files beside the entry file, over any copy of the student's, and takes away
 * the files that a check wants to see written.
 */
export function withProvided(program: Program, exercise: Exercise): Program {
  const { provided, checks, testFiles } = exercise;
  const folder = folderOf(program.entry);
  const given = [
    ...provided,
    ...testFiles.flatMap(({ files }) => files),
    ...sparesFor(program, exercise),
  ];
  const beside = [...new Map(given.map((file) => [file.path, file])).values()].map((file) => ({
    ...file,
    path: folder + file.path,
  }));
  const written = checks.flatMap((check) => kindOf(check).written?.(check) ?? []);
  const stays = ({ path }: SubmittedFile): boolean =>
    !beside.some((file) => clashes(file.path, path)) &&
    !written.some((name) => folder + name === path);
  const own = program.files.filter((file) => file.path === program.entry || stays(file));
  const laid = { ...program, files: [...own, ...beside] };
  return familyOf(program.language).isLinked
    ? { ...laid, needs: needsOf(exercise, program) }
    : laid;
}

/** Generated cases are all alike in their names. */
const anySeed = 1;
const subjects = new WeakMap<Exercise, string[][]>();

/** The entry file need not use all that the checks and the exercise's own code do. */
function needsOf(exercise: Exercise, { language }: Program): (readonly string[])[] {
  const named = remember(subjects, exercise, () => spellingsOfSubjects(exercise, anySeed));
  return [...named, ...takenBy(exercise, familyOf(language)).map((name) => [name])];
}

/** The modules beside the test files that the program has no counterpart of. */
export function sparesFor({ files, entry }: Program, { testFiles }: Exercise): SubmittedFile[] {
  return testFiles
    .flatMap(({ spare }) => spare)
    .filter(({ path }) => !files.some((own) => clashes(folderOf(entry) + path, own.path)));
}

/** Its modules that a helper of the tests takes the place of. */
export function replacedIn(program: Program, { testFiles }: Exercise): SubmittedFile[] {
  const helpers = testFiles.flatMap(({ entry, files }) =>
    files.filter(({ path }) => path !== entry),
  );
  const isReplaced = (own: SubmittedFile): boolean =>
    helpers.some(
      (each) => folderOf(program.entry) + each.path === own.path && textOf(each) !== textOf(own),
    );
  return program.files.filter(
    (own) => familyOfFile(own.path) && !/test/i.test(own.path) && isReplaced(own),
  );
}

/** Whether both cannot exist, or an import could mean either. */
function clashes(provided: string, own: string): boolean {
  if (`${provided}/`.startsWith(`${own}/`) || `${own}/`.startsWith(`${provided}/`)) return true;
  const family = familyOfFile(provided);
  return (
    !!family && family === familyOfFile(own) && family.moduleOf(provided) === family.moduleOf(own)
  );
}
