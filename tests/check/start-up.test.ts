// What makes the command start quickly must never change what it says.
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { oneCellEach } from '../../scripts/lazy-packages.js';
import { redink, root, run } from '../support/cli.ts';
import { folder } from '../support/folder.ts';
import { needProgram } from '../support/programs.ts';

test('old entries leave the cache, and other files in its folder stay', async () => {
  const old = `${'a'.repeat(32)}.kept`;
  const cache = folder({ [old]: '', 'notes.txt': 'mine' });
  for (const name of fs.readdirSync(cache)) fs.utimesSync(join(cache, name), 0, 0);
  await redink(['list'], { env: { REDINK_CACHE: cache } });
  expect(fs.readdirSync(cache)).toContain('notes.txt');
  expect(fs.readdirSync(cache)).not.toContain(old);
});

test('a damaged installation is not taken for a failed check', async () => {
  const cwd = folder({ 'package.json': '{ "type": "module" }' });
  fs.cpSync(join(root, 'dist'), join(cwd, 'dist'), { recursive: true });
  fs.truncateSync(join(cwd, 'dist/command.cjs'), 1000);
  const { code, stderr } = await run(process.execPath, ['dist/cli.js', 'list'], { cwd });
  expect(stderr).toContain('redink broke');
  expect(code).toBe(3);
});

test('every character that is taken for one cell wide is so', () => {
  const all = Array.from({ length: 0x3000 }, (_, code) => String.fromCharCode(code));
  expect(all.filter((each) => oneCellEach.test(each) && stringWidth(each) !== 1)).toEqual([]);
});

test('a check fills the cache, and says the same with it', async () => {
  const env = { REDINK_CACHE: folder() };
  const check = () => redink(['check', 'domino', 'reference/domino/domino.py'], { env });
  const first = await check();
  expect(fs.readdirSync(env.REDINK_CACHE)).not.toEqual([]);
  expect(await check()).toEqual({ ...first, code: 0 });
});

test('kept results follow the reference, its data and the clock', async () => {
  const cwd = folder({
    'e/exercise.yaml': `reference: solution.py
checks: [{ id: it, kind: property, step: 'f(n)', given: { n: { type: integer, min: 0, max: 3 } } }]`,
    'e/solution.py': 'def f(n): return open("data.txt").read()',
    'e/provided/data.txt': 'one',
    'a.py': 'def f(n): return "one"',
  });
  const env = { REDINK_CACHE: folder() };
  const expected = async () => {
    const { stdout } = await redink(['check', 'e', 'a.py', '--format', 'json'], { cwd, env });
    return JSON.parse(stdout).checks[0].failures[0]?.expected ?? 'the same';
  };
  const write = (path: string, text: string) => fs.writeFileSync(join(cwd, path), text);
  expect([await expected(), await expected()]).toEqual(['the same', 'the same']);
  write('e/provided/data.txt', 'two');
  expect(await expected()).toContain('two');
  write('e/solution.py', 'def f(n): return "three"');
  expect(await expected()).toContain('three');
  write('e/solution.py', 'import time\ndef f(n): return time.time_ns()');
  expect(await expected()).not.toBe(await expected());
});

test('no result is kept that rests on a package, which may be edited in place', async (context) => {
  const cwd = folder({
    'e/exercise.yaml': `reference: solution.py
checks: [{ id: it, kind: property, step: 'f(n)', given: { n: { type: integer, min: 1, max: 3 } } }]`,
    'e/solution.py': 'import course\ndef f(n): return n * course.RATE',
    'a.py': 'def f(n): return n',
  });
  execFileSync(needProgram(context, 'python3'), ['-m', 'venv', '--without-pip', 'v'], { cwd });
  const [version] = fs.readdirSync(join(cwd, 'v/lib'));
  const module = join(cwd, 'v/lib', version!, 'site-packages/course.py');
  const env = { REDINK_CACHE: folder() };
  const statusWith = async (rate: number) => {
    fs.writeFileSync(module, `RATE = ${rate}`);
    return (await redink(['check', 'e', 'a.py', '--python', 'v'], { cwd, env })).code;
  };
  expect([await statusWith(1), await statusWith(20)]).toEqual([0, 1]);
});
