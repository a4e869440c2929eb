// From `problems` in exercise.yaml to one exercise.
import { existsSync, realpathSync } from 'node:fs';
import { basename, isAbsolute, join, resolve } from 'node:path';
import { reachableSources } from '../languages/imports.ts';
import { allLanguages, usualLanguages, languageOf } from '../languages/registry.ts';
import { moduleNames, textOf } from '../languages/sources.ts';
import { laidOut, withProblems } from '../model/assignment.ts';
import { isManual, isProgram } from '../model/check.ts';
import { InputError, type Location } from '../model/errors.ts';
import type { Exercise, Problem, StarterFile } from '../model/exercise.ts';
import type { AuthorsProgram } from '../model/submission.ts';
import { keptImports } from './compile-cache.ts';
import type { YamlFile } from './read-yaml.ts';
import type { ExerciseSpec } from './schema.ts';

type Yaml = YamlFile<ExerciseSpec>;
type Load = (folder: string, file: string, namedAt: Location) => Promise<Exercise>;

const ownKeys = ['format', 'title', 'locale', 'hints', 'problems', 'checks'];
const checkKeys = ['kind', 'id', 'title', 'points', 'extra', 'hint', 'partial', 'hidden'];
/** The rules of a `files` check that run no code. */
const ruleKeys = ['required', 'header', 'size'];

/** Whatever is about one solution belongs to a problem. */
export function refuseBesideProblems({ content, at }: Yaml, folder: string): void {
  const refuse = (what: string, place: Location): never => {
    const advice = 'Move it to each problem that needs it.';
    throw new InputError(`${what} has no effect in an assignment. ${advice}`, place);
  };
  for (const key of Object.keys(content)) if (!ownKeys.includes(key)) refuse(key, at(key));
  for (const [index, check] of (content.checks ?? []).entries()) {
    if (!isManual(check) && !ruleKeys.some((key) => key in check)) {
      const problem = `an assignment's own checks are manual ones, or files with ${ruleKeys.join(', ')}. Move this one to a problem.`;
      throw new InputError(problem, at('checks', index));
    }
    const key = Object.keys(check).find((each) => ![...checkKeys, ...ruleKeys].includes(each));
    if (key) refuse(key, at('checks', index, key));
  }
  for (const name of ['provided', 'checks.ts', 'checks.js'])
    if (existsSync(join(folder, name))) refuse(join(folder, name), at('problems'));
}

/** `own` is the assignment's folder, read as any exercise is. */
export async function loadProblems(
  own: Exercise,
  { content, at }: Yaml,
  folder: string,
  load: Load,
): Promise<Exercise> {
  const loaded: Exercise[] = [];
  for (const [index, written] of (content.problems ?? []).entries()) {
    const place = at('problems', index);
    const path = isAbsolute(written) ? written : join(folder, written);
    const file = problemFile(path, own, place);
    const name = basename(resolve(path));
    const names = loaded.map((each) => each.name);
    if (names.some((other) => overlap(name, other)))
      throw new InputError(
        `an earlier problem is called "${names.find((other) => overlap(name, other))}", and the ids of their checks would be alike. List each once, and give each folder a name of its own.`,
        place,
      );
    const check = own.checks.find(({ id }) => overlap(id, name));
    if (check)
      throw new InputError(`the id "${check.id}" belongs to the problem ${name}.`, check.location);
    loaded.push(await load(path, file, place));
  }
  const problems = loaded.map((problem): Problem => {
    const others = loaded.filter((other) => other !== problem);
    const clashes = others.some((other) => clash(problem, other));
    const hints = problem.hints ?? own.hints;
    return { ...withImports(problem, others), hints, folder: clashes ? `${problem.name}/` : '' };
  });
  return withProblems({ ...own, ...joined(own, problems) }, problems);
}

function problemFile(path: string, own: Exercise, place: Location): string {
  if (!existsSync(path)) throw new InputError(`there is no folder ${path}.`, place);
  if (realpathSync(path) === realpathSync(own.path))
    throw new InputError('an assignment cannot be one of its own problems.', place);
  const file = ['exercise.yaml', 'exercise.yml'].map((name) => join(path, name)).find(existsSync);
  if (!file) throw new InputError(`${path} is not a folder with an exercise.yaml.`, place);
  return file;
}

function overlap(one: string, other: string): boolean {
  const [first, second] = [`${one.toLowerCase()}.`, `${other.toLowerCase()}.`];
  return first.startsWith(second) || second.startsWith(first);
}

/** Whether their files cannot lie side by side. Functions may share a file, and programs may not. */
function clash(one: Exercise, other: Exercise): boolean {
  const hasProgram = [...one.checks, ...other.checks].some(isProgram);
  const filesOf = (each: Exercise): StarterFile[] => [...each.starters, ...each.provided];
  return filesOf(one).some((file) =>
    filesOf(other).some(
      (each) =>
        each.path === file.path &&
        each.locale === file.locale &&
        (textOf(each) !== textOf(file) ||
          (hasProgram && !!languageOf(file.path) && one.starters.includes(file))),
    ),
  );
}

/** A reference may import another problem's, as a student's file may. */
function withImports(problem: Exercise, others: readonly Exercise[]): Exercise {
  const theirs = others.flatMap(({ references }) => references.flatMap(({ files }) => files));
  const given = others.flatMap(({ provided }) => provided);
  const completed = (reference: AuthorsProgram): AuthorsProgram => {
    const taken = new Set([...reference.files, ...problem.provided].map(({ path }) => path));
    const spare = [...theirs, ...given].filter(({ path }) => !taken.has(path) && taken.add(path));
    const files = [...reference.files, ...spare];
    const borrowed = reachableSources({ ...reference, files }, keptImports).filter((file) =>
      spare.includes(file),
    );
    if (borrowed.length === 0) return reference;
    borrowed.push(...spare.filter(({ path }) => !languageOf(path)));
    const paths = borrowed.map(({ path }) => path);
    return { ...reference, files: [...reference.files, ...borrowed], borrowed: paths };
  };
  const references = problem.references.map(completed);
  const present = moduleNames(references.flatMap(({ files }) => files));
  return {
    ...problem,
    references,
    requires: problem.requires.filter(
      (each) => !present.has(each) && !others.some(({ module }) => module === each),
    ),
  };
}

/** What the assignment has as a whole. No problem is graded with these. */
function joined(own: Exercise, problems: readonly Problem[]): Partial<Exercise> {
  const parts = [own, ...problems];
  const locales = [...new Set(parts.flatMap((part) => Object.keys(part.locales)))];
  const written = locales.filter((locale) => parts.some(({ statements }) => statements[locale]));
  const languages = allLanguages.filter((language) =>
    problems.some((problem) => (problem.languages ?? usualLanguages).includes(language)),
  );
  return {
    module: undefined,
    // English is what an assignment has that names no locale.
    preferredLocale: Object.keys(own.locales).find(
      (locale, index) => index === 0 && locale !== 'en',
    ),
    languages:
      problems.every((problem) => problem.languages) || languages.length > usualLanguages.length
        ? languages
        : undefined,
    locales: Object.fromEntries(
      [...written, ...locales].map((locale) => [locale, { names: {}, messages: {} }]),
    ),
    statements: Object.fromEntries(
      written.map((locale) => [locale, statementOf(own, problems, locale)]),
    ),
    starters: [...laidOut(problems, ({ starters }) => starters), ...own.starters],
    provided: laidOut(problems, ({ provided }) => provided),
    testFiles: problems.flatMap(({ testFiles }) => testFiles),
    references: problems.flatMap(({ references }) => references),
    requires: [...new Set(problems.flatMap(({ requires }) => requires))],
    idleKeys: parts.flatMap(({ idleKeys }) => idleKeys),
    sources: [...new Set(parts.flatMap(({ sources }) => sources))],
  };
}

/** A part with no statement in this locale gives its first. */
function statementOf(own: Exercise, problems: readonly Problem[], locale: string): string {
  const textIn = ({ statements }: Exercise): string | undefined =>
    (statements[locale] ?? Object.values(statements)[0])?.trim();
  const sections = problems.map((problem) => {
    const text = (textIn(problem) ?? '').replace(
      /(!\[[^\]]*\]\()(?![a-z][\w+.-]*:|[/<])/gi,
      (start) => `${start}${encodeURIComponent(problem.name)}/`,
    );
    return text.startsWith('# ') ? `#${text}` : `## ${problem.title}\n\n${text}`.trim();
  });
  return `${[textIn(own) ?? `# ${own.title}`, ...sections].join('\n\n')}\n`;
}
