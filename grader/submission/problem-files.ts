// Which files of a hand-in are for which problem, by the rule in docs/assignments.md.
import { familyOfFile } from '../languages/families.ts';
import { mayImport } from '../languages/imports.ts';
import { isEntryIn, isCompiled, languageOf } from '../languages/registry.ts';
import { parsedPart } from '../languages/sources.ts';
import { isProgram } from '../model/check.ts';
import type { Exercise } from '../model/exercise.ts';
import type { Submission, SubmittedFile } from '../model/submission.ts';
import { matchesGlob } from '../text/glob.ts';
import { nameOf, stemOf } from '../text/paths.ts';
import { wordsOf } from '../text/words.ts';
import { isSideFile, whyUnread } from './entry.ts';
import { codeOf, isUntouched } from './starters.ts';

type Files = readonly SubmittedFile[];
type Subjects = (problem: Exercise) => ReadonlySet<string>;

export interface Share {
  /** The files that are this problem's, by their names or by what they define. */
  readonly own: Files;
  /** Whether any of those is more than was handed out. */
  readonly isBegun: boolean;
  /** Files that could be for any of several problems. Only running them can tell. */
  readonly doubtful: Files;
  /** For a whole program: other problems' files that have no problem's name, and may hold it too. */
  readonly mixed: Files;
  /** Files that may be for it and cannot be graded, such as a document with its name. */
  readonly unfit: Files;
}

interface Claim {
  readonly file: SubmittedFile;
  readonly owners: readonly Exercise[];
  /** The problems that it also solves, where they have no file of their own. */
  readonly guests?: readonly Exercise[];
  /** The whole programs that it may hold as well. */
  readonly programs?: readonly Exercise[];
  readonly isDoubtful?: boolean;
}

/** Many an author's reference has one of these names, which tell nothing. */
const plainName =
  /^(main|index|app|program|sol(utions?)?|ref(erence)?|answers?|submission|student)$/i;
/** Comparing files with each other takes quadratic time. */
const mostCompared = 200;

/** The name, without its extension, by which a file is known as this problem's. */
export function usualStem({ module, name }: Pick<Exercise, 'module' | 'name'>): string {
  return module && !plainName.test(module) ? module : name.replace(/[^\p{L}\p{N}]+/gu, '_');
}

/** `subjects` are the names that a problem's checks expect its file to define. */
export function shareOut(
  { files, entry }: Submission,
  problems: readonly Exercise[],
  subjects: Subjects,
): (problem: Exercise) => Share {
  const handed = files.filter(({ path }) => (entry ?? path) === path);
  const sources = handed.filter(({ path }) => languageOf(path) && !isCompiled(path, files));
  const claims = sources.map((file) => claimOf(file, problems, subjects));
  const given = problems.flatMap((problem) => [...problem.starters, ...laidBeside(problem)]);
  const isWork = (file: SubmittedFile): boolean =>
    !!whyUnread(file) || (codeOf(file) !== '' && !isUntouched(file, given));
  const isHelper = (file: SubmittedFile): boolean =>
    sources.length <= mostCompared &&
    sources.some((other) => !isSideFile(other) && mayImport(other, file));

  return (problem) => {
    const where = (test: (claim: Claim) => boolean | undefined): Files =>
      claims.flatMap((claim) => (test(claim) ? claim.file : []));
    const owned = where(({ owners, isDoubtful }) => !isDoubtful && owners.includes(problem));
    const atHome = owned.filter((file) =>
      problems.every((other) => other === problem || !liesIn(file, other)),
    );
    const shared = where(({ guests }) => guests?.includes(problem));
    const begun = [atHome, owned, shared].find((some) => some.some(isWork));
    return {
      own: begun ?? owned,
      isBegun: begun !== undefined,
      doubtful: where(({ owners, isDoubtful }) => isDoubtful && owners.includes(problem)).filter(
        (file) => isWork(file) && !isSideFile(file) && !isHelper(file),
      ),
      mixed: where(({ programs }) => programs?.includes(problem)).filter(isWork),
      unfit: handed.filter(
        (file) =>
          (!!whyUnread(file) && claims.some((each) => each.file === file && each.isDoubtful)) ||
          (!accepts(problem, file) &&
            !given.some((each) => nameOf(each.path) === nameOf(file.path)) &&
            [problem.name, usualStem(problem)].map(spelled).includes(spelled(firstStem(file)))),
      ),
    };
  };
}

function claimOf(file: SubmittedFile, problems: readonly Exercise[], subjects: Subjects): Claim {
  const able = problems.filter((problem) => accepts(problem, file));
  const named = best(
    problems,
    (problem) => 2 * nameFit(file, problem) + Number(liesIn(file, problem)),
  );
  const parsed = familyOfFile(file.path)?.definitions(file);
  // Of a file that does not parse, only its words are known, and those may be calls or imports.
  const words = parsed ?? (named.length === 1 ? [] : wordsOf(parsedPart(file)));
  const defined = new Set(isSideFile(file) && named.length === 0 ? [] : words);
  const solved = (problem: Exercise): string[] =>
    [...subjects(problem)].filter((name) => defined.has(name));
  const solving = able.filter((problem) => solved(problem).length > 0);
  const isOwnTo = (problem: Exercise, others: readonly Exercise[]): boolean =>
    solved(problem).some((name) =>
      others.every((other) => other === problem || !subjects(other).has(name)),
    );
  const needsNames = (problem: Exercise): boolean =>
    subjects(problem).size > 0 && !problem.checks.some(isProgram);

  const [only] = named;
  if (only && named.length === 1) {
    const guests = solving.filter((problem) => problem !== only && isOwnTo(problem, named));
    const isMisnamed = guests.length > 0 && needsNames(only) && solved(only).length === 0;
    return { file, owners: isMisnamed || !able.includes(only) ? [] : named, guests };
  }
  const open = able.filter((problem) => named.length === 0 || named.includes(problem));
  const rivals = solving.filter((problem) => open.includes(problem));
  const sure = rivals.filter((problem) => isOwnTo(problem, rivals));
  const isWhole = (problem: Exercise): boolean => solved(problem).length === subjects(problem).size;
  if (sure.length > 0) {
    const guests = solving.filter((problem) => isOwnTo(problem, sure) || isWhole(problem));
    const programs = open.filter((problem) => problem.checks.some(isProgram));
    return { file, owners: sure, guests, programs };
  }
  const owners = rivals.length > 0 ? rivals : open.filter((problem) => !needsNames(problem));
  return { file, owners, isDoubtful: true };
}

function best<Item>(items: readonly Item[], fit: (item: Item) => number): Item[] {
  const fits = items.map(fit);
  return items.filter((_, index) => fits[index] === Math.max(1, ...fits));
}

/** The length of the problem's name that stands in the file's, so that `sum2` goes before `sum`. */
function nameFit(file: SubmittedFile, problem: Exercise): number {
  const stem = spelled(stemOf(file.path));
  const usual = [problem.name, usualStem(problem)].map(spelled);
  const others = [
    ...problem.references.map(({ entry }) => entry),
    ...problem.starters.map(({ path }) => path),
  ]
    .filter((path) => languageOf(path) && !plainName.test(stemOf(path)))
    .map((path) => spelled(stemOf(path)));
  const unspaced = (name: string): string => name.replaceAll(' ', '');
  if ([...usual, ...others].map(unspaced).includes(unspaced(stem))) return stem.length + 1;
  if (isSideFile(file)) return 0;
  const isAskedFor = problem.checks.some(
    (check) =>
      'name' in check &&
      /[\p{L}\p{N}]/u.test(stemOf(check.name ?? '')) &&
      matchesGlob(check.name ?? '', file.path),
  );
  const within = usual.filter((name) => ` ${stem} `.includes(` ${name} `));
  return Math.max(Number(isAskedFor), ...within.map((name) => name.length));
}

function liesIn({ path }: SubmittedFile, { name }: Exercise): boolean {
  return path.split('/').slice(0, -1).map(spelled).includes(spelled(name));
}

/** `JaneTemps-2` is `jane temps 2`. */
function spelled(name: string): string {
  const parts = name
    .normalize('NFC')
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .match(/\p{L}+|\p{N}+/gu);
  return (parts ?? [name]).join(' ').toLowerCase();
}

/** Also of `temps.py.txt`. */
function firstStem({ path }: SubmittedFile): string {
  return languageOf(stemOf(path)) ? stemOf(stemOf(path)) : stemOf(path);
}

function laidBeside({ provided, testFiles }: Exercise): Files {
  return [...provided, ...testFiles.flatMap(({ files }) => files)];
}

function accepts(problem: Exercise, { path }: SubmittedFile): boolean {
  return (
    isEntryIn(path, problem.languages) &&
    !laidBeside(problem).some((file) => `/${path}`.endsWith(`/${file.path}`))
  );
}
