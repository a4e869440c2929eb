import { posix } from 'node:path';
import { say } from '../model/message.ts';
import type { Archives } from './archives.ts';
import { isZip, otherArchiveKind, withoutExtension } from './file-kinds.ts';
import { unlessUnreadable } from './refusal.ts';
import type { Item } from './tree.ts';
import { unwrap, type Found, type Walk } from './walk.ts';

/** Lists the files among `items`, with those of the zips that hold the student's work. */
export async function unpack(
  items: readonly Item[],
  walk: Walk,
  archives: Archives,
  depth = 1,
): Promise<readonly Found[]> {
  const found = await walk.files(items);
  const packed = found.filter(isArchive);
  const result = found.filter((one) => !isArchive(one));
  const looseCode = new Set(result.map(({ file }) => file.name).filter(walk.isSource));

  for (const archive of packed) {
    const open = async (): Promise<readonly Found[]> =>
      unpack(await archives.list(archive.file, depth), walk, archives, depth + 1);
    if (looseCode.size === 0) {
      result.push(...placed(await open(), archive, packed.length === 1 ? result : undefined));
      continue;
    }
    // Beside code, an archive is data, a backup or an extra, and no reason to refuse the code.
    const inside = await unlessUnreadable(open, (problem) => {
      walk.warnings.push(say('left-out.archive', { path: archive.path, problem }));
      return [];
    });
    const code = inside.map(({ file }) => file.name).filter(walk.isSource);
    if (code.some((name) => !looseCode.has(name))) {
      result.push(...placed(inside, archive));
      continue;
    }
    if (code.length > 0) {
      walk.warnings.push(say('left-out.backup', { path: archive.path }));
    }
    result.push(archive);
  }
  return unwrap(result);
}

function isArchive({ path }: Found): boolean {
  return isZip(path) || otherArchiveKind(path) !== undefined;
}

/** Puts an archive's files among `neighbours` where they fit, else in a folder of its name. */
function placed(inside: readonly Found[], archive: Found, neighbours?: readonly Found[]): Found[] {
  const under = (folder: string): Found[] =>
    inside.map(({ path, file }) => ({ path: posix.join(folder, path), file }));
  const folder = posix.dirname(archive.path);
  const taken = new Set(neighbours?.map(({ path }) => path));
  if (neighbours && under(folder).every(({ path }) => !taken.has(path))) return under(folder);
  // Without its extension, `...zip` would be the parent folder.
  const name = withoutExtension(archive.file.name).replace(/^\.+$/, 'archive');
  return under(posix.join(folder, name));
}
