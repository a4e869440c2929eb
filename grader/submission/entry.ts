import { familyOfFile } from '../languages/families.ts';
import { linksOf, mayImport, reachableSources } from '../languages/imports.ts';
import { simpleName } from '../languages/linker.ts';
import {
  allLanguages,
  isCompiled,
  isEntryIn,
  isHeader,
  languageOf,
  languageTable,
  namesOfEntry,
  usualLanguages,
} from '../languages/registry.ts';
import { notebookProblem, parsedPart } from '../languages/sources.ts';
import { isProgram } from '../model/check.ts';
import type { Exercise } from '../model/exercise.ts';
import { say, type Message } from '../model/message.ts';
import type { Program, Submission, SubmittedFile } from '../model/submission.ts';
import { matchesGlob } from '../text/glob.ts';
import { remember } from '../text/memoize.ts';
import { folderOf, nameOf, stemOf } from '../text/paths.ts';
import { wordsOf } from '../text/words.ts';
import { providesMain, takenBy } from './given-code.ts';
import { codeOf, workedOn } from './starters.ts';

const sideFile = /^(\.|test_)|[._](test|spec|config)\.\w+$|^(Test[A-Z].*|.*Test(s|er)?)\.java$/;
/** Each of them is graded, and listed in a message. */
export const mostEntries = 8;
/** Comparing files with each other takes cubic time. */
const mostCompared = 100;
const usualNames = ['main', 'index', '__main__'];
const toolFiles = allLanguages.flatMap((each) => languageTable[each].toolFiles ?? []);

/**
 * The files that could be the solution, the likeliest first, by the rule in docs/students.md.
 * `subjects` are the names that the checks expect it to define.
 */
export function possibleEntries(
  submission: Submission,
  exercise: Exercise,
  subjects: () => ReadonlySet<string>,
): Program[] | { readonly unclear: Message } {
  const { files, entry, candidates } = submission;
  const { languages = usualLanguages } = exercise;
  const accepts = ({ path }: SubmittedFile): boolean => isEntryIn(path, languages);
  const given = [...exercise.provided, ...exercise.testFiles.flatMap((each) => each.files)];
  const isProvided = ({ path }: SubmittedFile): boolean =>
    given.some((file) => `/${path}`.endsWith(`/${file.path}`));
  const sources = files.filter(
    (file) =>
      accepts(file) &&
      !isProvided(file) &&
      !whyUnread(file) &&
      (entry ?? file.path) === file.path &&
      (candidates?.includes(file.path) ?? true),
  );
  if (sources.length === 0) {
    const unread = files.filter(accepts).map(whyUnread).find(Boolean);
    if (unread) return { unclear: unread };
    const replaced = files.filter((file) => accepts(file) && isProvided(file));
    if (replaced.length > 0)
      return { unclear: say('note.only-provided', { files: listed(replaced) }) };
    const names = languages.map((language) => languageTable[language].name);
    if (files.length === 0) return { unclear: say('note.no-files', { languages: names }) };
    const other = files.find(({ path }) => isEntryIn(path, allLanguages));
    const language = other && languageOf(other.path);
    if (language && languageTable[language].needsCompiler) {
      const values = { file: other.path, language: languageTable[language].name, languages: names };
      return { unclear: say('note.other-language', values) };
    }
    return { unclear: say('note.no-source', { languages: names, files: listed(files) }) };
  }
  const headers = files.filter(({ path }) => isHeader(path));
  const left = narrowed(workedOn(sources, exercise.starters), headers, exercise, subjects);
  if (left.length > mostEntries)
    return { unclear: say('note.unclear-entry', { files: listed(left) }) };
  const rank = (file: SubmittedFile): number =>
    2 * depthOf(file) - Number(usualNames.includes(stemOf(file.path)));
  return left
    .toSorted((one, other) => rank(one) - rank(other))
    .flatMap((file) => programOf(file, files) ?? []);
}

/** The files that the rule would pick without those that it did pick, and their helpers. */
export function passedOver(
  picked: readonly Program[],
  submission: Submission,
  exercise: Exercise,
  subjects: () => ReadonlySet<string>,
): Program[] {
  const used = picked.flatMap((program) => reachableSources(program));
  const candidates = submission.files
    .filter((file) => !isSideFile(file) && !used.includes(file))
    .map(({ path }) => path)
    .filter((path) => submission.candidates?.includes(path) ?? true);
  const next = possibleEntries({ ...submission, candidates }, exercise, subjects);
  return 'unclear' in next ? [] : next;
}

/** For a notebook that cannot be run. */
export function whyUnread(file: SubmittedFile): Message | undefined {
  const problem = notebookProblem(file);
  return problem && say('notebook.unread', { file: file.path, problem });
}

export function programOf(
  { path }: SubmittedFile,
  files: readonly SubmittedFile[],
): Program | undefined {
  const language = languageOf(path);
  return language && { files, entry: path, language };
}

type Files = readonly SubmittedFile[];

/** A test that would leave nothing is passed over. */
function keep(files: Files, test: (file: SubmittedFile) => boolean): Files {
  const kept = files.length > 1 ? files.filter(test) : [];
  return kept.length > 0 ? kept : files;
}

/** A test, or the settings of a tool. */
export function isSideFile({ path }: SubmittedFile): boolean {
  return sideFile.test(nameOf(path)) || toolFiles.includes(nameOf(path));
}

function depthOf({ path }: SubmittedFile): number {
  return path.split('/').length;
}

function narrowed(
  sources: Files,
  headers: Files,
  exercise: Exercise,
  subjects: () => ReadonlySet<string>,
): Files {
  const fold = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '');
  const hasName = (name: string | undefined) => (file: SubmittedFile) =>
    name !== undefined && fold(stemOf(file.path)) === fold(name);
  const { own, isReadable, loads, offered } = contentsOf(
    [...sources, ...headers],
    exercise,
    subjects,
  );
  const covers = (one: SubmittedFile, other: SubmittedFile): boolean =>
    offered(other).every((name) => offered(one).includes(name));
  const exceeds = (one: SubmittedFile, other: SubmittedFile): boolean =>
    isReadable(one) && covers(one, other) && !covers(other, one);
  // A file that only tries another one out is not the solution, unless a program is asked for.
  const isDemo = (file: SubmittedFile, among: Files): boolean =>
    !exercise.checks.some(isProgram) &&
    own(file).length === 0 &&
    among.some(
      (other) => own(other).length > 0 && loads(file).includes(other) && covers(other, file),
    );
  function fullest(files: Files): Files {
    const whole = keep(files, (file) => !files.some((other) => exceeds(other, file)));
    const work = keep(whole, (file) => !isDemo(file, whole));
    return keep(work, (file) => !work.some((other) => other !== file && mayImport(other, file)));
  }

  const canStart = (file: SubmittedFile): boolean =>
    !exercise.checks.some(isProgram) ||
    providesMain(exercise, familyOfFile(file.path)) ||
    (linksOf(file)?.hasMain ?? true);
  const hasClass = (name: string | undefined) => (file: SubmittedFile) =>
    !!linksOf(file)?.provides.some((each) => fold(simpleName(each)) === fold(name ?? ''));

  const written = keep(
    keep(sources, (file) => codeOf(file) !== ''),
    canStart,
  );
  let left = keep(written, (file) => !isSideFile(file) || hasName(exercise.module)(file));
  const sides = written.filter((file) => !left.includes(file));
  if (left.length > mostCompared) left = keep(left, hasName(exercise.module));
  if (left.length > mostCompared) return left;
  left = keep(left, ({ path }) => !isCompiled(path, left));
  const useful = (left = keep(left, (file) => offered(file).length > 0));
  for (const check of exercise.checks)
    if ('name' in check && check.name)
      left = keep(left, ({ path }) =>
        namesOfEntry(path).some((each) => matchesGlob(check.name ?? '', each)),
      );
  const references = exercise.references.map(({ entry }) => stemOf(entry));
  const names = [exercise.module, ...references, exercise.name];
  for (const name of names) left = keep(left, hasName(name));
  for (const name of names)
    left = keep(
      left,
      (file) => !linksOf(file) || !left.some(hasClass(name)) || hasClass(name)(file),
    );
  const named = fullest(left);

  // A name alone does not decide against a file that has more, or that is no copy kept beside it.
  const rivals = (file: SubmittedFile, other: SubmittedFile): boolean => {
    const isApart =
      depthOf(file) < depthOf(other) ||
      // The `main` of a class that `Main` uses may only try that class out.
      (!!linksOf(file) && hasName('main')(file) && loads(file).includes(other)) ||
      (own(file).length > 0 &&
        (!file.path.startsWith(folderOf(other.path)) || loads(file).includes(other)));
    return !covers(other, file) || (covers(file, other) && isApart && !loads(other).includes(file));
  };
  const unnamed = useful.filter((file) => !left.includes(file) && !isDemo(file, useful));
  const others = fullest(unnamed.filter((file) => named.every((other) => rivals(file, other))));
  const isHelper = (file: SubmittedFile): boolean =>
    others.some((other) => exceeds(other, file) && loads(other).includes(file));
  const isMisnamed = (file: SubmittedFile): boolean =>
    [...named, ...others].every(
      (other) =>
        own(file).some((name) => !offered(other).includes(name)) && !loads(file).includes(other),
    );
  return [...named.filter((file) => !isHelper(file)), ...others, ...sides.filter(isMisnamed)];
}

/** What files have of the names that the checks use. Each is parsed when first asked about. */
function contentsOf(sources: Files, exercise: Exercise, subjects: () => ReadonlySet<string>) {
  const defined = new Map<SubmittedFile, { names: string[]; isReadable: boolean }>();
  const loaded = new Map<SubmittedFile, Files>();
  const read = (file: SubmittedFile) =>
    remember(defined, file, () => {
      const family = familyOfFile(file.path);
      const found = family?.definitions(file);
      const taken = takenBy(exercise, family);
      const names = (found ?? wordsOf(parsedPart(file))).filter(
        (name) => subjects().has(name) || taken.includes(name),
      );
      return { names, isReadable: found !== undefined };
    });
  const own = (file: SubmittedFile): string[] => read(file).names;
  const loads = (file: SubmittedFile): Files =>
    remember(loaded, file, () => {
      const program = programOf(file, sources);
      return program ? reachableSources(program) : [];
    });
  return {
    own,
    loads,
    isReadable: (file: SubmittedFile): boolean => read(file).isReadable,
    offered: (file: SubmittedFile): string[] => [...new Set(loads(file).flatMap(own))],
  };
}

export function listed(files: readonly SubmittedFile[]): string | Message {
  const items = files
    .slice(0, mostEntries)
    .map(({ path }) => path)
    .join(', ');
  return files.length > mostEntries
    ? say('list.more', { items, count: files.length - mostEntries })
    : items;
}
