// Works out everything that a reference would be asked, so that a pack needs none.
import * as v from 'valibot';
import { defaultSeed } from '../../checks/examiner.ts';
import { Oracle } from '../../checks/oracle.ts';
import { preparer } from '../../checks/prepare.ts';
import { packFormat, packedPart } from '../../exercise/pack-schema.ts';
import { thawFile, type PackedExercise } from '../../exercise/packed.ts';
import { familiesOf } from '../../languages/families.ts';
import { openMachine } from '../../languages/machine.ts';
import { ownPart } from '../../model/assignment.ts';
import { checksCalled, hasCodeJudge, isManual, type Check } from '../../model/check.ts';
import { InputError } from '../../model/errors.ts';
import type { Exercise } from '../../model/exercise.ts';
import { pickLocales } from '../../model/locales.ts';
import type { UncheckedPoints } from '../../model/results.ts';
import { freezeCheck, freezeFile } from './freeze-check.ts';
import { publicProvided, publicTestFiles, refuseAnswers, whyWithheld } from './secrets.ts';
import type { PackOptions } from './try-references.ts';
import { tryReferences } from './try-references.ts';
import { publicVocabulary } from './vocabulary.ts';

/** The visible checks as plain JSON, without any reference or any content of a hidden check. */
export async function freezeExercise(
  exercise: Exercise,
  options: PackOptions = {},
): Promise<PackedExercise> {
  const { problems = [] } = exercise;
  pickLocales(exercise, options.locale);
  const frozen: (PackedExercise & { folder: string })[] = [];
  for (const problem of problems) {
    const warn = (text: string): void => options.warn?.(`${problem.name}: ${text}`);
    const packed = await freezePart(problem, { ...options, warn });
    // One problem must not hand out the answer to another.
    for (const other of problems) {
      refuseAnswers(packed.provided.map(thawFile), 'provided', { ...other, path: problem.path });
      refuseAnswers(problem.starters, 'starter', { ...other, path: problem.path });
    }
    frozen.push({ ...packed, folder: problem.folder });
  }
  const own = await freezePart(exercise.problems ? ownPart(exercise) : exercise, options);
  if ([own, ...frozen].every(({ checks }) => checks.every(isManual))) {
    throw new InputError(
      `${exercise.name} has no visible automatic check that can be handed out, so students could check nothing.`,
    );
  }
  if (!exercise.problems) return own;
  return {
    ...own,
    problems: frozen,
    requires: [...new Set(frozen.flatMap(({ requires }) => requires))],
  };
}

async function freezePart(exercise: Exercise, options: PackOptions): Promise<PackedExercise> {
  const { seed = defaultSeed, warn = () => undefined } = options;
  const { shown, unchecked } = divide(exercise, warn);
  const given = publicProvided(exercise, seed, warn);
  await tryReferences(exercise, options);
  const [checks = [], second = []] = await freezeChecks(
    { ...exercise, provided: given },
    shown,
    seed,
    options,
  );
  const javascriptChecks = second.filter(
    (check, index) => JSON.stringify(check) !== JSON.stringify(checks[index]),
  );
  const { name, title, style, statements, languages, module, prelude, limits } = exercise;
  const code = shown.some(hasCodeJudge) ? exercise.code : [];
  refuseAnswers(exercise.starters, 'starter', exercise);
  const starters = exercise.starters.map((file) => ({ ...freezeFile(file), locale: file.locale }));
  const testFiles = publicTestFiles(exercise, shown, warn).map((each) => ({
    ...each,
    ...{ files: each.files.map(freezeFile), spare: undefined },
  }));
  const content = {
    testFiles,
    starters,
    title,
    statements,
    prelude,
    beforeCell: exercise.beforeCell,
    hints: exercise.hints,
    compiling: exercise.compiling,
    unchecked,
    checks,
    javascriptChecks,
    code,
  };
  const provided = given.map(freezeFile);
  const packed = {
    ...{ format: packFormat, name, seed, style, languages, module, limits, provided },
    ...content,
    preferredLocale: options.locale ?? exercise.preferredLocale,
    ...publicVocabulary(exercise, [content, provided]),
  };
  return v.parse(packedPart, JSON.parse(JSON.stringify(packed)));
}

function divide(
  exercise: Exercise,
  warn: (message: string) => void,
): { shown: Check[]; unchecked: UncheckedPoints[] } {
  const shown: Check[] = [];
  const unchecked = [...exercise.unchecked];
  for (const check of exercise.checks) {
    const { id, title, points, extra, hidden } = check;
    const withheld = hidden ? undefined : whyWithheld(check, exercise);
    if (withheld) warn(`The check "${id}" is left out: ${withheld}`);
    if (hidden || withheld) {
      unchecked.push({ id, title, points, extra, reason: hidden ? 'hidden' : 'unsupported' });
    } else {
      const needs = check.needs?.filter((needed) =>
        checksCalled(needed, exercise.checks).some(({ id }) =>
          shown.some((each) => each.id === id),
        ),
      );
      shown.push({ ...check, needs });
    }
  }
  return { shown, unchecked };
}

/** One list for the first family that the exercise accepts, and one for any that has stand-ins. */
async function freezeChecks(
  exercise: Exercise,
  checks: readonly Check[],
  seed: number,
  options: PackOptions,
): Promise<object[][]> {
  const machine = await openMachine(options);
  const oracle = new Oracle(exercise, preparer(exercise, machine), seed);
  try {
    const lists: object[][] = [];
    for (const family of familiesOf(exercise).filter(
      (each, at) => at === 0 || 'standIns' in each,
    )) {
      const frozen: object[] = [];
      for (const check of checks)
        frozen.push(await freezeCheck(check, seed, { exercise, oracle, family }));
      lists.push(frozen);
    }
    return lists;
  } finally {
    await oracle.close();
    await machine.close();
  }
}
