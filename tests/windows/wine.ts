// Windows' own Node and Python, under Wine. REDINK_TEST_WINDOWS names the folder that holds both.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, onTestFinished } from 'vitest';
import type { Report } from '../../grader/model/results.ts';
import { cli, root, run } from '../support/cli.ts';
import { folder } from '../support/folder.ts';
import { findProgram, skipUnless } from '../support/programs.ts';

export const home = process.env.REDINK_TEST_WINDOWS ?? '';
const isPresent = !!home && !!findProgram('wine');
const node = [join(home, 'node.exe'), join(root, 'tests/windows/piped.js')];
let env: NodeJS.ProcessEnv = {};

export const windowsPath = (path: string) => `Z:${path.replaceAll('/', '\\')}`;
export const searchPath = (...first: string[]) =>
  [...first, home, join(home, 'Library/bin')].map(windowsPath).join(';');

/** Gives the file's tests a Windows of their own, and ends all that runs in it after them. */
export function useWine(): void {
  let prefix = '';
  const quietly = (command: string, ...args: string[]) =>
    execFileSync(command, args, { env: { ...process.env, ...env }, stdio: 'ignore' });
  beforeAll(() => {
    if (!isPresent) return;
    prefix = mkdtempSync(join(tmpdir(), 'redink-wine-'));
    env = {
      ...{ WINEPREFIX: prefix, WINEDEBUG: '-all', WINEPATH: searchPath(), LC_ALL: 'C.UTF-8' },
      // Or else Wine offers to download them.
      WINEDLLOVERRIDES: 'mscoree,mshtml=',
      ...{ REDINK_CACHE: 'C:\\cache', CONDA_PREFIX: '', VIRTUAL_ENV: '' },
    };
    // It stays for this many seconds after its last program, also where the tests are killed.
    quietly('wineserver', '-p60');
    quietly('wine', 'winecfg', '-v', 'win10');
  });
  beforeEach((context) =>
    skipUnless(context, isPresent, "Wine, and Windows' Node and Python in REDINK_TEST_WINDOWS"),
  );
  afterAll(() => {
    if (!prefix) return;
    quietly('wineserver', '-k');
    rmSync(prefix, { recursive: true, force: true, maxRetries: 5 });
  });
}

/** A course's folder, whose path has a space and an accent. */
export function windowsCourse(files: Record<string, string | Uint8Array> = {}) {
  const inside = Object.entries({ '.keep': '', ...files }).map(
    ([name, content]) => [`Cursus é/${name}`, content] as const,
  );
  const cwd = join(folder(Object.fromEntries(inside)), 'Cursus é');
  const wine = (args: string[], more = {}) => run('wine', args, { cwd, env: { ...env, ...more } });
  const redink = (args: string[], more = {}) => wine([...node, windowsPath(cli), ...args], more);

  /** Starts a program that runs until the test ends, and waits for its first line. */
  async function start(args: string[]) {
    const child = spawn('wine', args, { cwd, env: { ...process.env, ...env } });
    const exited = once(child, 'exit');
    const stop = async () => void (child.kill('SIGKILL'), await exited);
    onTestFinished(stop);
    return { line: String(await once(child.stdout, 'data')).trim(), stop };
  }

  return {
    ...{ cwd, wine, redink },
    node: (args: string[]) => wine([...node, ...args]),
    async check(exercise: string, submission: string) {
      const ran = await redink(['check', exercise, submission, '--format=json', '--no-repair']);
      if (!ran.stdout) throw new Error(`redink check exited with ${ran.code}: ${ran.stderr}`);
      return JSON.parse(ran.stdout) as Report;
    },
    review: () => start([...node, windowsPath(cli), 'review', 'out', '--no-open']),
    /** As Excel does: others may read the file, and not replace it. */
    holdOpen(path: string) {
      const code = 'import os, sys, time; f = open(sys.argv[1]); os.write(1, b"!"); time.sleep(99)';
      return start([join(home, 'python.exe'), '-c', code, path]);
    },
  };
}
