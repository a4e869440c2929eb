// What becomes of the files on the page when the student opens others.
import { languageOf } from '../../languages/registry.ts';
import type { DraftFile } from '../draft-file.ts';
import { isAmong } from './drafts.ts';

export interface Opening {
  readonly files: readonly DraftFile[];
  /** Text that was typed on the page under the name of an opened file, now under another. */
  readonly setAside: readonly DraftFile[];
}

/** `given` are the starter's files. Its only code file, while untouched, gives way to a solution. */
export function withOpened(
  present: readonly DraftFile[],
  opened: readonly DraftFile[],
  given: readonly DraftFile[],
  isSolution: boolean,
): Opening {
  const givenCode = given.filter(({ path }) => languageOf(path));
  // Among several starter files, some are helpers.
  const superseded = isSolution && givenCode.length === 1 ? givenCode : [];
  const isReplaced = ({ path }: DraftFile): boolean => opened.some((file) => file.path === path);
  const kept = present.filter((file) => !isReplaced(file) && !isAmong(superseded, file));
  const taken = new Set([...present, ...opened].map(({ path }) => path));
  const elsewhere = [...given, ...opened].map(asTyped);
  const setAside = present
    .filter((file) => isReplaced(file) && !file.isOpened && !isAmong(elsewhere, asTyped(file)))
    .map((file) => ({ ...file, path: asideName(file.path, taken) }));
  return { files: [...opened, ...kept, ...setAside], setAside };
}

/** The editor ends each line with \n, whatever the file had. */
function asTyped(file: DraftFile): DraftFile {
  return 'text' in file ? { ...file, text: file.text.replace(/\r\n?/g, '\n') } : file;
}

/** As plain text, it cannot be taken for a second solution. */
function asideName(path: string, taken: ReadonlySet<string>): string {
  for (let count = 1; ; count++) {
    const name = `${path}.typed${count > 1 ? `-${count}` : ''}.txt`;
    if (!taken.has(name)) return name;
  }
}
