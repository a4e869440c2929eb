import { say } from '../model/message.ts';
import type { Language } from '../model/results.ts';
import type { Refusal, Submission } from '../model/submission.ts';
import { collect, lightened } from './collect.ts';
import { openPath } from './disk.ts';
import { isZip, otherArchiveKind } from './file-kinds.ts';
import { limits, megabytes } from './limits.ts';
import { orRefusal, Unreadable } from './refusal.ts';
import { readAll, type FileItem } from './tree.ts';

export interface ReadOptions {
  /** Absolute paths to leave out, such as an exercise that lies inside the student's repository. */
  readonly ignore?: readonly string[];
  /** Those that the exercise takes. A source of another compiled language counts as data. */
  readonly languages?: readonly Language[];
}

/** Reads one student's file, folder or zip. A path that cannot be read is an `InputError`. */
export async function readSubmission(
  path: string,
  options: ReadOptions = {},
): Promise<Submission | Refusal> {
  const item = await openPath(path, options.ignore);
  return orRefusal(async () => {
    if (item.kind === 'folder') return collect(await item.list(), [], options.languages);
    return isZip(item.name) || otherArchiveKind(item.name)
      ? collect([item], [], options.languages)
      : readEntry(item);
  });
}

async function readEntry(given: FileItem): Promise<Submission> {
  const file = await lightened(given);
  const { name, size } = file;
  if (size > limits.fileBytes) {
    const limit = megabytes(limits.fileBytes);
    throw new Unreadable(say('unread.file-size', { name, size: megabytes(size), limit }));
  }
  return { files: [{ path: name, bytes: await readAll(file) }], entry: name };
}
