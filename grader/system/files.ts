import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

const longestPause = 320;

/** Node's recursive mkdir never ends where a parent exists and yet takes no folder, as in /proc. */
export function makeFolders(path: string, mode?: number): void {
  if (existsSync(path)) return;
  if (dirname(path) !== path) makeFolders(dirname(path), mode);
  try {
    mkdirSync(path, { mode });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST' || !existsSync(path)) throw error;
  }
}

export interface WholeWrite {
  /** Where the content waits, on the same disk. */
  readonly draft?: string;
  readonly mode?: number;
  readonly flush?: boolean;
}

/** Whatever happens, `path` holds either all of its old content or all of the new. */
export function writeWhole(
  path: string,
  content: string | Uint8Array,
  { draft = `${path}.${process.pid}.tmp`, ...options }: WholeWrite = {},
): void {
  makeFolders(dirname(path));
  try {
    writeFileSync(draft, content, options);
    move(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** On Windows, a virus scanner holds each new file for a moment, and a rename must wait for it. */
export function move(from: string, to: string): void {
  for (let pause = 10; ; pause *= 2) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!isHeldOpen(error) || pause > longestPause) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}

export function readIfPresent(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '')) return undefined;
    throw error;
  }
}

/** Undefined also where a power cut left the text incomplete. */
export function parseIfWhole(json: string | undefined): unknown {
  try {
    return json === undefined ? undefined : JSON.parse(json);
  } catch {
    return undefined;
  }
}

export function isDiskFull(error: unknown): boolean {
  return ['ENOSPC', 'EDQUOT'].includes(errorCode(error) ?? '');
}

/** Windows gives the same error for a file that is read-only. */
export function isHeldOpen(error: unknown): boolean {
  const { code = '', syscall = '' } = Object(error) as NodeJS.ErrnoException;
  if (process.platform !== 'win32') return false;
  return code === 'EBUSY' || (code === 'EPERM' && ['rename', 'unlink'].includes(syscall));
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
