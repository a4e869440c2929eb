// What is slow to work out and the same each time. Losing it costs only time.
import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { makeFolders, writeWhole } from './files.ts';
import { bundleFolder, readAsset } from './installation.ts';

const checksumBytes = 32;
const keptMilliseconds = 30 * 24 * 3600 * 1000;
/** The folder may be one that the user named, so only files of this shape are ever removed. */
const entryName = /^[0-9a-f]{32}\.kept$/;
let isSwept = false;

function ownFolder(): string {
  const { REDINK_CACHE, XDG_CACHE_HOME } = process.env;
  return REDINK_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'redink');
}

/** A name for what follows from these parts, in this build of redink. */
export function cacheKey(parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash('sha256').update(readAsset('build-id.txt'));
  for (const part of parts) hash.update(`\0${part.length}\0`).update(part);
  return `${hash.digest('hex').slice(0, 32)}.kept`;
}

export function readCache(key: string): unknown {
  const bytes = readCachedBytes(key);
  return bytes && JSON.parse(bytes.toString());
}

export function writeCache(key: string, value: unknown): void {
  writeCachedBytes(key, Buffer.from(JSON.stringify(value)));
}

/** An entry starts with a checksum, since V8 would crash on damaged bytecode. */
export function readCachedBytes(key: string): Buffer | undefined {
  // The build fills the first folder, for the bundled exercises.
  for (const folder of [() => join(bundleFolder, 'compiled'), ownFolder]) {
    try {
      const entry = readFileSync(join(folder(), key));
      const content = entry.subarray(checksumBytes);
      if (checksum(content).equals(entry.subarray(0, checksumBytes))) return content;
    } catch {
      // It is not there, or cannot be read.
    }
  }
  return undefined;
}

export function writeCachedBytes(key: string, content: Uint8Array): void {
  try {
    // Hidden checks may be in it, so it is the owner's alone.
    const folder = ownFolder();
    makeFolders(folder, 0o700);
    const entry = Buffer.concat([checksum(content), content]);
    writeWhole(join(folder, key), entry, { draft: join(folder, randomUUID()), mode: 0o600 });
    if (!isSwept) removeOldEntries(folder);
  } catch {
    // The home folder may be read-only.
  }
}

function checksum(content: Uint8Array): Buffer {
  return createHash('sha256').update(content).digest();
}

function removeOldEntries(folder: string): void {
  isSwept = true;
  for (const name of readdirSync(folder).filter((each) => entryName.test(each))) {
    const path = join(folder, name);
    if (Date.now() - statSync(path).mtimeMs > keptMilliseconds) rmSync(path);
  }
}
