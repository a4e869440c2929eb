import { isSource } from '../languages/registry.ts';
import { say, type Remark } from '../model/message.ts';
import type { Language } from '../model/results.ts';
import { isJunk, isProjectFolder, isVirtualEnvironment, isZip } from './file-kinds.ts';
import { limits } from './limits.ts';
import { unlessUnreadable, Unreadable } from './refusal.ts';
import { manifestName } from './starters.ts';
import type { FileItem, Item } from './tree.ts';

/** A file that is not yet read. */
export interface Found {
  readonly path: string;
  readonly file: FileItem;
}

/** Lists the files of one submission, within the limits on count and depth. */
export class Walk {
  readonly warnings: Remark[] = [];
  private readonly seen = { files: 0, folders: 0, zips: 0 };

  /** `languages` are those that the exercise takes. */
  constructor(private readonly languages?: readonly Language[]) {}

  readonly isSource = (path: string): boolean => isSource(path, this.languages);

  async files(items: readonly Item[], folder = '', depth = 0): Promise<Found[]> {
    if (depth > limits.folderDepth) {
      throw new Unreadable(say('unread.deep-folders', { limit: limits.folderDepth }));
    }
    const found: Found[] = [];
    for (const item of items) {
      const path = folder + item.name;
      // A name can become `..` when a platform's prefix is taken off.
      if (item.kind === 'outside' || /^\.{0,2}$/.test(item.name)) {
        throw new Unreadable(say('unread.outside', { path }));
      }
      if (isJunk(item)) continue;
      // Each kind has its own count, so that packing files does not take them past the limit.
      const kind = item.kind === 'folder' ? 'folders' : isZip(item.name) ? 'zips' : 'files';
      if (++this.seen[kind] > limits.items) {
        throw new Unreadable(say('unread.many', { limit: limits.items, kind }));
      }
      if (Buffer.byteLength(item.name) > 255 || Buffer.byteLength(path) > 800) {
        // No file system would take the copy that is run.
        throw new Unreadable(say('unread.long-path', { start: path.slice(0, 60) }));
      } else if (item.kind === 'file') {
        found.push({ path, file: item });
      } else if (item.kind === 'folder') {
        const inside = await unlessUnreadable(
          () => item.list(),
          (problem) => void this.warnings.push(problem),
        );
        if (!inside || isVirtualEnvironment(inside)) continue;
        // A pack's copy of redink is no part of the work.
        if (inside.some(({ name }) => name === manifestName)) continue;
        found.push(...(await this.files(inside, `${path}/`, depth + 1)));
      } else {
        this.warnings.push(
          say(item.kind === 'link' ? 'left-out.link' : 'left-out.special', { path }),
        );
      }
    }
    return found;
  }
}

/** Strips the folders that hold everything, unless an import may name them. */
export function unwrap(found: readonly Found[]): readonly Found[] {
  const [, name] = /^([^/]+)\//.exec(found[0]?.path ?? '') ?? [];
  if (name === undefined || isProjectFolder(name)) return found;
  const prefix = `${name}/`;
  if (found.some(({ path }) => !path.startsWith(prefix) || path === `${prefix}__init__.py`)) {
    return found;
  }
  return unwrap(found.map(({ path, file }) => ({ path: path.slice(prefix.length), file })));
}
