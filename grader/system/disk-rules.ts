import { tmpdir } from 'node:os';
import type { DiskRules } from '../model/disk-rules.ts';

/** Unless a setting lifts it, Python on Windows makes no folder with a longer path. */
const longestOnWindows = 247;
/** The most that a sandbox adds to the temporary folder's path, to reach a working folder. */
const workingFolder = 32;

/** The usual ones of this system. A disk that can hold more is treated like the rest. */
export function diskRules(): DiskRules | undefined {
  if (process.platform === 'darwin') return { foldsNames: true };
  if (process.platform !== 'win32') return undefined;
  const longestPath = longestOnWindows - workingFolder - tmpdir().length;
  return { foldsNames: true, windowsNames: true, longestPath };
}
