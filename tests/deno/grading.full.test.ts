import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { pyodideVersion } from '../../grader/languages/wasm/pyodide.ts';
import { defaultLimits } from '../../grader/model/limits.ts';
import { denoVersion } from '../../grader/sandbox/deno/binary.ts';
import { machineFor } from '../programs/running.ts';
import { resultsIn } from '../queue/support.ts';
import { redink, root } from '../support/cli.ts';
import { folder } from '../support/folder.ts';
import { failuresOf, grade, verdicts } from '../support/grade.ts';
import { needSandbox } from '../support/sandbox.ts';
import { asMac, exerciseOf } from './support.ts';

beforeEach((context) => needSandbox(context, 'deno'));

const inDeno = { sandbox: 'deno' } as const;

test('the versions that are looked for are those that are installed', () => {
  const wanted = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).optionalDependencies;
  const systems = ['darwin-arm64', 'darwin-x64', 'win32-arm64', 'win32-x64'];
  expect(wanted).toMatchObject({
    ...Object.fromEntries(systems.map((system) => [`@deno/${system}`, denoVersion])),
    pyodide: pyodideVersion,
  });
});

test('a Mac without Python grades a class in Deno, and leaves to a person what cannot run', async () => {
  const cwd = folder({
    'half.py': 'def half(n):\n    """\n    >>> half(8)\n    4\n    """\n    return n // 2\n',
    'class/ada.py': 'def half(n): return n // 2',
    'class/ben.py': 'def half(n):\n    return n // 2 + 1',
    'class/cas.py': 'import numpy\ndef half(n): return int(numpy.floor(n / 2))',
    'class/dee.py': 'import threading\ndef half(n):\n    threading.Thread().start()\n    return 4',
  });
  const { code, stderr } = await redink(['grade', 'half.py', 'class', '--out', 'out'], {
    cwd,
    env: asMac(),
  });
  expect(code, stderr).toBe(0);
  const { sandbox, students } = resultsIn(join(cwd, 'out'));
  expect(sandbox).toBe('deno');
  expect(students.map(({ status }) => status)).toEqual([
    ...['passed', 'failed'],
    ...['needs-review', 'needs-review'],
  ]);
  expect(JSON.stringify(students[2])).toContain('needs the module numpy');
  expect(JSON.stringify(students[3])).toContain('needs threads');
});

test('there a student keeps their own interpreter, and doctor says so', async () => {
  const cwd = folder({ 'e/exercise.yaml': exerciseOf(), 'a.js': 'const f = () => 1;' });
  const checked = await redink(['check', 'e', 'a.js', '--format=json'], { cwd, env: asMac() });
  expect(JSON.parse(checked.stdout)).toMatchObject({ sandbox: 'none', status: 'passed' });
  const { code, stdout } = await redink(['doctor'], { env: asMac() });
  expect(stdout).toMatch(/✗ Python[^]*✓ deno[^]*grade will use the deno sandbox/);
  expect(code).toBe(0);
});

test('where Deno is missing, the message has the command that adds it', async () => {
  const data = folder({});
  const { code, stderr } = await redink(
    ['check', 'domino', 'fixtures/domino/right/plain.py', '--sandbox', 'deno'],
    { env: { XDG_DATA_HOME: data } },
  );
  expect(stderr).toContain(`npm install --prefix ${data}/redink @deno/linux-`);
  expect(code).toBe(2);
});

test.for([
  [{ 'e/exercise.yaml': exerciseOf('languages: [java]') }, /exercise needs Java/],
  [{ 'e/exercise.yaml': exerciseOf('requires: numpy') }, /exercise needs the module numpy/],
  [
    {
      'e/exercise.yaml': exerciseOf('reference: ours.py'),
      'e/ours.py': 'import threading\ndef f():\n    threading.Thread().start()\n    return 1',
    },
    /ours\.py: it needs threads/,
  ],
  [
    {
      'e/exercise.yaml': 'checks: [{ id: unit, kind: tests, file: test_a.py }]',
      'e/test_a.py': 'import pytest, a\ndef test_it(): assert a.f() == pytest.approx(1)',
    },
    /needs the module pytest/,
  ],
] as const)('an exercise that cannot run there is refused: %#', async ([files, message]) => {
  const all = { ...files, 'a.py': 'def f(): return 1' };
  await expect(grade(all, 'e', 'a.py', { ...inDeno, triesReference: true })).rejects.toThrow(
    message,
  );
});

test('another Python cannot be named', async () => {
  const files = { 'e/exercise.yaml': exerciseOf(), 'a.py': '' };
  await expect(grade(files, 'e', 'a.py', { ...inDeno, python: 'python3' })).rejects.toThrow(
    'has a Python of its own',
  );
});

test.for([
  ['a.py', 'def f(): return len(range(10**12)) // 10**12', '32 bits'],
  ['a.py', 'import zoneinfo\ndef f(): return zoneinfo.ZoneInfo("UTC") and 1', 'tzdata'],
  ['a.py', 'import hashlib\ndef f(): return hashlib.scrypt and 1', 'all of the module hashlib'],
  ['a.py', 'def f():\n  try: import numpy\n  except ImportError: return 0\n  return 1', 'numpy'],
  [
    'a.py',
    'def f():\n  try: open("no")\n  except OSError as e: return int(e.errno == 2)',
    'error numbers',
  ],
  ['a.js', "const f = () => require('child_process') && 1;", 'child_process'],
] as const)('right code is no 0 for what it lacks: %s', async ([name, source, named]) => {
  const report = await grade(
    { 'e/exercise.yaml': exerciseOf(), [name]: source },
    'e',
    name,
    inDeno,
  );
  expect(report).toMatchObject({ status: 'needs-review', note: expect.stringContaining(named) });
});

test.for([
  ['passed', 'a.py', 'import getpass, sys\nprint(min(sys.maxsize, int(getpass.getpass())))'],
  [
    'passed',
    'a.mjs',
    "import { createRequire } from 'module';\nconsole.log(createRequire(import.meta.url)('prompt-sync')()())",
  ],
  ['failed', 'a.mjs', "console.log(require('fs').readFileSync(0, 'utf8').trim())"],
  ['failed', 'a.mjs', "import { readFileSynk } from 'fs';\nconsole.log(5e9)"],
] as const)('a program has %s, as it has elsewhere: %s %s', async ([status, name, source]) => {
  const exercise =
    "checks: [{ id: one, kind: program, runs: [{ input: '5000000000', output: '5000000000' }] }]";
  const report = await grade({ 'e/exercise.yaml': exercise, [name]: source }, 'e', name, inDeno);
  expect(report.status).toBe(status);
});

test('a compiled language is something that it lacks', async () => {
  const machine = await machineFor(inDeno);
  await expect(machine.interpreter('jvm', defaultLimits)).rejects.toMatchObject({
    lack: { name: 'Java' },
    isAuthors: false,
  });
});

test('what a hidden check lacks stays with that check', async () => {
  const hidden = '  - { id: two, kind: transcript, hidden: true, examples: ">>> f(\'xyz\')\\n1" }';
  const files = {
    'e/exercise.yaml': exerciseOf() + hidden,
    'a.py': 'def f(name="math"): return __import__(name) and 1',
  };
  const report = await grade(files, 'e', 'a.py', inDeno);
  expect(verdicts(report)).toEqual({ one: 'passed', two: 'needs-review' });
  expect(report.note).toBeUndefined();
});

test('a missing file has the error that it has on Linux', async () => {
  const example = ">>> f()\\n[Errno 2] No such file or directory: 'none'";
  const source = 'def f():\n    try: open("none")\n    except OSError as error: print(error)';
  const files = { 'e/exercise.yaml': exerciseOf('', example), 'a.py': source };
  expect(failuresOf(await grade(files, 'e', 'a.py', inDeno))).toEqual([]);
});

test.for([
  ['a.py', 'def f():\n    total = 0\n    return total - 1'],
  ['a.ts', 'function f(): number {\n  const total = 0;\n  return total - 1;\n}'],
] as const)('a failure in %s is placed and mended', async ([name, source]) => {
  const files = { 'e/exercise.yaml': exerciseOf(), [name]: source };
  const [failure] = failuresOf(await grade(files, 'e', name, { ...inDeno, repair: true }));
  expect(failure).toMatchObject({ location: { line: 3 }, repair: { file: name } });
});

test('jest, vitest and node:test files run', async () => {
  const files = {
    'e/exercise.yaml': `checks:\n${['a', 'b', 'c'].map((id) => `  - { id: ${id}, kind: tests, file: ${id}.spec.js }\n`).join('')}`,
    'e/a.spec.js': `const { f } = require('./mine');
test('prints', () => { const spy = jest.spyOn(console, 'log'); f(); expect(spy).toHaveBeenCalledWith(1); });`,
    'e/b.spec.js': `import { expect, test } from 'vitest';\nimport { f } from './mine.js';
test('gives', async () => expect(await f()).toEqual([1]));`,
    'e/c.spec.js': `const test = require('node:test'), assert = require('assert'), { f } = require('./mine');
test('fails', () => assert.deepEqual(f(), [2]));`,
    'mine.js': 'exports.f = () => (console.log(1), [1]);',
  };
  const report = await grade(files, 'e', 'mine.js', inDeno);
  expect(report.checks.map(({ status }) => status)).toEqual(['passed', 'passed', 'failed']);
});
