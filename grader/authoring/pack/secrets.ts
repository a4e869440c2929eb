// What a hand-out must not hold: references, and the files of hidden checks.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { openFiles } from '../../checks/secret-files.ts';
import { canBeCut, visibleTestFiles } from '../../checks/tests/visible-tests.ts';
import { textOf } from '../../languages/sources.ts';
import { hasCodeJudge, judgeFileOf, testsOf, writtenSteps, type Check } from '../../model/check.ts';
import { InputError } from '../../model/errors.ts';
import type { Exercise, StarterFile } from '../../model/exercise.ts';
import type { AuthorsProgram, SubmittedFile } from '../../model/submission.ts';
import type { TestFile } from '../../model/tests.ts';
import { gist } from '../../text/gist.ts';

const reachesDisk = /(?:import|require|dynamic)\(\s*["'](?:node:)?(?:fs|child_process)\b/;

/** Why a visible check cannot be handed out, with what to do about it. */
export function whyWithheld(check: Check, exercise: Exercise): string | undefined {
  const hidden = exercise.checks.filter((each) => each.hidden);
  for (const { entry, files } of testFilesOf([check], exercise.testFiles)) {
    const file =
      ofReference(files, exercise) ??
      files.find(({ path }) => exercise.references.some((each) => each.entry === path))?.path;
    if (file) return `${entry} imports ${file} of the reference. Let the tests do without it.`;
  }
  const judge = judgeOf(check);
  if (judge) {
    const file = ofReference(judge.files, exercise);
    if (file)
      return `its judge, ${judge.entry}, needs ${file} of the reference. Let the judge do without it.`;
    const sharing = hidden.find((each) => shared(judge.files, judgeOf(each)?.files ?? []));
    return (
      sharing &&
      `its judge, ${judge.entry}, would give away that of the hidden check "${sharing.id}". Give each a file of its own.`
    );
  }
  if (!hasCodeJudge(check)) return undefined;
  const entry = exercise.code[0]?.path;
  if (entry === undefined) return 'its judge is not in a checks.ts.';
  // Only the checks of checks.ts can locate an error.
  const beside = hidden.find(({ locate }) => locate);
  if (beside)
    return `its judge is in ${entry}, which would give away the hidden check "${beside.id}". Write that one in exercise.yaml, or make it visible.`;
  const sources = exercise.code.map(({ path }) => fileAt(resolve(exercise.path, path), path));
  const file = ofReference(sources, exercise);
  if (file) return `${entry} imports ${file} of the reference. Let it do without.`;
  return exercise.code.some((module) => 'code' in module && reachesDisk.test(module.code))
    ? `${entry} uses files or programs, which a pack does not have. Put its data in a module.`
    : undefined;
}

/** Refuses a provided or starter file that is a reference or a hidden check's file, or a copy. */
export function refuseAnswers(
  files: readonly StarterFile[],
  place: 'provided' | 'starter',
  exercise: Exercise,
): void {
  const visible = exercise.checks.filter(({ hidden }) => !hidden).flatMap(filesOf);
  const answers = [
    ...exercise.references.map((reference) => ({
      what: 'the reference',
      files: entryOf(reference),
    })),
    ...exercise.checks
      .filter(({ hidden }) => hidden)
      .map((check) => ({
        what: `a file of the hidden check "${check.id}"`,
        files: filesOf(check).filter((file) => !shared([file], visible)),
      })),
  ];
  for (const answer of answers) {
    const copy = shared(files, answer.files);
    if (copy) {
      const { locale } = files.find((file) => shared([file], answer.files)) ?? {};
      const folder = locale === undefined ? place : `${place}.${locale}`;
      throw new InputError(
        `this is the same as ${answer.what}, and a pack would hand it out. Take it out of ${folder}/.`,
        { file: resolve(exercise.path, folder, copy) },
      );
    }
  }
}

/** The provided files, but for those that only hidden checks use. */
export function publicProvided(
  exercise: Exercise,
  seed: number,
  warn: (message: string) => void,
): readonly SubmittedFile[] {
  const { kept: provided, shared: both } = openFiles(exercise, seed);
  refuseAnswers(provided, 'provided', exercise);
  for (const file of exercise.provided)
    if (!provided.includes(file))
      warn(`provided/${file.path} is left out, since only hidden checks use it.`);
  if (both.length > 0)
    warn(
      `Students get ${both.map(({ path }) => `provided/${path}`).join(', ')}, which a hidden check names too. List under secret what they must not have.`,
    );
  return provided;
}

/** The files of the tests that are handed out, without the hidden tests in them. */
export function publicTestFiles(
  exercise: Exercise,
  shown: readonly Check[],
  warn: (message: string) => void,
): TestFile[] {
  const files = testFilesOf(shown, visibleTestFiles(exercise));
  const readable = exercise.checks
    .filter(({ hidden }) => hidden)
    .flatMap(testsOf)
    .filter(
      (test) =>
        files.some(({ entry }) => entry === test.file) && !canBeCut(test, shown.flatMap(testsOf)),
    );
  for (const { id, file } of readable)
    warn(
      `Students can read the hidden test ${id}, since it cannot be cut out of ${file}. Move it to a file of its own.`,
    );
  for (const path of new Set(files.flatMap(({ spare }) => spare.map((each) => each.path))))
    warn(
      `${path} is left out, since it may be a solution. If students are given it, put it in provided/.`,
    );
  return files;
}

function testFilesOf(checks: readonly Check[], all: readonly TestFile[]): TestFile[] {
  const tests = checks.flatMap(testsOf);
  return all.filter(({ entry }) => tests.some(({ file }) => file === entry));
}

function judgeOf(check: Check): AuthorsProgram | undefined {
  return judgeFileOf(check)?.program;
}

function entryOf({ files, entry }: AuthorsProgram): SubmittedFile[] {
  return files.filter(({ path }) => path === entry);
}

/** The files that a check is written in. */
function filesOf(check: Check): SubmittedFile[] {
  const judge = judgeOf(check);
  const paths = new Set(writtenSteps(check).flatMap(({ location }) => location?.file ?? []));
  return [...(judge ? entryOf(judge) : []), ...[...paths].map((path) => fileAt(path, path))];
}

/** A module that is also provided is no secret, though a reference uses it. */
function ofReference(files: readonly SubmittedFile[], exercise: Exercise): string | undefined {
  const secret = exercise.references
    .flatMap((reference) => reference.files)
    .filter((file) => !shared([file], exercise.provided));
  return shared(files, secret);
}

function fileAt(place: string, path: string): SubmittedFile {
  return { path, bytes: readFileSync(place) };
}

/** The first of these files that has the text of one of the others. */
function shared(
  files: readonly SubmittedFile[],
  others: readonly SubmittedFile[],
): string | undefined {
  const known = new Set(others.map(textOf).map(gist).filter(Boolean));
  return known.size === 0 ? undefined : files.find((file) => known.has(gist(textOf(file))))?.path;
}
