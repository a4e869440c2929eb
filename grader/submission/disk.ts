import { constants, type Stats } from 'node:fs';
import { lstat, open, readdir, realpath, stat } from 'node:fs/promises';
import { basename, resolve, sep } from 'node:path';
import { InputError } from '../model/errors.ts';
import { say, worded, type Message } from '../model/message.ts';
import { decodeText } from '../text/decode.ts';
import { Unreadable } from './refusal.ts';
import { nest, type Contents, type FileItem, type FolderItem, type Item } from './tree.ts';

const pathProblems: Readonly<Record<string, Message>> = {
  ENOENT: say('path.absent'),
  ENOTDIR: say('path.absent'),
  EACCES: say('path.forbidden'),
  EPERM: say('path.forbidden'),
  ELOOP: say('path.loop'),
  ENAMETOOLONG: say('path.long'),
};

/** Opens a path that the user gave. It may be a link; no link below it is followed. */
export async function openPath(
  path: string,
  ignore: readonly string[] = [],
): Promise<FileItem | FolderItem> {
  const ignored = await Promise.all(ignore.map((one) => realpath(one).catch(() => resolve(one))));
  try {
    const real = await realpath(path, 'buffer');
    const name = basename(resolve(path)).normalize('NFC');
    const item = itemAt(real, name, await stat(real), new Set(ignored));
    if (item.kind !== 'file' && item.kind !== 'folder') {
      throw new InputError('it is not a file or a folder', { file: path });
    }
    await (await open(real, item.kind === 'file' ? readOnly : constants.O_RDONLY)).close();
    return item;
  } catch (error) {
    const problem = problemOf(error);
    throw problem ? new InputError(worded(problem), { file: path }) : error;
  }
}

// Paths are bytes, as a name that was unzipped in another encoding is not valid UTF-8.
function itemAt(path: Buffer, name: string, stats: Stats, ignored: ReadonlySet<string>): Item {
  if (stats.isDirectory()) {
    return { kind: 'folder', name, list: () => list(path, ignored).catch(blame(name)) };
  }
  if (stats.isFile()) {
    return { kind: 'file', name, size: stats.size, open: () => openFile(path).catch(blame(name)) };
  }
  return { kind: stats.isSymbolicLink() ? 'link' : 'special', name };
}

async function list(folder: Buffer, ignored: ReadonlySet<string>): Promise<Item[]> {
  const names = await readdir(folder, 'buffer');
  const children = names
    .sort((one, other) => one.compare(other))
    .map((name) => ({ name, path: Buffer.concat([folder, Buffer.from(sep), name]) }))
    .filter(({ path }) => !ignored.has(path.toString()));
  const items = children.map(async ({ name, path }) => {
    // An editor's temporary file may be gone by now.
    const stats = await lstat(path).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
    });
    return stats ? [itemAt(path, decodeText(name), stats, ignored)] : [];
  });
  return nest((await Promise.all(items)).flat());
}

/** Holds also where the file was swapped for a link or a pipe after it was listed. */
const readOnly = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

async function openFile(path: Buffer): Promise<Contents> {
  const handle = await open(path, readOnly);
  const { size } = await handle.stat().catch(async (error: unknown) => {
    await handle.close();
    throw error;
  });
  return {
    size,
    async read(position, length) {
      const buffer = Buffer.alloc(Math.max(0, Math.min(length, size - position)));
      let filled = 0;
      while (filled < buffer.length) {
        const wanted = buffer.length - filled;
        const { bytesRead } = await handle.read(buffer, filled, wanted, position + filled);
        if (bytesRead === 0) break;
        filled += bytesRead;
      }
      return buffer.subarray(0, filled);
    },
    close: () => handle.close(),
  };
}

function problemOf(error: unknown): Message | undefined {
  return pathProblems[(error as NodeJS.ErrnoException).code ?? ''];
}

function blame(name: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    // A file that vanishes in the middle of a run is not the student's doing.
    const problem = error.code === 'ENOENT' ? undefined : problemOf(error);
    throw problem ? new Unreadable(say('unread.path', { name, problem })) : error;
  };
}
