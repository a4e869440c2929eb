import { withoutOutputs } from '../languages/notebook/format.ts';
import { isNotebook } from '../languages/registry.ts';
import { asWarnings, say, type Remark } from '../model/message.ts';
import type { Language } from '../model/results.ts';
import type { Submission, SubmittedFile } from '../model/submission.ts';
import { Archives } from './archives.ts';
import { limits, megabytes } from './limits.ts';
import { unlessUnreadable, Unreadable } from './refusal.ts';
import { compareText, readAll, type Contents, type FileItem, type Item } from './tree.ts';
import { unpack } from './unpack.ts';
import { Walk, type Found } from './walk.ts';

const maxWarnings = 20;

/** Reads what one student handed in. Throws `Unreadable` where it must be refused. */
export async function collect(
  items: readonly Item[],
  notes: readonly Remark[] = [],
  languages?: readonly Language[],
): Promise<Submission> {
  const walk = new Walk(languages);
  const archives = new Archives();
  try {
    const found = withoutClashes(await unpack(items, walk, archives), walk.warnings);
    const files = await readWithinLimits(await allLightened(found), walk);
    const warnings = shortened([...notes, ...walk.warnings]);
    return warnings.length > 0 ? { files, ...asWarnings(warnings) } : { files };
  } finally {
    await archives.close();
  }
}

async function allLightened(found: readonly Found[]): Promise<Found[]> {
  const light: Found[] = [];
  let room = limits.notebookBytes;
  for (const { path, file } of found) {
    light.push({ path, file: await lightened(file, room) });
    if (isNotebook(path)) room -= file.size;
  }
  return light;
}

/** A notebook without its stored output, which so counts against no limit. */
export async function lightened(file: FileItem, room = limits.notebookBytes): Promise<FileItem> {
  if (!isNotebook(file.name)) return file;
  if (file.size > room) {
    const limit = megabytes(limits.notebookBytes);
    throw new Unreadable(say('unread.notebook-size', { name: file.name, limit }));
  }
  const whole = await readAll(file);
  const original = whole.length <= limits.fileBytes ? whole : undefined;
  const bytes = Buffer.from(withoutOutputs(whole));
  const contents: Contents = {
    size: bytes.length,
    read: (position, length) => Promise.resolve(bytes.subarray(position, position + length)),
    close: () => Promise.resolve(),
  };
  return { ...file, original, size: bytes.length, open: () => Promise.resolve(contents) };
}

/** A zip can hold one path twice, or as both a file and a folder; a disk cannot. */
function withoutClashes(found: readonly Found[], warnings: Remark[]): Found[] {
  const last = new Map(found.map((one) => [one.path, one]));
  const folders = new Set(
    found.flatMap(({ path }) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))),
  );
  return found.filter((one) => {
    if (folders.has(one.path)) {
      warnings.push(say('left-out.folder-name', { path: one.path }));
    } else if (last.get(one.path) !== one) {
      warnings.push(say('left-out.twice', { path: one.path }));
    } else {
      return true;
    }
    return false;
  });
}

/**
 * Code gets room first, then the smaller files. Other files that do not fit are left out, but a
 * grade without some of the code would be wrong, so that is a refusal.
 */
async function readWithinLimits(
  found: Found[],
  { warnings, isSource }: Walk,
): Promise<SubmittedFile[]> {
  const rank = ({ path }: Found): number => (isSource(path) ? 0 : 1);
  found.sort((one, other) => rank(one) - rank(other) || one.file.size - other.file.size);
  const files: SubmittedFile[] = [];
  let room = limits.totalBytes;
  for (const { path, file } of found) {
    const read = async (): Promise<void> => {
      if (file.size > limits.fileBytes) {
        const limit = megabytes(limits.fileBytes);
        throw new Unreadable(
          say('unread.file-size', { name: path, size: megabytes(file.size), limit }),
        );
      }
      if (file.size > room) {
        throw new Unreadable(
          say('unread.total-size', { name: path, limit: megabytes(limits.totalBytes) }),
        );
      }
      room -= file.size;
      const { original } = file;
      files.push({ path, bytes: await readAll(file), ...(original && { original }) });
    };
    if (isSource(path)) await read();
    else
      await unlessUnreadable(read, (problem) => warnings.push(say('left-out.unread', { problem })));
  }
  return files.sort((one, other) => compareText(one.path, other.path));
}

function shortened(warnings: Remark[]): Remark[] {
  if (warnings.length <= maxWarnings + 1) return warnings;
  return [
    ...warnings.slice(0, maxWarnings),
    say('left-out.more', { count: warnings.length - maxWarnings }),
  ];
}
