import { isUtf8 } from 'node:buffer';
import yauzl from 'yauzl';
import { messageOf } from '../model/errors.ts';
import { say, type Message } from '../model/message.ts';
import { Unreadable } from './refusal.ts';
import { nest, type Contents, type Item } from './tree.ts';
import { entryItem } from './zip-entry.ts';

export interface Zip {
  readonly items: readonly Item[];
  readonly entries: number;
  /** What the entries claim to unpack to. None is ever inflated past its claim. */
  readonly bytes: number;
}

/** Reads a zip's table of contents. Its items can be read as long as `contents` is open. */
export async function listZip(name: string, contents: Contents, maxEntries: number): Promise<Zip> {
  const reader = new BlockReader(contents);
  try {
    const zip = await yauzl.fromRandomAccessReaderPromise(reader, contents.size, {
      // yauzl would give up on the whole archive at one bad name or size.
      decodeStrings: false,
      validateEntrySizes: false,
    });
    if (zip.entryCount > maxEntries) {
      throw new Unreadable(say('unread.entries', { name, limit: maxEntries }));
    }
    const items: Item[] = [];
    let bytes = 0;
    let readable = false;
    for await (const entry of zip.eachEntry()) {
      const path = pathOf(entry);
      bytes += entry.uncompressedSize;
      readable ||= entry.uncompressedSize > 0 && !entry.isEncrypted();
      const bulk = bulkFolder(path);
      if (bulk === undefined) items.push(entryItem(contents, entry, path));
      // The folder itself stays, or a student who handed in nothing else would vanish.
      else if (items.at(-1)?.name !== bulk) items.push({ kind: 'special', name: bulk });
    }
    if (bytes > 0 && !readable) throw new Unreadable(say('unread.password', { name }));
    return { items: nest(items), entries: zip.entryCount, bytes };
  } catch (error) {
    if (error instanceof Unreadable || error === reader.fault) throw error;
    throw new Unreadable(await whyNoZip(name, contents, error));
  }
}

/** Junk that can be nearly all of a class's download, so its entries are not even remembered. */
function bulkFolder(path: string): string | undefined {
  if (path.includes('../')) return undefined;
  return /^(?:.*?\/)??(?:node_modules|__MACOSX|site-packages)\//s.exec(path)?.[0];
}

const utf8Flag = 0x800;

/** macOS and many libraries write UTF-8 without saying so; Windows writes code page 437. */
function pathOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: yauzl.Entry): string {
  const flags = isUtf8(fileNameRaw) ? utf8Flag : generalPurposeBitFlag;
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}

const signatures = { '.rar': 'Rar!', '.7z': '7z\xbc\xaf', '.gz': '\x1f\x8b' };

async function whyNoZip(name: string, contents: Contents, error: unknown): Promise<Message> {
  const start = (await contents.read(0, 4)).toString('latin1');
  const [kind] = Object.entries(signatures).find(([, magic]) => start.startsWith(magic)) ?? [];
  if (kind) return say('unread.archive-kind', { name, kind });
  if (!start.startsWith('PK'))
    return say(start === '' ? 'unread.empty' : 'unread.no-zip', { name });
  return say(/encrypt/i.test(messageOf(error)) ? 'unread.encrypted' : 'unread.damaged', { name });
}

/** yauzl asks for a few dozen bytes at a time, twice for each entry. */
class BlockReader extends yauzl.RandomAccessReader {
  /** An error of the disk's, which must not pass for a damaged archive. */
  fault: unknown;
  private block: Buffer = Buffer.alloc(0);
  private start = 0;

  constructor(private readonly contents: Contents) {
    super();
  }

  override read(
    target: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, bytesRead?: number) => void,
  ): void {
    this.slice(position, length).then(
      (bytes) => done(null, bytes.copy(target, offset)),
      (error: Error) => done((this.fault = error)),
    );
  }

  private async slice(position: number, length: number): Promise<Buffer> {
    if (position < this.start || position + length > this.start + this.block.length) {
      this.block = await this.contents.read(position, Math.max(length, 256 * 1024));
      this.start = position;
    }
    return this.block.subarray(position - this.start, position - this.start + length);
  }
}
