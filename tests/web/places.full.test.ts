import { expect, test } from 'vitest';
import { loadExercise } from '../../grader/exercise/load.ts';
import { createGrader } from '../../grader/grading/grader.ts';
import type { Report } from '../../grader/model/results.ts';
import { folder } from '../support/folder.ts';
import { checkFiles, openSite, startOver } from './site.ts';

const exercise = `
checks:
  - { id: run, kind: program, runs: [{ input: [Ada], output: "Ada\\n900" }] }
`;

const withMethod = (method: string, call: string): string =>
  `import random\nclass A:\n    def __init__(self, n=0): self.n = n\n${method}\nprint(input())\nprint(${call})`;

const alike: Record<string, [source: string, expected: object]> = {
  'str.py': [
    withMethod('    def __str__(self):\n        return "a" + str(self)', 'A()'),
    { line: 5, diagnosis: 'endless-recursion' },
  ],
  'repr.py': [
    withMethod('    def __repr__(self):\n        return f"{self!r}"', 'A()'),
    { line: 5, diagnosis: 'endless-recursion' },
  ],
  'add.py': [
    withMethod('    def __add__(self, other):\n        return A(self.n) + other', 'A() + A()'),
    { diagnosis: 'endless-recursion' },
  ],
  'setter.py': [
    withMethod(
      '    @property\n    def n(self): return 0\n    @n.setter\n    def n(self, n):\n        self.n = n',
      'A()',
    ),
    { line: 8, diagnosis: 'endless-recursion' },
  ],
  'plain.py': [
    'def f(n):\n    return n and 1 + f(n - 1)\nprint(input())\nprint(f(900))',
    { status: 'passed' },
  ],
  'nested.py': [
    withMethod(
      '    def __str__(self):\n        return str(A(self.n - 1)) if self.n else "900"',
      'A(200)',
    ),
    { status: 'passed' },
  ],
  'wrong.py': ['print(input("? "))\nprint(901)', { line: 2 }],
  'index.py': ['xs = [input()]\nprint(xs[1])', { line: 2, diagnosis: 'index-out-of-range' }],
  'wrong.js': ['console.log(prompt("? "));\nconsole.log(901);', { line: 2 }],
  'endless.js': ['let i = 0;\nwhile (i < 1);', { line: 2, diagnosis: 'endless-loop' }],
};

function seen({ status, checks }: Report) {
  const { location, diagnosis } = checks[0]?.failures[0] ?? {};
  return { status, line: location?.line, diagnosis };
}

test('the page finds the lines that the command finds, and ends only endless recursion', async (context) => {
  const path = folder({ 'exercise.yaml': exercise });
  const { page, errors } = await openSite(context, path);
  const grader = await createGrader(await loadExercise(path));
  context.onTestFinished(() => grader.close());

  for (const [name, [source, expected]] of Object.entries(alike)) {
    await startOver(page);
    const byCommand = await grader.check({ files: [{ path: name, bytes: Buffer.from(source) }] });
    expect.soft(seen(await checkFiles(page, { [name]: source })), name).toMatchObject(expected);
    expect.soft(seen(byCommand), name).toMatchObject(expected);
  }
  await page.click('.walk summary');
  await page.getByText('Next ›').filter({ visible: true }).click();
  expect(await page.innerText('.walk form')).toMatch(/Step 2 of[^]*i = 0/);
  expect(errors).toEqual([]);

  // Right, and too deep for a browser's stack.
  const deep = withMethod(
    '    def __str__(self):\n        return str(A(self.n - 1)) if self.n else "900"',
    'A(9000)',
  );
  await startOver(page);
  const report = await checkFiles(page, {
    'deep.py': `import sys\nsys.setrecursionlimit(99999)\n${deep}`,
  });
  expect(report).toMatchObject({ checks: [], unchecked: [{ reason: 'unsupported' }] });
});
