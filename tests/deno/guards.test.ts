import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { sealedGlobals } from '../../grader/sandbox/deno/worker.ts';
import { cli, redink } from '../support/cli.ts';
import { folder } from '../support/folder.ts';
import { grade, verdicts } from '../support/grade.ts';
import { needSandbox } from '../support/sandbox.ts';
import { asMac, exerciseOf } from './support.ts';

beforeEach((context) => needSandbox(context, 'deno'));

const without = (pattern: string, instead = '') =>
  `kept=(); for each; do case "$each" in ${pattern}) kept+=(${instead});; *) kept+=("$each");; esac; done; set -- "\${kept[@]}"`;
const allowing = (name: string) => without(`--deny-${name}`, `--allow-${name}`);

test.for([
  [allowing('read'), 'read a file, import a file, import a file in a worker'],
  [allowing('write'), 'write a file, leave a file behind'],
  [allowing('net'), 'reach a listener, open a connection'],
  [allowing('env'), 'read the environment'],
  [allowing('sys'), 'learn about the system'],
  [allowing('run'), 'start a process'],
  [allowing('ffi'), 'load a native library'],
  [without('--import-map=*'), "import one of Node's modules"],
  ['export DENO_DIR="$HOME/../deno" TMPDIR="$HOME/../tmp"', 'use the cache'],
  [
    without('--quiet', '--unstable-kv') + '; export DENO_KV_DB_MODE=memory',
    'use the key-value store',
  ],
])('grade refuses to start where a guard is gone: %#', async ([change, named]) => {
  const cwd = folder({ 'e/exercise.yaml': exerciseOf(), 'class/ada.js': 'const f = () => 1;' });
  const env = asMac(change);
  const { code, stderr } = await redink(['grade', 'e', 'class', '--out', 'out'], { cwd, env });
  expect(stderr).toContain('The deno sandbox does not hold on this machine');
  expect(stderr).toContain(named);
  expect(code).toBe(2);
  expect(existsSync(join(cwd, 'out/grades.csv'))).toBe(false);
});

test("Python's JavaScript host has no way out", async () => {
  const secret = join(folder({ 'secret.txt': 'hidden' }), 'secret.txt');
  const source = `import os, sys
def f():
    evaluate = sys.modules["redink_browser"]._worker.write.constructor
    names = ${JSON.stringify(sealedGlobals)}
    return [name for name in names if evaluate(f"return typeof {name}")() != "undefined"], os.path.exists("${secret}")`;
  const files = { 'e/exercise.yaml': exerciseOf('', '>>> f()\\n([], False)'), 'a.py': source };
  expect(verdicts(await grade(files, 'e', 'a.py', { sandbox: 'deno' }))).toEqual({ one: 'passed' });
});

test('JavaScript that goes around the loader reaches no file, module or listener', async () => {
  const reached = vi.fn();
  const listener = createServer(reached);
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void listener.close());
  const address = `http://127.0.0.1:${(listener.address() as AddressInfo).port}/a.js`;
  const secret = `file://${folder({ 'secret.js': 'export default 1' })}/secret.js`;
  const source = `const load = new Function('name', 'return imp' + 'ort(name)');
const names = ['data:text/javascript,', 'node:fs', 'node:sqlite', '${secret}', '${address}'];
async function f() {
  let tries;
  Promise.allSettled(names.map((name) => load(name))).then((settled) => (tries = settled));
  while (!tries) await new Promise(setImmediate);
  return tries.map(({ status }) => status[0]).join('') + typeof Deno;
}`;
  const example = "> await f()\\n'frrrrundefined'";
  const files = {
    'e/exercise.yaml': exerciseOf('languages: [javascript]', example),
    'a.js': source,
  };
  const report = await grade(files, 'e', 'a.js', { sandbox: 'deno' });
  expect(report.checks[0]!.failures).toEqual([]);
  expect(report.status).toBe('passed');
  expect(reached).not.toHaveBeenCalled();
});

test('a killed grader leaves no process and no folder, also with no sweeper', async () => {
  const cwd = folder({
    'e/exercise.yaml': exerciseOf('limits: { step: 500, time: 500 }'),
    'a.js': 'function f() { for (let n = 0; ; n++); }',
  });
  const [pids, temporary] = [join(cwd, 'pids'), folder({})];
  // In a session of its own, Deno is out of the sweeper's reach, as it is on Windows.
  const apart = `[ "$APART" ] || APART=1 exec /usr/bin/setsid -fw "$0" "$@"`;
  const env = { ...process.env, ...asMac(`${apart}\necho $$ >> ${pids}`), TMPDIR: temporary };
  const grader = spawn(process.execPath, [cli, 'check', 'e', 'a.js', '--sandbox', 'deno'], {
    cwd,
    env,
  });
  onTestFinished(() => void grader.kill('SIGKILL'));
  const patiently = { timeout: 120_000, interval: 100 };
  const stat = (pid: string) => readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ');
  const looping = await vi.waitFor(() => {
    const pid = readFileSync(pids, 'utf8').trim().split('\n')[2]!;
    expect(Number(stat(pid)[13])).toBeGreaterThan(100);
    return pid;
  }, patiently);
  grader.kill('SIGKILL');
  await vi.waitFor(() => {
    expect(existsSync(`/proc/${looping}`) && stat(looping)[2] !== 'Z').toBe(false);
    expect(readdirSync(temporary)).toEqual([]);
  }, patiently);
});
