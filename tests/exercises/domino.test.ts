import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { check, redink, root } from '../support/cli.ts';
import { folder } from '../support/folder.ts';
import { failuresOf, fixture, grade } from '../support/grade.ts';
import { needCompilerFor } from '../support/programs.ts';

const plain = fixture('domino/right/plain.py');
const wrong = (name: string) => check('domino', `fixtures/domino/wrong/${name}`);

describe('through the command', () => {
  test('the exit status follows the contract', async () => {
    const status = async (...args: string[]) => (await redink(['check', ...args])).code;
    expect(await status('domino', 'reference/domino/domino.ts')).toBe(0);
    expect(await status('domino', 'fixtures/domino/wrong/two-mirrored.js')).toBe(1);
    expect(await status('dominos', 'reference/domino/domino.ts')).toBe(2);
    expect(await status('domino', 'nowhere.py')).toBe(2);
    expect(await status('domino', 'reference/domino/domino.ts', '--locale', 'fr')).toBe(2);
    expect(await status('domino', 'reference/domino/domino.ts', '--seed', 'x')).toBe(2);
  });

  test('list and show print the exercises and a statement', async () => {
    expect((await redink(['list'])).stdout).toMatch(/^domino +Domino tiles \(10 points; en, nl\)/m);
    expect((await redink(['show', 'domino'])).stdout).toContain('invalid number of pips');
    const dutch = await redink(['show', 'domino', '--locale', 'nl']);
    expect(dutch.stdout).toContain('ongeldig aantal ogen');
  });

  test('JavaScript is graded without Python, and Python says what to install', async () => {
    const env = { PATH: folder() };
    const args = ['check', 'domino', '--sandbox', 'none'];
    expect((await redink([...args, 'reference/domino/domino.ts'], { env })).code).toBe(0);
    const { code, stderr } = await redink([...args, 'reference/domino/domino.py'], { env });
    expect(code).toBe(2);
    expect(stderr).toMatch(/needs Python 3.9 or later[^]*Install it/);
  });
});

test('a syntax error is reported once, with its line and the interpreter', async () => {
  const report = await wrong('syntax-error.py');
  expect(failuresOf(report)).toMatchObject([
    { reason: 'load', location: { line: 26 }, message: expect.stringMatching(/Python 3\.\d+/) },
  ]);
  expect(report.checks.slice(1).every(({ status }) => status === 'skipped')).toBe(true);
  expect(failuresOf(await wrong('syntax-error.ts'))).toMatchObject([{ reason: 'load' }]);
});

test('state that objects share is named', async () => {
  const shared = plain
    .replace('class Domino:', 'class Domino:\n    drawn = []\n')
    .replace('return "\\n"', 'self.drawn += rows\n        rows = self.drawn\n        return "\\n"');
  const report = await grade({ 'a.py': shared }, 'domino', 'a.py', { only: 'drawing' });
  expect(failuresOf(report)).toMatchObject([{ diagnosis: 'shared-state' }]);
  expect(failuresOf(report)[0]!.transcript.split('\n')).toHaveLength(2);
});

test('a locale can be forced, and is tried where the names do not decide', async () => {
  const dutch = join(root, 'fixtures/domino/right/solution.nl.py');
  expect((await check('domino', dutch, '--locale', 'en')).status).toBe('failed');
  const both = `${fixture('domino/right/solution.nl.py')}\n    rotate = draai\n`;
  expect(await grade({ 'a.py': both }, 'domino', 'a.py')).toMatchObject({
    locale: 'nl',
    score: 10,
  });
});

test('a wrong Java tile is shown as the same mistake in Python is, and a crash has its line', async (context) => {
  needCompilerFor(context, 'Domino.java');
  const [python] = failuresOf(await wrong('two-mirrored.py'));
  const [java] = failuresOf(await wrong('two-mirrored.java'));
  const { expected, actual, diagnosis, explanation } = python!;
  expect(java).toMatchObject({ expected, actual, diagnosis, explanation });
  expect(java!.transcript).toMatch(/System\.out\.println\(new Domino\(\d, \d\)\)/);
  const [crash] = failuresOf(await wrong('six-out-of-range.java'));
  expect(crash!.location).toMatchObject({ file: 'six-out-of-range.java', line: 29 });
});

test('Python and JavaScript need no compiler to be checked and packed', async () => {
  const bin = folder();
  const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable)']);
  symlinkSync(String(python).trim(), join(bin, 'python3'));
  const env = { PATH: bin, JAVA_HOME: '' };
  const without = (...args: string[]) => redink([...args, '--sandbox', 'none'], { env });
  expect((await without('check', 'domino', 'fixtures/domino/right/plain.py')).code).toBe(0);
  const java = await without('check', 'domino', 'reference/domino/Domino.java');
  expect([java.code, java.stderr]).toEqual([2, expect.stringContaining('JDK')]);
  expect((await without('pack', 'domino', '--out', join(folder(), 'pack'))).code).toBe(0);
});

test.for(['two-mirrored.py', 'two-mirrored.js'])('%s is told what is wrong', async (name) => {
  expect(failuresOf(await wrong(name))[0]!.diagnosis).toBe('mirrored');
});
