// Deno with every permission denied. It uses nothing that only one system has.
import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { megabyte } from '../../model/limits.ts';
import { bundleFolder, packageRoot, readAsset } from '../../system/installation.ts';
import { launch } from '../launch.ts';
import type { Mode, OpenMode } from '../mode.ts';
import { systemEnvironment } from '../none.ts';
import { makeScratch } from '../scratch.ts';
import { trial } from '../trial.ts';
import { denoInstallCommand, denoVersion, findDeno } from './binary.ts';
import { tryGuards } from './guards.ts';

const permissions = ['read', 'write', 'net', 'env', 'sys', 'run', 'ffi', 'import'];
const flags = [
  ...permissions.map((name) => `--deny-${name}`),
  // Without a permission, Deno would fetch npm packages, and read settings from the folders above.
  ...['--no-prompt', '--no-remote', '--no-npm', '--cached-only', '--no-config', '--no-lock'],
  ...['--no-code-cache', '--quiet', '--import-map=imports.json'],
];
const closedModule = 'data:text/javascript,throw new Error("This module is closed.")';

/** It runs only its own host, to which `startWorker` speaks. A spec's `args` are flags for V8. */
export const openDeno: OpenMode = async (_options, cleanup) => {
  if (bundleFolder === packageRoot) throw new Error('the copy of redink in a pack leaves it out');
  const deno = findDeno();
  if (!deno)
    throw new Error(`Deno ${denoVersion} is not installed. To add it: ${denoInstallCommand()}`);
  // No process can write here, so all share it. Deno may read any node_modules that it runs from.
  const { work, remove } = makeScratch(tmpdir(), cleanup);
  // Deno's storage and caches need no permission, but they need a folder. None can be in a file.
  const nowhere = join(work, 'host.js', 'nowhere');
  const env = {
    ...systemEnvironment(work, nowhere),
    ...{ DENO_DIR: nowhere, DENO_NO_UPDATE_CHECK: '1', DENO_NO_PACKAGE_JSON: '1', NO_COLOR: '1' },
    RUST_MIN_STACK: String(64 * megabyte),
  };
  const starter =
    (...task: string[]): Mode['start'] =>
    (spec) => {
      const engine = spec.args.map((flag) => `--v8-flags=${flag}`);
      const argv = [deno, 'run', ...flags, ...engine, 'host.js', ...task];
      const plan = { argv, env: { ...spec.env, ...env }, cwd: work, release: () => undefined };
      return Promise.resolve(launch(plan, spec, cleanup));
    };

  try {
    writeFileSync(join(work, 'host.js'), readAsset('deno-host.js'));
    closeModules(work, []);
    const listed = await trial(starter('modules'), { command: '', args: [], readable: [] });
    const modules = listed.trim().replaceAll('node:', '').split(',');
    closeModules(work, modules);
    const mode = { start: starter(), close: remove };
    await tryGuards(mode, work, modules);
    return mode;
  } catch (error) {
    await remove();
    throw error;
  }
};

/** Some of Node's modules, such as `sqlite`, reach the disk or the host's streams unasked. */
function closeModules(folder: string, modules: readonly string[]): void {
  const names = modules.flatMap((name) => [name, `node:${name}`]);
  const imports = Object.fromEntries(names.map((name) => [name, closedModule]));
  writeFileSync(join(folder, 'imports.json'), JSON.stringify({ imports }));
}
