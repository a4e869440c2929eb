#!/usr/bin/env node
// Runs the bundle of main.ts. Compiling that would take a third of a check, so its bytecode is kept.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import { cacheKey, readCachedBytes, writeCachedBytes } from '../system/cache.ts';
import { bundleFolder } from '../system/installation.ts';
import { fail } from './fail.ts';

type Bundle = (require: NodeJS.Require, moduleUrl: string, beforeWasm: () => void) => void;

const filename = join(bundleFolder, 'command.cjs');
const load = createRequire(filename);

try {
  start(process.argv.slice(2));
} catch (error) {
  fail(error);
}

function start([command = '', ...rest]: readonly string[]): void {
  const runsLong = ['grade', 'verify', 'worker'].includes(command);
  if (runsLong) optimiseLess();

  // Each command and each kind of file runs other functions.
  const kinds = rest.flatMap((each) => /^--help$|\.[a-z]+$/.exec(each)?.[0] ?? []);
  const key = cacheKey(['command', process.version, process.arch, command, ...kinds]);
  const cachedData = readCachedBytes(key);
  const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });
  const keepsBytecode = !cachedData || script.cachedDataRejected;
  if (keepsBytecode) {
    // The bytecode holds the functions that have run, so it comes from a run that did its work.
    process.on('exit', (status) => status < 2 && writeCachedBytes(key, script.createCachedData()));
  }

  (script.runInThisContext() as Bundle)(load, pathToFileURL(filename).href, function beforeWasm() {
    // Bytecode that is made after a change of flags would never be taken again.
    if (!runsLong && !keepsBytecode) optimiseLess();
  });
}

/**
 * V8 would spend seconds on optimising code that has little work, above all the TypeScript compiler.
 * Node's own modules load more slowly after this, so a short command waits until it must.
 */
function optimiseLess(): void {
  const { setFlagsFromString } = load('node:v8') as typeof import('node:v8');
  setFlagsFromString('--wasm-tiering-budget=2000000000');
  // Later versions lack this flag.
  if (process.versions.v8.startsWith('11.')) setFlagsFromString('--interrupt-budget=300000');
}
