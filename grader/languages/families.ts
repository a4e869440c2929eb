import type { Exercise } from '../model/exercise.ts';
import type { Language } from '../model/results.ts';
import { gcc } from './c/family.ts';
import type { Family } from './family.ts';
import { jvm } from './java/family.ts';
import { node } from './javascript/family.ts';
import { cpython } from './python/family.ts';
import { usualLanguages, languageOf, languageTable, type FamilyId } from './registry.ts';

export const families: Readonly<Record<FamilyId, Family>> = { cpython, node, jvm, gcc };

export function familyOf(language: Language): Family {
  return families[languageTable[language].family];
}

export function familyOfFile(path: string): Family | undefined {
  const language = languageOf(path);
  return language && familyOf(language);
}

/** Those that an exercise accepts, in the table's order. */
export function familiesOf({ languages = usualLanguages }: Pick<Exercise, 'languages'>): Family[] {
  return Object.values(families).filter((family) => languages.map(familyOf).includes(family));
}
