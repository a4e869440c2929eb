import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { exerciseWith, failures, grade, verdict } from '../examples/support.ts';
import { folder } from '../support/folder.ts';

const printsTwo = () => exerciseWith({ kind: 'program', runs: [{ output: '2' }, { output: '2' }] });

test('each run gets a fresh copy of an imported module', async () => {
  const main = 'import words\nwords.all.append(0)\nprint(len(words.all))';
  const report = await grade(printsTwo(), { 'main.py': main, 'words.py': 'all = [0]' });
  expect(verdict(report)).toBe('passed');
});

test("a module may have the name of one that only redink's supervisor has loaded", async () => {
  const files = {
    'main.py': 'import select\nprint(getattr(select, "n", 1))',
    'select.py': 'n = 2',
  };
  // Where select is built into Python, the student's file is never found.
  const real = execFileSync('python3', ['main.py'], { cwd: folder(files), encoding: 'utf8' });
  const exercise = exerciseWith({ kind: 'program', runs: [{ output: real }] });
  expect(verdict(await grade(exercise, files))).toBe('passed');
});

test('a module that the program rewrites is imported as it then is', async () => {
  const main = 'with open("words.py", "w") as f: f.write("n = 2")\nimport words\nprint(words.n)';
  expect(verdict(await grade(printsTwo(), { 'main.py': main, 'words.py': 'n = 1' }))).toBe(
    'passed',
  );
});

test.for(['n = 1 / 0', 'n = = 1'])(
  '%s in an imported module is shown at its line',
  async (line) => {
    const files = { 'main.py': 'import a, b', 'a.py': 'pass', 'b.py': `\n${line}` };
    const [failure] = failures(await grade(printsTwo(), files));
    expect(failure?.location).toMatchObject({ file: 'b.py', line: 2 });
  },
);
