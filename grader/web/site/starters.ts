import { usualLanguages, fileNameIn, languageOf } from '../../languages/registry.ts';
import { laidOut } from '../../model/assignment.ts';
import type { Exercise, Problem } from '../../model/exercise.ts';
import { startersIn } from '../../model/locales.ts';
import type { Language } from '../../model/results.ts';
import { usualStem } from '../../submission/problem-files.ts';
import { draftFile } from '../draft-file.ts';
import type { Starter } from '../site-data.ts';

/** For each language, the locale's starter files or else an empty one, and the data files. */
export function startersOf(whole: Exercise, locale = ''): Starter[] {
  const inLocale = <Part extends Exercise>(part: Part): Part => ({
    ...part,
    starters: startersIn(part.starters, locale),
  });
  const exercise = inLocale(whole);
  return whole.problems
    ? problemStarters(exercise, whole.problems.map(inLocale))
    : ownStarters(exercise);
}

export function localStartersOf(exercise: Exercise): Record<string, Starter[]> {
  const locales = new Set(exercise.starters.flatMap(({ locale }) => locale ?? []));
  return Object.fromEntries([...locales].map((locale) => [locale, startersOf(exercise, locale)]));
}

/** A problem that does not take a language keeps its files in its own first one. */
function problemStarters(assignment: Exercise, problems: readonly Problem[]): Starter[] {
  const all = problems.map((problem) => ({
    folder: problem.folder,
    starters: ownStarters({ ...problem, module: usualStem(problem) }),
  }));
  const data = assignment.starters.filter(({ path }) => !languageOf(path)).map(draftFile);
  const languages = new Set(all.flatMap(({ starters }) => starters.map((each) => each.language)));
  return [...languages].map((language) => {
    const code = laidOut(all, ({ starters }) => {
      const { files = [] } =
        starters.find((each) => each.language === language) ?? starters[0] ?? {};
      return files.filter(({ path }) => languageOf(path));
    });
    return { language, files: [...code, ...data] };
  });
}

function ownStarters(exercise: Exercise): Starter[] {
  const { languages = usualLanguages, starters: given } = exercise;
  const data = given.filter((file) => !languageOf(file.path));
  const codeIn = (language: Language): typeof given =>
    given.filter((file) => languageOf(file.path) === language);
  const stem = exercise.module ?? exercise.name.replace(/[^\p{L}\p{N}]+/gu, '_');

  // The page opens on the first, so a language that has starter code goes before the others.
  return languages
    .toSorted((one, other) => Math.sign(codeIn(other).length) - Math.sign(codeIn(one).length))
    .map((language) => {
      const empty = { path: fileNameIn(language, stem), bytes: new Uint8Array() };
      const code = codeIn(language).length > 0 ? codeIn(language) : [empty];
      return { language, files: [...code, ...data].map(draftFile) };
    });
}
