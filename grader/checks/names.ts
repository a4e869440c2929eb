// The names that an exercise asks for, and those that a submission defines.
import { families } from '../languages/families.ts';
import type { Exercise, Locale } from '../model/exercise.ts';
import type { Case } from '../model/step.ts';
import { freeNames } from '../transcript/names.ts';
import { builtinNames } from '../transcript/python-vocabulary.ts';
import type { Setting } from './context.ts';
import { casesOf } from './kinds.ts';

/** One case of each check: generated cases are all alike in their names. */
function typicalCases({ checks }: Exercise, seed: number): Case[] {
  return checks.flatMap((check) => casesOf(check, seed).slice(-1));
}

/** The names that the checks expect a submission to define, in every locale and spelling. */
export function subjectsOf(exercise: Exercise, seed: number): Set<string> {
  return new Set(spellingsOfSubjects(exercise, seed).flat());
}

/** For each of those names, the ways in which a submission may spell it. */
export function spellingsOfSubjects(exercise: Exercise, seed: number): string[][] {
  const spellings = typicalCases(exercise, seed)
    .flatMap((steps) => [...freeNames(steps)])
    .filter((name) => !builtinNames.has(name))
    .map((name) =>
      Object.values(exercise.locales)
        .map((locale) => localName(locale, name))
        .flatMap((local) => Object.values(families).map((family) => family.spell(local, exercise))),
    );
  return [
    ...spellings,
    ...exercise.testFiles.flatMap(({ subjects }) => subjects.map((name) => [name])),
  ];
}

/** The functions and methods that the checks call, as a student in this setting spells them. */
export function calledNames({
  exercise,
  seed,
  family,
  translate,
}: Pick<Setting, 'exercise' | 'seed' | 'family' | 'translate'>): Set<string> {
  const names = typicalCases(exercise, seed)
    .flat()
    .flatMap(({ source }) => source.match(/[\w$]+(?=\()/g) ?? []);
  return new Set(names.map((name) => family.spell(translate.name(name), exercise)));
}

export function localName({ names }: Pick<Locale, 'names'> = { names: {} }, name: string): string {
  return (Object.hasOwn(names, name) && names[name]) || name;
}
