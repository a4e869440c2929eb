// The table of languages. It is plain data, so that any page can hold it.
import type { Exercise } from '../model/exercise.ts';
import type { Language } from '../model/results.ts';
import { stemOf } from '../text/paths.ts';
import { shellWord } from '../text/shell.ts';

/** Languages that share an interpreter, and can import each other. See families.ts. */
export type FamilyId = 'cpython' | 'node' | 'jvm' | 'gcc';

interface LanguageRow {
  readonly name: string;
  readonly family: FamilyId;
  /** The usual one is first. */
  readonly extensions: readonly [string, ...string[]];
  /** Endings of its files that others include, and that are never the entry file. */
  readonly headers?: readonly string[];
  /** Endings of its files that are not run: declarations, and syntax that is not supported. */
  readonly unrun?: readonly string[];
  /** Endings of what its interpreter or compiler leaves behind. */
  readonly bytecode?: readonly string[];
  /** Files that set up a tool, and are no solution. */
  readonly toolFiles?: readonly string[];
  /** A file of that language and the same name, beside one of this, is a compiler's output. */
  readonly compilesTo?: Language;
  /** Few machines have its compiler, so an exercise takes it only where it says so. */
  readonly needsCompiler?: boolean;
  readonly comment: string;
  readonly indent: number;
  /** How a student runs a program. `{}` stands for its file, where that does not simply follow. */
  readonly command: string;
}

export const languageTable: Readonly<Record<Language, LanguageRow>> = {
  python: {
    name: 'Python',
    family: 'cpython',
    extensions: ['py', 'pyw', 'ipynb'],
    bytecode: ['pyc'],
    toolFiles: ['conftest.py', 'setup.py'],
    comment: '#',
    indent: 4,
    command: 'python3',
  },
  typescript: {
    name: 'TypeScript',
    family: 'node',
    extensions: ['ts', 'mts', 'cts'],
    unrun: ['d.ts', 'd.mts', 'd.cts', 'tsx'],
    compilesTo: 'javascript',
    comment: '//',
    indent: 2,
    command: 'npx tsx',
  },
  javascript: {
    name: 'JavaScript',
    family: 'node',
    extensions: ['js', 'mjs', 'cjs'],
    unrun: ['jsx'],
    comment: '//',
    indent: 2,
    command: 'node',
  },
  java: {
    name: 'Java',
    family: 'jvm',
    extensions: ['java'],
    bytecode: ['class'],
    toolFiles: ['module-info.java', 'package-info.java'],
    needsCompiler: true,
    comment: '//',
    indent: 4,
    command: 'java',
  },
  c: {
    name: 'C',
    family: 'gcc',
    extensions: ['c'],
    headers: ['h'],
    bytecode: ['o', 'gch'],
    needsCompiler: true,
    comment: '//',
    indent: 4,
    command: 'gcc {} -lm && ./a.out',
  },
  cpp: {
    name: 'C++',
    family: 'gcc',
    extensions: ['cpp', 'cc', 'cxx', 'c++'],
    headers: ['hpp', 'hh', 'hxx', 'tpp'],
    needsCompiler: true,
    comment: '//',
    indent: 4,
    command: 'g++ {} && ./a.out',
  },
};

export const allLanguages = Object.keys(languageTable) as [Language, ...Language[]];

/** What an exercise takes that names none. */
export const usualLanguages = allLanguages.filter((each) => !languageTable[each].needsCompiler);

export function isCompiledFamily(id: FamilyId): boolean {
  return !usualLanguages.some((each) => languageTable[each].family === id);
}

/** For an assignment, those that any of its problems takes. */
export function languagesOf({ languages, problems }: Exercise): readonly Language[] {
  return problems ? [...new Set(problems.flatMap(languagesOf))] : (languages ?? usualLanguages);
}

/** The language of the judges that exercise.yaml names. */
export const judgeLanguage: Language = 'python';

function endingsOf(language: Language): string[] {
  const { extensions, headers = [] } = languageTable[language];
  return [...extensions, ...headers];
}

export const sourceExtensions = allLanguages.flatMap(endingsOf);

/** For a regular expression that matches any of them. */
export const sourceExtensionPattern = sourceExtensions.join('|').replaceAll('+', '\\+');

const unrunEndings = allLanguages.flatMap((each) => languageTable[each].unrun ?? []);

function endsIn(path: string, endings: readonly string[]): boolean {
  const lower = path.toLowerCase();
  return endings.some((ending) => lower.endsWith(`.${ending}`));
}

export function languageOf(path: string): Language | undefined {
  if (endsIn(path, unrunEndings)) return undefined;
  return allLanguages.find((language) => endsIn(path, endingsOf(language)));
}

export function isHeader(path: string): boolean {
  return allLanguages.some((language) => endsIn(path, languageTable[language].headers ?? []));
}

/** Whether the file may be the solution of an exercise that takes these languages. */
export function isEntryIn(path: string, languages: readonly Language[] = usualLanguages): boolean {
  return !isHeader(path) && languages.some((language) => language === languageOf(path));
}

/** Code of any kind, also where it cannot be run. A compiled language that is not `taken` is data. */
export function isSource(path: string, taken: readonly Language[] = allLanguages): boolean {
  const language = languageOf(path);
  const { family, needsCompiler } = language ? languageTable[language] : {};
  if (needsCompiler) return taken.some((each) => languageTable[each].family === family);
  return endsIn(path, sourceExtensions) || endsIn(path, unrunEndings);
}

export const notebookLanguage: Language = 'python';

export function isNotebook(path: string): boolean {
  return endsIn(path, ['ipynb']);
}

/** A notebook may stand for the plain file of its name. */
export function namesOfEntry(path: string): string[] {
  return isNotebook(path)
    ? [path, path.replace(/\w+$/, languageTable.python.extensions[0])]
    : [path];
}

/** How a student runs this file as a program. */
export function commandOf(language: Language, path: string, ...more: string[]): string {
  const command = isNotebook(path) ? 'ipython' : languageTable[language].command;
  return (command.includes('{}') ? command : `${command} {}`).replace('{}', () =>
    [path, ...more].map((each) => shellWord(each)).join(' '),
  );
}

export function isBytecode(path: string): boolean {
  return allLanguages.some((language) => endsIn(path, languageTable[language].bytecode ?? []));
}

export function fileNameIn(language: Language, stem: string): string {
  return `${stem}.${languageTable[language].extensions[0]}`;
}

/** Whether a compiler made this file from one of the others. */
export function isCompiled(path: string, others: readonly { readonly path: string }[]): boolean {
  return others.some((other) => {
    const language = languageOf(other.path);
    const target = language && languageTable[language].compilesTo;
    return target && target === languageOf(path) && stemOf(other.path) === stemOf(path);
  });
}

/** As a choice: "a, b or c". */
export function nameLanguages(languages: readonly Language[]): string {
  const names = languages.map((language) => languageTable[language].name);
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names);
}
