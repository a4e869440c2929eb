import { promisify } from 'node:util';
import { crc32, inflateRaw } from 'node:zlib';
import type { Entry } from 'yauzl';
import { say } from '../model/message.ts';
import { Unreadable } from './refusal.ts';
import type { Contents, Item } from './tree.ts';

const inflate = promisify(inflateRaw);
const stored = 0;
const deflated = 8;

/** The little that is kept of an entry; yauzl's own record holds on to its buffers. */
interface Packed {
  readonly path: string;
  readonly header: number;
  readonly method: number;
  readonly encrypted: boolean;
  readonly packedSize: number;
  readonly size: number;
  readonly checksum: number;
}

export function entryItem(zip: Contents, entry: Entry, path: string): Item {
  const fileType = (entry.externalFileAttributes >>> 16) & 0o170000;
  if (fileType === 0o120000) return { kind: 'link', name: path };
  const packed: Packed = {
    path,
    header: entry.relativeOffsetOfLocalHeader,
    method: entry.compressionMethod,
    encrypted: entry.isEncrypted(),
    packedSize: entry.compressedSize,
    size: entry.uncompressedSize,
    checksum: entry.crc32,
  };
  const isFolder = fileType === 0o040000 && packed.size === 0;
  return {
    kind: 'file',
    name: isFolder ? `${path}/` : path,
    size: packed.size,
    compressed: packed.method !== stored,
    open: openEntry.bind(undefined, zip, packed),
  };
}

async function openEntry(zip: Contents, packed: Packed): Promise<Contents> {
  const { path, method, size, packedSize } = packed;
  if (packed.encrypted) throw new Unreadable(say('unread.password', { name: path }));
  if (method !== stored && method !== deflated) {
    throw new Unreadable(say('unread.method', { name: path, method }));
  }
  const header = await zip.read(packed.header, 30);
  if (header.length < 30 || header.readUInt32LE(0) !== 0x04034b50) throw damaged(packed);
  const start = packed.header + 30 + header.readUInt16LE(26) + header.readUInt16LE(28);
  if (start + packedSize > zip.size) throw damaged(packed);
  if (method === stored ? packedSize !== size : packedSize > 2 * size + 1024) throw damaged(packed);

  const whole =
    method === deflated
      ? verified(await inflateEntry(await zip.read(start, packedSize), packed), packed)
      : undefined;
  return {
    size,
    async read(position, length) {
      if (whole) return whole.subarray(position, position + length);
      const wanted = Math.max(0, Math.min(length, size - position));
      const bytes = await zip.read(start + position, wanted);
      return wanted === size ? verified(bytes, packed) : bytes;
    },
    close: () => Promise.resolve(),
  };
}

async function inflateEntry(bytes: Buffer, packed: Packed): Promise<Buffer> {
  if (bytes.length === 0) return bytes;
  try {
    const room = packed.size + 1;
    return await inflate(bytes, { maxOutputLength: room, chunkSize: Math.max(room, 64) });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ERR_BUFFER_TOO_LARGE') {
      throw new Unreadable(say('unread.understated', { name: packed.path }));
    }
    throw code === 'Z_DATA_ERROR' || code === 'Z_BUF_ERROR' ? damaged(packed) : error;
  }
}

function verified(bytes: Buffer, packed: Packed): Buffer {
  if (bytes.length !== packed.size || crc32(bytes) !== packed.checksum) throw damaged(packed);
  return bytes;
}

function damaged({ path }: Packed): Unreadable {
  return new Unreadable(say('unread.damaged-entry', { name: path }));
}
