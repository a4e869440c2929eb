import { isSource } from '../../languages/registry.ts';
import { say } from '../../model/message.ts';
import type { Language } from '../../model/results.ts';
import { isJunk, otherArchiveKind } from '../../submission/file-kinds.ts';
import { downloadLimits, limits, megabytes } from '../../submission/limits.ts';
import { Unreadable } from '../../submission/refusal.ts';
import type { Contents, FileItem, FolderItem, Item } from '../../submission/tree.ts';
import { listZip } from '../../submission/zip.ts';

/** Opens the folders and zips that may hold a whole class, and keeps the zips open. */
export class Containers {
  private readonly opened: Contents[] = [];
  private readonly listed = new Map<Item, readonly Item[]>();
  private inMemory = 0;

  constructor(private readonly languages?: readonly Language[]) {}

  async list(item: FileItem | FolderItem): Promise<readonly Item[]> {
    const items =
      this.listed.get(item) ??
      (item.kind === 'folder' ? await item.list() : await this.unzip(item)).map((each) =>
        each.kind === 'file' && isSource(each.name) && !isSource(each.name, this.languages)
          ? { ...each, isData: true }
          : each,
      );
    this.listed.set(item, items);
    return items;
  }

  async close(): Promise<void> {
    await Promise.all(this.opened.splice(0).map((contents) => contents.close()));
  }

  private async unzip(file: FileItem): Promise<readonly Item[]> {
    const { name } = file;
    const kind = otherArchiveKind(name);
    if (kind) throw new Unreadable(say('unread.archive-kind', { name, kind }));
    if (file.compressed && (this.inMemory += file.size) > limits.innerArchiveBytes) {
      throw new Unreadable(`${name} is too large to read within a zip.`);
    }
    const contents = await file.open();
    this.opened.push(contents);
    const zip = await listZip(name, contents, downloadLimits.entries);
    if (zip.bytes > downloadLimits.bytes) {
      throw new Unreadable(`${name} unpacks to more than ${megabytes(downloadLimits.bytes)}.`);
    }
    return zip.items;
  }
}

/** It may be all that a student handed in, who must then have a row. */
const compilersOutput = /^[^.].*\.(class|o)$/i;

/** A hidden folder may yet be somebody's work, so at this level it is reported, not dropped. */
export function withoutJunk(items: readonly Item[]): Item[] {
  return items.filter(
    ({ kind, name }) =>
      kind === 'outside' || compilersOutput.test(name) || !isJunk({ kind: 'file', name }),
  );
}
