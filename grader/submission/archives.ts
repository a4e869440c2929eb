import { say } from '../model/message.ts';
import { otherArchiveKind } from './file-kinds.ts';
import { limits, megabytes } from './limits.ts';
import { Unreadable } from './refusal.ts';
import type { Contents, FileItem, Item } from './tree.ts';

/** The open zips of one submission. They share one allowance, so nesting multiplies nothing. */
export class Archives {
  private readonly opened: Contents[] = [];
  private entries = 0;
  private bytes = 0;
  private inMemory = 0;

  async list(file: FileItem, depth: number): Promise<readonly Item[]> {
    const { name } = file;
    const kind = otherArchiveKind(name);
    if (kind) throw new Unreadable(say('unread.archive-kind', { name, kind }));
    if (depth > limits.archiveDepth) {
      throw new Unreadable(say('unread.deep-archives', { name, limit: limits.archiveDepth }));
    }
    this.checkAllowance(name);
    if (file.compressed) {
      if (this.inMemory + file.size > limits.innerArchiveBytes) {
        const limit = megabytes(limits.innerArchiveBytes);
        throw new Unreadable(say('unread.inner-zip', { name, limit }));
      }
      this.inMemory += file.size;
    }
    const { listZip } = await import('./zip.ts');
    const contents = await file.open();
    this.opened.push(contents);
    const zip = await listZip(name, contents, limits.archiveEntries);
    this.entries += zip.entries;
    this.bytes += zip.bytes;
    this.checkAllowance(name);
    return zip.items;
  }

  async close(): Promise<void> {
    await Promise.all(this.opened.map((contents) => contents.close()));
  }

  private checkAllowance(name: string): void {
    if (this.entries > limits.archiveEntries) {
      throw new Unreadable(say('unread.all-entries', { name, limit: limits.archiveEntries }));
    }
    if (this.bytes > limits.archiveBytes) {
      throw new Unreadable(say('unread.unpacks', { name, limit: megabytes(limits.archiveBytes) }));
    }
  }
}
