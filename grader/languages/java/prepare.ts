import type { Exercise } from '../../model/exercise.ts';
import type { SubmittedFile } from '../../model/submission.ts';
import type { Prepared } from '../../runner/prepared.ts';
import type { WireFile } from '../../runner/protocol.ts';
import { folderOf, nameOf, stemOf } from '../../text/paths.ts';
import { wordsOf } from '../../text/words.ts';
import { compile } from '../compiled/compile.ts';
import type { Platform, Runnable } from '../family.ts';
import { languageOf, languageTable } from '../registry.ts';
import { pathsBeside, rawFile, textOf, wireFile } from '../sources.ts';
import type { JavaOpenRequest } from './opening.ts';

export async function prepareJava(
  program: Runnable,
  exercise: Exercise,
  platform: Platform,
): Promise<Prepared> {
  const interpreter = await platform.interpreter('jvm', exercise.limits);
  const { entry } = program;
  const { tests, own, given } = sourcesOf(program, exercise);
  const code = [...new Set([...own, ...given])];
  const jars = (exercise.java?.jars ?? []).map(rawFile);
  const sources = [...tests, ...code].map((file) => wireFile(file));
  const more = { jars, tests: tests.map(({ path }) => path) };
  const { built, parts, watched } = await compile(program, sources, exercise, interpreter, more);

  const paths = (files: readonly SubmittedFile[]): string[] => files.map(({ path }) => path);
  const mentions = (pattern: RegExp): boolean =>
    [...own, ...given].some((file) => pattern.test(textOf(file)));
  const drivers = given.filter((file) => drives(file, own));
  const opening: JavaOpenRequest = {
    ...{ op: 'open', entry, outputLimit: exercise.limits.output },
    files: inWorkingFolder(program),
    ...{ classes: built.files, leftOut: built.leftOut, tests: built.tests, jars },
    sources: paths(code),
    mains: paths([...drivers, ...code]),
    name: (exercise.module ?? exercise.name).replace(/[\W_]/g, ''),
    seedsItself: mentions(/Random\s*\(\s*[^\d)\s]|\bsetSeed\b/),
  };
  return {
    ...parts,
    interpreter: interpreter.name,
    launch: interpreter.launch,
    opening,
    signatures: built.signatures,
    watching: async () => ({ classes: await watched() }),
    slowToRestart: true,
    noticesPipe: mentions(/\.(ready|available)\s*\(/),
    efforts: { start: 500 },
  };
}

/** `own` starts with the entry file. Of two sources with one class, the compiler takes the first. */
function sourcesOf({ files, sources, entry }: Runnable, { provided, testFiles }: Exercise) {
  const isCode = ({ path }: SubmittedFile): boolean =>
    languageOf(path) === 'java' && !languageTable.java.toolFiles?.includes(nameOf(path));
  const among = (laid: readonly SubmittedFile[]): SubmittedFile[] => {
    const paths = pathsBeside(entry, laid);
    return files.filter((file) => file.path !== entry && isCode(file) && paths.has(file.path));
  };
  const [tests, given] = [among(testFiles.flatMap((each) => each.files)), among(provided)];
  const isOwn = (file: SubmittedFile): boolean =>
    isCode(file) && !tests.includes(file) && !given.includes(file);
  return {
    tests,
    given,
    own: sources.filter((file) => file.path === entry || isOwn(file)),
  };
}

/** Whether a provided source has the `main` that calls the student's classes, and is no library. */
function drives(file: SubmittedFile, own: readonly SubmittedFile[]): boolean {
  const text = textOf(file);
  const words = new Set(wordsOf(text.replace(/\/\*[^]*?\*\/|\/\/.*/g, '')));
  return /\bvoid\s+main\b/.test(text) && own.some(({ path }) => words.has(stemOf(nameOf(path))));
}

/** A terminal runs a program beside its source, and an IDE at the project's top. This serves both. */
function inWorkingFolder({ files, entry }: Runnable): WireFile[] {
  const folder = folderOf(entry);
  const beside = files.flatMap((file) =>
    file.path.startsWith(folder) ? { ...file, path: file.path.slice(folder.length) } : [],
  );
  const topOf = ({ path }: SubmittedFile): string => path.replace(/\/.*/s, '');
  const taken = new Set(beside.map(topOf));
  return [...beside, ...files.filter((file) => !taken.has(topOf(file)))].map(rawFile);
}
