import { existsSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { packagesOf } from '../languages/imports.ts';
import { usualLanguages } from '../languages/registry.ts';
import { moduleNames } from '../languages/sources.ts';
import { checksCalled, isManual, writtenSteps, type Check } from '../model/check.ts';
import { InputError, type Location } from '../model/errors.ts';
import {
  blankExercise,
  type CompiledModule,
  type Exercise,
  type Locale,
} from '../model/exercise.ts';
import { defaultLimits, megabyte, type Limits } from '../model/limits.ts';
import type { Language } from '../model/results.ts';
import type { AuthorsProgram, SubmittedFile } from '../model/submission.ts';
import { nearest } from '../text/nearest.ts';
import { stemOf } from '../text/paths.ts';
import { textsIn, wordsOf } from '../text/words.ts';
import { standardModules, wellKnownPackages } from '../transcript/python-vocabulary.ts';
import { loadProblems, refuseBesideProblems } from './assignment.ts';
import { compileOnce, keptImports } from './compile-cache.ts';
import { Disk } from './disk.ts';
import { idleKeys } from './idle-keys.ts';
import { readJars } from './jars.ts';
import { importedByExamples } from './modules.ts';
import { readYaml, type YamlFile } from './read-yaml.ts';
import { bytesOf, exerciseSchema, several, type ExerciseSpec } from './schema.ts';
import type { TestFileOptions } from './test-files/with-tests.ts';
import { matchingOf, unlistedTests, writtenChecks } from './written-checks.ts';
import { refuseBadPattern } from './written-runs.ts';

/** `problemAt` is the place where an assignment lists it. */
export async function loadFolder(
  folder: string,
  options: TestFileOptions,
  file = join(folder, 'exercise.yaml'),
  problemAt?: Location,
): Promise<Exercise> {
  const disk = new Disk();
  const yaml = readYaml(disk.text(file), file, exerciseSchema);
  const { content: spec, at } = yaml;
  if (spec.problems && problemAt)
    throw new InputError(
      `${folder} is an assignment itself. List its problems here instead.`,
      problemAt,
    );
  if (spec.problems) refuseBesideProblems(yaml, folder);
  const name = basename(resolve(folder));
  const coded = await codeChecks(folder, disk);
  const defaults = matchingOf(spec);
  const all = [...(await writtenChecks(yaml, folder, disk)), ...coded.checks].map((check) => ({
    ...defaults,
    ...check,
  }));
  const checks = [...all.filter((check) => !isManual(check)), ...all.filter(isManual)];
  if (checks.length === 0 && !spec.problems)
    throw new InputError('the exercise has no checks: list them under checks.', at('checks'));
  refuseBadIds(checks);

  const references = several(spec.reference).map((path) => {
    // A reference with a folder of its own may have data and documents there.
    const withData = resolve(dirname(join(folder, path))) !== resolve(folder);
    return disk.program(join(folder, path), at('reference'), { withData });
  });
  const provided = disk.folder(join(folder, 'provided'));
  const locales = Object.entries<Partial<Locale>>({ [spec.locale ?? 'en']: {}, ...spec.locales });
  for (const [locale, { replace = [] }] of locales)
    for (const [index, each] of replace.entries())
      if ('pattern' in each)
        refuseBadPattern(each.pattern, at('locales', locale, 'replace', index));
  refuseBadLocales(
    checks,
    locales.map(([locale]) => locale),
  );
  const statements = locales.flatMap(([locale], index) => {
    const path = join(folder, index === 0 ? 'README.md' : `README.${locale}.md`);
    return existsSync(path) ? [[locale, disk.text(path)] as const] : [];
  });
  const starters = [
    ...disk.folder(join(folder, 'starter')),
    ...locales.flatMap(([locale]) =>
      disk.folder(join(folder, `starter.${locale}`)).map((file) => ({ ...file, locale })),
    ),
  ];

  const given = moduleNames(provided);
  const imported = importedByExamples(checks)
    .map((each) => each.name)
    .filter((each) => !given.has(each));
  const ownNames = moduleNames(references.map(({ entry }) => ({ path: entry })));
  const module =
    spec.module ??
    imported.find((each) => ownNames.has(each) || each === name) ??
    usualModule(name, references, provided);
  const authors = [provided, ...references.map(({ files }) => files)].flatMap((files) =>
    packagesOf(files, provided, keptImports),
  );
  const requires = [...several(spec.requires), ...imported, ...authors].filter(
    (each) => each !== module,
  );

  const exercise: Exercise = {
    ...blankExercise,
    ...{
      name,
      checks,
      references,
      provided,
      module,
      languages: spec.languages ?? languagesWith(references),
      code: coded.modules,
    },
    title: spec.title ?? name,
    secret: several(spec.secret),
    idleKeys: idleKeys(yaml, usedWords(spec, checks, coded.modules), provided),
    starters,
    statements: Object.fromEntries(statements),
    limits: limitsOf(yaml),
    locales: Object.fromEntries(
      locales.map(([locale, words]) => [locale, { names: {}, messages: {}, ...words }]),
    ),
    javascript: {
      names: spec.javascript?.names ?? {},
      dicts: spec.javascript?.dicts,
      operators: (spec.javascript?.operators ?? {}) as Record<string, string>,
    },
    java: spec.java && {
      names: spec.java.names ?? {},
      operators: (spec.java.operators ?? {}) as Record<string, string>,
      jars: readJars(yaml, folder, disk),
    },
    compiling: {
      java: spec.java && { standard: spec.java.standard?.toString(), flags: spec.java.flags },
      c: spec.c,
      cpp: spec.cpp,
    },
    requires: [...new Set(requires)],
    beforeCell: spec.before_cell,
    hints: spec.hints,
    path: resolve(folder),
    sources: [...disk.read],
  };
  if (spec.problems)
    return loadProblems(exercise, yaml, folder, (path, ...rest) =>
      loadFolder(path, options, ...rest),
    );
  const unlisted = unlistedTests(yaml);
  if (unlisted.length === 0) return exercise;
  const { withTests } = await import('./test-files/with-tests.ts');
  const place = { root: folder, disk, module: spec.module };
  return withTests({ ...exercise, languages: spec.languages }, unlisted, place, options);
}

/** A reference in a compiled language says well enough that the exercise takes it. */
function languagesWith(references: readonly AuthorsProgram[]): Language[] | undefined {
  const all = new Set([...usualLanguages, ...references.map(({ language }) => language)]);
  return all.size > usualLanguages.length ? [...all] : undefined;
}

function usedWords(
  spec: ExerciseSpec,
  checks: readonly Check[],
  code: readonly CompiledModule[],
): Set<string> {
  const steps = checks
    .flatMap(writtenSteps)
    .map(({ source, expected }) => [source, 'text' in expected && expected.text]);
  const texts = textsIn([spec.checks, spec.locales, spec.module, steps, code]);
  return new Set((spec.javascript?.names ?? spec.java?.names) && wordsOf(texts));
}

/** The reference's name, else the folder's; unless an import of that name means something else. */
function usualModule(
  folderName: string,
  references: readonly AuthorsProgram[],
  provided: readonly SubmittedFile[],
): string | undefined {
  const name = references[0] ? stemOf(references[0].entry) : folderName;
  const isTaken =
    standardModules.has(name) || wellKnownPackages.has(name) || moduleNames(provided).has(name);
  return isTaken || name.includes('.') ? undefined : name;
}

async function codeChecks(
  folder: string,
  disk: Disk,
): Promise<{ checks: Check[]; modules: readonly CompiledModule[] }> {
  const path = ['checks.ts', 'checks.js']
    .map((name) => join(folder, name))
    .find((each) => existsSync(each));
  if (!path) return { checks: [], modules: [] };
  const [compilation, { evaluateChecks }] = await Promise.all([
    compileOnce(disk.program(path).files),
    import('./code-checks.ts'),
  ]);
  const builtin = (specifier: string): unknown => {
    if (isBuiltin(specifier)) return createRequire(import.meta.url)(specifier);
    throw new Error(
      `Cannot find module '${specifier}': checks.ts can import redink, fast-check, Node's modules and its own files`,
    );
  };
  return {
    checks: await evaluateChecks({ ...compilation, folder: join(folder, sep), builtin }),
    modules: compilation.modules,
  };
}

function refuseBadIds(checks: readonly Check[]): void {
  for (const [index, { id, needs = [], location }] of checks.entries()) {
    const before = checks.slice(0, index);
    const earlier = before.map((each) => each.id);
    if (earlier.includes(id)) throw new InputError(`two checks have the id "${id}".`, location);
    const unknown = needs.find((each) => checksCalled(each, before).length === 0);
    if (unknown !== undefined) {
      const meant = nearest(unknown, earlier);
      throw new InputError(
        `"${id}" needs "${unknown}", which is not an earlier check.${meant ? ` Did you mean "${meant}"?` : ''}`,
        location,
      );
    }
  }
}

/** A locale without steps would pass any code. */
function refuseBadLocales(checks: readonly Check[], known: readonly string[]): void {
  for (const check of checks) {
    const steps = writtenSteps(check);
    for (const { locales = [], location } of steps) {
      const unknown = locales.find((locale) => !known.includes(locale));
      if (unknown) throw new InputError(`the exercise has no locale "${unknown}".`, location);
    }
    const lacking = known.find((each) =>
      steps.every(({ locales }) => locales?.includes(each) === false),
    );
    if (steps.length > 0 && lacking)
      throw new InputError(`no step of this check is for the locale "${lacking}".`, check.location);
  }
}

const leastMemory = 128 * megabyte;

function limitsOf({ content, at }: YamlFile<ExerciseSpec>): Limits {
  const written = Object.entries(content.limits ?? {}).map(([key, value]) => [
    key,
    typeof value === 'string' ? bytesOf(value) : value,
  ]);
  const limits = { ...defaultLimits, ...(Object.fromEntries(written) as Partial<Limits>) };
  if (limits.memory < leastMemory)
    throw new InputError('an interpreter needs at least 128 MB to start.', at('limits', 'memory'));
  if (content.limits?.step === undefined)
    return { ...limits, step: Math.min(limits.step, limits.time / 5) };
  return content.limits.time === undefined
    ? { ...limits, time: Math.max(limits.time, 5 * limits.step) }
    : limits;
}
