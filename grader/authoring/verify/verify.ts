import { resolve } from 'node:path';
import { defaultSeed } from '../../checks/examiner.ts';
import { loadExercise } from '../../exercise/load.ts';
import type { TestFileOptions } from '../../exercise/test-files/with-tests.ts';
import type { GraderOptions } from '../../grading/grader.ts';
import type { Exercise } from '../../model/exercise.ts';
import { compilableHere } from '../compilers.ts';
import { folderOfExercise, problemsToProve, referencesOf } from '../references.ts';
import { emptyFileProofs } from './empty.ts';
import { gradeFixtures, rightProof, wrongProof } from './fixtures.ts';
import { Graders } from './graders.ts';
import { mutantProofs, type OnProgress } from './mutants.ts';
import { untried, type Proof } from './proof.ts';
import { gradeVersions, passes, referenceProofs } from './references.ts';
import { repeatProof } from './repeat.ts';
import { readSettings, type Settings } from './settings.ts';
import { statementProofs } from './statement.ts';

export interface VerifyOptions extends TestFileOptions, Pick<GraderOptions, 'seed'> {
  /** A solution to use in place of the exercise's own. */
  readonly reference?: string | undefined;
  /** False leaves out the mutants, which take most of the time. */
  readonly mutants?: boolean | undefined;
  readonly onProgress?: OnProgress | undefined;
}

const seedCount = 3;
const repeatedFixtures = 3;

/** Gives each proof as soon as it is known. A broken exercise is an InputError. */
export async function* verifyExercise(
  nameOrPath: string,
  options: VerifyOptions = {},
): AsyncGenerator<Proof> {
  const exercise = await loadExercise(nameOrPath, options);
  if (exercise.idleKeys[0]) throw exercise.idleKeys[0];
  const reloaded = await loadExercise(nameOrPath, options);
  if (!exercise.problems) {
    yield* verifyOne(exercise, reloaded, options);
    return;
  }
  for (const problem of problemsToProve(exercise, options.reference)) {
    const again = reloaded.problems?.find(({ name }) => name === problem.name) ?? problem;
    for await (const each of verifyOne(problem, again, options))
      yield { ...each, claim: `${problem.name}: ${each.claim}` };
  }
  yield* verifyWhole(exercise, options);
}

/** An assignment's own fixtures are whole hand-ins. */
async function* verifyWhole(assignment: Exercise, options: VerifyOptions): AsyncGenerator<Proof> {
  const { graders, settings } = openGraders(assignment, options);
  try {
    const right = await gradeFixtures(graders, settings.right);
    if (right.length > 0) yield rightProof(right);
    const wrong = await gradeFixtures(graders, settings.wrong);
    if (wrong.length > 0) yield wrongProof(wrong);
  } finally {
    await graders.close();
  }
}

function openGraders(
  exercise: Exercise,
  { seed = defaultSeed, sandbox, python }: VerifyOptions,
): { graders: Graders; settings: Settings } {
  const settings = readSettings(folderOfExercise(exercise));
  const secrets = [...settings.right, ...settings.wrong].map((path) => resolve(path));
  return { graders: new Graders(exercise, { seed, sandbox, python, secrets }), settings };
}

/** `reloaded` is the same exercise, read once more. */
async function* verifyOne(
  whole: Exercise,
  reloaded: Exercise,
  options: VerifyOptions,
): AsyncGenerator<Proof> {
  const { seed = defaultSeed } = options;
  const { exercise, reasons } = await compilableHere(whole, options);
  yield* reasons.map(untried);
  const references = referencesOf(exercise, options.reference);
  const folder = folderOfExercise(exercise);
  const { graders, settings } = openGraders(exercise, options);
  try {
    const seeds = Array.from({ length: seedCount }, (_, index) => (seed + index) % 2 ** 32);
    const versions = await gradeVersions(graders, references, seeds);
    yield* referenceProofs(graders, versions);
    yield* await statementProofs(graders, versions, folder);
    yield* await emptyFileProofs(graders, references);

    const skipped = whole.languages?.filter((each) => !exercise.languages?.includes(each));
    const right = await gradeFixtures(graders, settings.right, skipped);
    if (right.length > 0) yield rightProof(right);
    const wrong = await gradeFixtures(graders, settings.wrong, skipped);
    if (wrong.length > 0) yield wrongProof(wrong);

    const written = versions.filter(({ isTranslated }) => !isTranslated);
    const graded = written.flatMap(({ program, reports: [report] }) =>
      report ? [{ path: program.entry, submission: program, report }] : [],
    );
    yield await repeatProof(
      graders,
      reloaded,
      [...graded, ...wrong.slice(0, repeatedFixtures)],
      seed,
    );

    if (options.mutants === false) yield untried('Mutants were left out');
    else if (!written.every(passes)) yield untried('Mutants wait until every reference passes');
    else yield* mutantProofs(graders, written, settings.marks, options.onProgress);
  } finally {
    await graders.close();
  }
}
