import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { familyOf, familyOfFile } from '../languages/families.ts';
import { linksOf, reachableSources } from '../languages/imports.ts';
import { allLanguages, languageOf, nameLanguages } from '../languages/registry.ts';
import { notebookProblem, textOf } from '../languages/sources.ts';
import { InputError, type Location } from '../model/errors.ts';
import { formatBytes, megabyte } from '../model/limits.ts';
import { worded } from '../model/message.ts';
import type { AuthorsProgram, SubmittedFile } from '../model/submission.ts';
import { decodeText } from '../text/decode.ts';
import { keptImports } from './compile-cache.ts';

export const largestFile = 32 * megabyte;
/** An editor's backup of a starter may still hold the solution that it was cut from. */
const junk = /^(\.|node_modules$|__pycache__$|__MACOSX$|#.*#$)|(~|\.\w+\.(bak|orig|save|swp))$/;

/** Reads an author's files, and keeps a list of them. */
export class Disk {
  readonly read = new Set<string>();

  /** `namedAt` is the place that names the file. */
  bytes(path: string, namedAt?: Location): Uint8Array {
    const bytes = readLimited(path, namedAt);
    this.read.add(resolve(path));
    return bytes;
  }

  text(path: string, namedAt?: Location): string {
    return decodeText(this.bytes(path, namedAt));
  }

  /** All files under a folder; none where it does not exist. */
  folder(path: string): SubmittedFile[] {
    return listFiles(path).map((name) => ({ path: name, bytes: this.bytes(join(path, name)) }));
  }

  /** The files that are no code, lie beside a program or a folder below it, and that it names. */
  namedData({ path, files }: AuthorsProgram): SubmittedFile[] {
    const code = files.map(textOf).join('\n');
    return this.data(dirname(path), 2, (name) =>
      name.split('/').every((part) => code.includes(part)),
    );
  }

  /** The files in a folder that are no code, and are wanted. */
  data(folder: string, depth: number, isWanted: (name: string) => boolean): SubmittedFile[] {
    return listFiles(folder, depth)
      .filter((name) => !languageOf(name) && isWanted(name))
      .map((name) => ({ path: name, bytes: this.bytes(join(folder, name)) }));
  }

  /** A source file, with the modules beside it that it imports and, if asked, the other files. */
  program(path: string, namedAt?: Location, { withData = false } = {}): AuthorsProgram {
    const language = languageOf(path);
    if (!language)
      throw new InputError(`${path} is not a ${nameLanguages(allLanguages)} file.`, namedAt);
    const [folder, entry] = [dirname(path), basename(path)];
    const main = { path: entry, bytes: this.bytes(path, namedAt) };
    const problem = notebookProblem(main);
    if (problem) throw new InputError(`this ${worded(problem)}.`, { file: path });
    const others = listFiles(folder, 2).filter(
      (name) => name !== entry && !familyOf(language).hidesLibrary?.(name),
    );
    // Only what turns out to be imported is read.
    const lazily = (name: string): SubmittedFile => {
      let bytes: Uint8Array | undefined;
      const read = (): Uint8Array => (bytes ??= this.bytes(join(folder, name)));
      return {
        path: name,
        get bytes() {
          return read();
        },
      };
    };
    const sources = reachableSources(
      { language, entry, files: [main, ...others.map(lazily)] },
      keptImports,
    );
    // The checks may use a class that the entry file does not.
    const isKin = (name: string): boolean =>
      !!familyOf(language).isLinked &&
      familyOfFile(name) === familyOf(language) &&
      !sources.some((file) => file.path === name) &&
      !linksOf(lazily(name), keptImports)?.hasMain;
    const data = withData
      ? others.filter((name) => !languageOf(name) || isKin(name)).map(lazily)
      : [];
    return { path, language, entry, files: [...sources, ...data].map((file) => ({ ...file })) };
  }
}

function readLimited(path: string, namedAt: Location | undefined): Uint8Array {
  const refuse = (why: string): InputError =>
    namedAt
      ? new InputError(`${path} ${why}.`, namedAt)
      : new InputError(`this ${why}.`, { file: path });
  try {
    const status = statSync(path);
    if (status.isDirectory()) throw refuse('is a folder, not a file');
    if (status.size > largestFile)
      throw refuse(
        `is larger than ${formatBytes(largestFile)}, the limit for a file of an exercise`,
      );
    return readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') throw refuse('does not exist');
    throw code === 'EACCES' ? refuse('may not be read') : error;
  }
}

function listFiles(folder: string, depth = 16): string[] {
  let names: string[];
  try {
    names = readdirSync(folder)
      .filter((name) => !junk.test(name))
      .sort();
  } catch {
    return [];
  }
  return names.flatMap((name) => {
    const status = statSync(join(folder, name), { throwIfNoEntry: false });
    if (!status?.isDirectory()) return status?.isFile() ? [name] : [];
    return depth > 1
      ? listFiles(join(folder, name), depth - 1).map((inner) => `${name}/${inner}`)
      : [];
  });
}
