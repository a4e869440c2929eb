// The files that were handed in, each stored once under its digest, for `redink review`.
import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isSource } from '../../languages/registry.ts';
import type { Submission } from '../../model/submission.ts';
import { digest } from '../../system/digest.ts';
import { makeFolders, readIfPresent } from '../../system/files.ts';
import type { Handin } from '../intake/handin.ts';
import { writeAtomically, writing } from './disk.ts';
import { statePlace } from './places.ts';

/** docs/review.md states these; change both together. */
const mostFiles = 200;
const bytesForClass = 8 * 2 ** 30;

const isDigest = /^[0-9a-f]{32}$/;
const folderIn = (out: string): string => join(out, statePlace, 'files');

export interface KeptFile {
  readonly path: string;
  readonly size: number;
  /** Absent where the file is past a limit. */
  readonly digest?: string;
}

export class KeptFiles {
  readonly byHandin = new Map<Handin, KeptFile[]>();
  private readonly folder: string;

  constructor(
    out: string,
    private readonly classSize: number,
  ) {
    this.folder = folderIn(out);
    writing(this.folder, () => makeFolders(this.folder));
  }

  /** Code gets room first, then the smaller files. */
  add(handin: Handin, { files }: Submission): void {
    let room = bytesForClass / this.classSize;
    const kept = files
      .map(({ path, bytes, original = bytes }) => ({
        path,
        bytes: original,
        isCode: isSource(path),
      }))
      .sort((a, b) => Number(b.isCode) - Number(a.isCode) || a.bytes.length - b.bytes.length)
      .map(({ path, bytes }, at): KeptFile => {
        if (at >= mostFiles || bytes.length > room) return { path, size: bytes.length };
        room -= bytes.length;
        return { path, size: bytes.length, digest: this.store(bytes) };
      });
    this.byHandin.set(handin, kept);
  }

  /** Removes the files of work that has since been replaced. */
  removeOthers(): void {
    const used = new Set([...this.byHandin.values()].flat().map((file) => file.digest));
    for (const name of readdirSync(this.folder))
      if (isDigest.test(name) && !used.has(name)) rmSync(join(this.folder, name));
  }

  private store(bytes: Uint8Array): string {
    const name = digest(bytes);
    const path = join(this.folder, name);
    if (statSync(path, { throwIfNoEntry: false })?.size !== bytes.length)
      writeAtomically(path, bytes, { draft: join(this.folder, 'draft') });
    return name;
  }
}

/** Undefined where it was not kept, or is no longer whole. */
export function readKeptFile(out: string, file: KeptFile): Buffer | undefined {
  if (!file.digest || !isDigest.test(file.digest)) return undefined;
  const bytes = readIfPresent(join(folderIn(out), file.digest));
  return bytes && digest(bytes) === file.digest ? bytes : undefined;
}
