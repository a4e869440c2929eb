// Finds what belongs with an instructor's test file, and which of its imports is the submission.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { familyOf, familyOfFile } from '../../languages/families.ts';
import type { TestImport, TestReader } from '../../languages/family.ts';
import { languageOf } from '../../languages/registry.ts';
import { textOf } from '../../languages/sources.ts';
import { InputError, type Location } from '../../model/errors.ts';
import type { Exercise } from '../../model/exercise.ts';
import type { SubmittedFile } from '../../model/submission.ts';
import type { TestFile } from '../../model/tests.ts';
import { folderOf, stemOf } from '../../text/paths.ts';
import type { Disk } from '../disk.ts';
import { namesData } from './names-data.ts';

export interface Gathered {
  readonly file: TestFile;
  /** The name that the submission's file should have. */
  readonly module: string | undefined;
  readonly packages: readonly string[];
  /** What it imports that is nowhere to be found, and so is the students' or a package. */
  readonly absent: readonly TestImport[];
}

export interface Place extends Pick<Exercise, 'module' | 'references' | 'provided'> {
  /** The folder that stands for the submission's. */
  readonly root: string;
  readonly disk: Disk;
  readonly runsSkipped: boolean;
}

const exercisesOwn = /^(provided|starter(\.[\w-]+)?)\/|^(exercise|verify)\.ya?ml$/;
const helperName =
  /^(conftest|helpers?|utils?|support|common|data|__mocks__)$|(^|[-_.])(tests?|testing|spec|fixtures?|solutions?|reference|(auto)?grader)([-_.]|$)|^test|Test/;

export function gatherTestFile(entry: string, place: Place, namedAt?: Location): Gathered {
  const { root, disk, runsSkipped } = place;
  const path = join(root, entry);
  const language = languageOf(entry);
  const reader = language && familyOf(language).tests;
  if (!language || !reader)
    throw new InputError(`${path} is no test file that redink runs.`, namedAt);
  const exists = (name: string): boolean =>
    existsSync(join(root, name)) && statSync(join(root, name)).isFile();
  const read = (name: string): SubmittedFile =>
    adapted({ path: name, bytes: disk.bytes(join(root, name), namedAt) }, reader);
  const isProvided = ({ paths }: TestImport): boolean =>
    place.provided.some((file) => paths.includes(file.path));
  const importsOf = (file: SubmittedFile): TestImport[] =>
    languageOf(file.path) ? reader.outline(file).imports.filter((each) => !isProvided(each)) : [];

  const settings = [folderOf(entry), ''].flatMap((folder) =>
    reader.settings.map((name) => folder + name),
  );
  const files = [...new Set([entry, ...settings.filter(exists)])].map(read);
  const isHelper = (each: TestImport, found: string): boolean =>
    helperName.test(each.name) || (folderOf(entry) !== '' && found.startsWith(folderOf(entry)));
  const subjectIn = (all: readonly TestImport[]): TestImport | undefined =>
    subjectOf(all, entry, place.module, (each) => each.paths.find(exists), isHelper);
  const named = subjectIn(files.flatMap(importsOf));
  const imports: TestImport[] = [];
  for (const file of files) {
    for (const each of importsOf(file)) {
      imports.push(each);
      const found = each.paths.find(exists);
      const isNew = found && each.name !== named?.name && !files.some(({ path }) => path === found);
      if (isNew && isHelper(each, found) && !isStudents(found, place)) files.push(read(found));
    }
  }

  const subject = named ?? subjectIn(imports);
  const others = imports.filter(({ name }) => name !== subject?.name);
  const spare = new Set(others.flatMap(({ paths }) => paths.find(exists) ?? []));
  // Without a name to go by, all modules beside the file may be the solution.
  const isSure = place.module !== undefined || (subject && isNamedFor(entry, subject));
  // Students' code opens what a solution does.
  const solutions = [
    ...place.references.flatMap((each) => each.files),
    ...(subject?.paths.filter(exists).slice(0, 1).map(read) ?? []),
  ];
  const data = dataFor(files, solutions, folderOf(entry), place).filter(
    ({ path }) => !settings.includes(path),
  );
  return {
    file: {
      ...{ path, entry, language, runsSkipped, files: [...files, ...data] },
      framework: reader.outline(files[0] as SubmittedFile).framework,
      specifier: subject?.specifier ?? place.module,
      subjects: imports.flatMap(({ name, names }) => (name === subject?.name ? names : [])),
      spare: [...spare]
        .filter((name) => !files.some(({ path }) => path === name) && !isStudents(name, place))
        .filter((name) => !place.references.some((each) => each.entry === name))
        .filter(() => isSure || !subject?.paths.some(exists))
        .map(read),
    },
    module: subject?.name,
    packages: files.flatMap((file) => (languageOf(file.path) ? reader.outline(file).packages : [])),
    absent: others.filter(({ isDoubtful }) => !isDoubtful),
  };
}

function dataFor(
  tests: readonly SubmittedFile[],
  solutions: readonly SubmittedFile[],
  testFolder: string,
  { root, disk }: Place,
): SubmittedFile[] {
  const codeOf = (files: readonly SubmittedFile[]): string =>
    files.flatMap((file) => (languageOf(file.path) ? textOf(file) : [])).join('\n');
  const [code, solution] = [codeOf(tests), codeOf(solutions)];
  const isWanted = (path: string): boolean =>
    namesData(code, path) ||
    (path.startsWith(testFolder) && namesData(code, path.slice(testFolder.length))) ||
    ['"', "'"].some((quote) => solution.includes(quote + path + quote));
  return disk.data(root, 4, (path) => !exercisesOwn.test(path) && isWanted(path));
}

function adapted(file: SubmittedFile, reader: TestReader): SubmittedFile {
  if (!languageOf(file.path)) return file;
  return { ...file, bytes: new TextEncoder().encode(reader.adapted(textOf(file))) };
}

/** A module of a solution that has several. */
function isStudents(path: string, { references }: Place): boolean {
  return references.some(({ entry, files }) =>
    files.some((each) => each.path === path && path !== entry),
  );
}

function fold(name: string): string {
  return name.toLowerCase().replace(/[-_.]/g, '');
}

function isNamedFor(entry: string, { name }: TestImport): boolean {
  return fold(stemOf(entry).replace(/^tests?[-_]?|[-_.]?(tests?|spec)$/i, '')) === fold(name);
}

/** The exercise's module; else the import that the file is named for; else the one most used. */
function subjectOf(
  imports: readonly TestImport[],
  entry: string,
  module: string | undefined,
  fileOf: (each: TestImport) => string | undefined,
  isHelper: (each: TestImport, found: string) => boolean,
): TestImport | undefined {
  const sure = imports.filter((each) => !each.isDoubtful || fileOf(each));
  // The module `bingo_card` is the class `BingoCard`.
  const spelt = (name: string): string => (familyOfFile(entry)?.isLinked ? fold(name) : name);
  const isNamed = (each: TestImport): boolean =>
    module === undefined ? isNamedFor(entry, each) : spelt(each.name) === spelt(module);
  // In `from shop import cart`, it is a module only if it is used as one.
  const mayBeModule = ({ specifier, name, names }: TestImport): boolean =>
    specifier === name || (names.length > 0 && name === name.toLowerCase());
  const named = sure.find(isNamed) ?? imports.filter(mayBeModule).find(isNamed);
  if (named || module !== undefined) return named;
  const byUse = sure.toSorted((one, other) => other.names.length - one.names.length);
  return (
    byUse.find((each) => !fileOf(each)) ?? byUse.find((each) => !isHelper(each, fileOf(each) ?? ''))
  );
}
