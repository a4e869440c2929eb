import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../model/errors.ts';
import { findPackage } from '../../system/installation.ts';

/** Its snapshots are not yet stable, so no other version will do. package.json names it too. */
export const pyodideVersion = '314.0.8';

/** Gives a reader of Pyodide's files. `user` is what needs them, for the error. */
export function pyodideFiles(user: string): (name: string) => Buffer {
  const folder = findPackage('pyodide', pyodideVersion);
  if (folder) return (name) => readFileSync(join(folder, name));
  throw new InputError(
    `${user} runs Python with Pyodide ${pyodideVersion}, an optional dependency, which is not installed.\n` +
      `Install redink again with "--include=optional", or put it beside redink: npm install pyodide@${pyodideVersion}`,
  );
}
