import { spawn } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, onTestFinished, type TestContext } from 'vitest';
import type * as sandbox from '../../grader/sandbox/types.ts';
import { root } from '../support/cli.ts';
import { folder } from '../support/folder.ts';
import { needProgram, skipUnless } from '../support/programs.ts';

export interface Scenario extends Partial<Omit<sandbox.ProcessSpec, 'limits' | 'onData'>> {
  mode?: sandbox.SandboxChoice;
  /** A shell script, or JavaScript, instead of `command` and `args`. */
  sh?: string;
  js?: string;
  secrets?: string[];
  limits?: Partial<sandbox.ProcessLimits>;
  input?: string;
  /** All but the last also wait for the job to print "ready". */
  until?: 'ready' | 'idle' | 'exceeded' | 'half a second of CPU';
  /** Instead of stopping the job, and closing the sandbox afterwards. */
  andThen?: 'wait' | 'close' | 'forget';
  graderEnv?: NodeJS.ProcessEnv;
}

export interface Outcome extends sandbox.Ending {
  name: string;
  output: string;
  usage: sandbox.Usage | undefined;
}

export interface Setup {
  title: string;
  mode: sandbox.SandboxName;
  as: 'root' | 'an ordinary user' | 'anyone';
  /** The job is a copy of a template, which then runs the command. */
  copied?: boolean;
}

const setup = (mode: Setup['mode'], as: Setup['as']) => ({ title: `${mode} as ${as}`, mode, as });
export const rootBubblewrap = setup('bubblewrap', 'root');
export const ordinaryBubblewrap = setup('bubblewrap', 'an ordinary user');
export const user = setup('user', 'root');
export const none = setup('none', 'anyone');
const copies = [rootBubblewrap, ordinaryBubblewrap].map((each): Setup => ({
  ...each,
  title: `${each.title}, from a template`,
  copied: true,
}));
export const bubblewraps = [rootBubblewrap, ordinaryBubblewrap, ...copies];
export const isolating = [...bubblewraps, user];

export const isRoot = process.getuid?.() === 0;
const nobody = 65534;

/** A folder that every user can read, so that only the sandbox can keep a job out. */
export function openFolder(files: Record<string, string> = {}): string {
  const path = fs.realpathSync(folder(files));
  fs.chmodSync(path, 0o755);
  return path;
}

export function processesWith(marker: string): string[] {
  return fs.readdirSync('/proc').filter((pid) => {
    try {
      return fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0').at(-2) === marker;
    } catch {
      return false;
    }
  });
}

/** Debian's, since an ordinary user may not be able to read another. */
const python = '/usr/bin/python3';

function fromTemplate(harness: string, { command, args = [], readable = [] }: Scenario): Scenario {
  const code = `import os, signal, sys
sys.path.insert(0, sys.argv[1])
import redink_template
redink_template.serve(list)
for ignored in (signal.SIGPIPE, signal.SIGXFSZ): signal.signal(ignored, signal.SIG_DFL)
try: os.execv(sys.argv[2], sys.argv[2:])
except OSError: sys.exit(sys.argv[2])`;
  return {
    command: python,
    args: ['-c', 'print("It was started in full.")'],
    templateArgs: ['-SBc', code, harness, command!, ...args],
    readable: [...readable, harness, command!],
  };
}

/** Installs driver.ts, with Node, where an ordinary user can run it. */
export function useDriver() {
  let home = '';
  let node = '';
  beforeAll(() => {
    home = fs.mkdtempSync(join(tmpdir(), 'redink-test-'));
    fs.chmodSync(home, 0o755);
    node = join(home, 'node');
    fs.copyFileSync(process.execPath, node, fs.constants.COPYFILE_FICLONE);
    for (const file of ['package.json', 'dist/assets/sweeper.js']) {
      fs.cpSync(join(root, file), join(home, file));
    }
    fs.cpSync(join(root, 'grader/languages/python/harness'), join(home, 'harness'), {
      recursive: true,
    });
    const entryPoints = [join(root, 'tests/sandbox/driver.ts')];
    buildSync({ entryPoints, outdir: home, bundle: true, platform: 'node', format: 'esm' });
  });
  afterAll(() => fs.rmSync(home, { recursive: true, force: true }));

  function start(context: TestContext, { mode, as, copied }: Setup, given: Scenario) {
    skipUnless(context, process.platform === 'linux', 'Linux');
    if (as === 'root') skipUnless(context, isRoot, 'root');
    if (mode === 'bubblewrap') needProgram(context, 'bwrap');
    const scenario: Scenario = {
      mode,
      ...(given.sh && { command: '/bin/sh', args: ['-c', given.sh] }),
      ...(given.js && { command: node, args: ['-e', given.js] }),
      ...given,
    };
    if (copied && scenario.channel !== 'fd3') {
      skipUnless(context, fs.existsSync(python), python);
      Object.assign(scenario, fromTemplate(join(home, 'harness'), scenario));
    }
    const grader = spawn(node, [join(home, 'driver.js'), JSON.stringify(scenario)], {
      cwd: '/',
      detached: true,
      env: { ...process.env, ...given.graderEnv },
      ...(as === 'an ordinary user' && isRoot && { uid: nobody, gid: nobody }),
    });
    onTestFinished(() => void grader.kill('SIGKILL'));
    let [stdout, stderr] = ['', ''];
    grader.stdout.on('data', (chunk) => (stdout += chunk));
    grader.stderr.on('data', (chunk) => (stderr += chunk));
    const closed = new Promise((resolve) => grader.on('close', resolve));
    const waiting = Promise.race([closed, new Promise((go) => grader.stdout.once('data', go))]);
    return {
      grader,
      waiting: waiting.then(() => stdout || stderr),
      async outcome(): Promise<Outcome> {
        if ((await closed) !== 0) throw new Error(stderr);
        return JSON.parse(stdout);
      },
    };
  }

  const run = (...args: Parameters<typeof start>) => start(...args).outcome();
  return { start, run };
}
