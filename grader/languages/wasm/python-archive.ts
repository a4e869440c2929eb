// Pyodide as one zip: a host that neither compresses nor knows .wasm and .mjs still serves it well.
import { zipSync, type Zippable } from 'fflate';
import type { Language } from '../../model/results.ts';
import { pyodideFiles, pyodideVersion as version } from './pyodide.ts';

const names = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'pyodide-lock.json',
  'python_stdlib.zip',
];
/** A fixed time gives the same archive each time. */
const mtime = new Date(2025, 0, 1);

/** What a page must download to run these languages. Undefined where a browser has it all. */
export function runtimeArchive(
  languages: readonly Language[],
): { name: string; bytes: Uint8Array } | undefined {
  if (!languages.includes('python')) return undefined;
  const read = pyodideFiles('A self-check page');
  const notice =
    `This is Pyodide ${version}, unchanged, under the Mozilla Public License 2.0.\n` +
    'Its source is at https://github.com/pyodide/pyodide.\n' +
    'It contains CPython, under the licence at https://docs.python.org/3/license.html.\n';
  const files: Zippable = { 'NOTICE.txt': Buffer.from(notice) };
  for (const name of names) files[name] = [read(name), { level: name.endsWith('.zip') ? 0 : 6 }];
  return { name: `redink-python-${version}.zip`, bytes: zipSync(files, { mtime }) };
}
