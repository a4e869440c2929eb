import { expect, test } from 'vitest';
import { failuresOf, grade } from '../support/grade.ts';
import { notebook } from '../support/notebook.ts';
import { withPytest } from '../test-files/support.ts';
import { failureOf } from './support.ts';

const python = 'def f(n):\n    while n > 1:\n        pass\n    return [7][n]';
const javaScript =
  'export function f(n) {\n  while (n > 1)\n    n = n * 1;\n  const xs = [[7]]; return xs[n][0];\n}';
const importsF = 'import { f } from "./a.js";\n';
const withExpect = (word: string): string =>
  [2, 1, 0].map((n) => `${word}("with ${n}", () => { expect(f(${n})).toBe(7); });`).join('\n');

test.for([
  [
    'unittest',
    'test_a.py',
    `import unittest\nfrom a import f\nclass T(unittest.TestCase):\n${[2, 1, 0].map((n, at) => `    def test_${at}(self): self.assertEqual(f(${n}), 7)`).join('\n')}`,
  ],
  [
    'pytest',
    'test_a.py',
    `from a import f\n${[2, 1, 0].map((n) => `def test_${n}(): assert f(${n}) == 7`).join('\n')}`,
  ],
  [
    'mocha',
    'a.spec.js',
    `import { expect } from "chai";\n${importsF}${withExpect('it').replaceAll('toBe', 'to.equal')}`,
  ],
  ['jest', 'a.test.js', importsF + withExpect('test')],
  [
    'vitest',
    'a.test.js',
    `import { test, expect } from "vitest";\n${importsF}${withExpect('test')}`,
  ],
  [
    'node:test',
    'a.test.js',
    `import test from "node:test";\nimport assert from "node:assert";\n${importsF}${[2, 1, 0].map((n) => `test("with ${n}", () => assert.equal(f(${n}), 7));`).join('\n')}`,
  ],
] as const)(
  '%s tells of an endless loop and of an error’s cause, and goes on',
  async ([framework, file, tests], context) => {
    const [name, source] = file.endsWith('.py') ? ['a.py', python] : ['a.js', javaScript];
    const options = framework === 'pytest' ? withPytest(context) : {};
    const report = await grade({ [file]: tests, [name]: source }, file, name, options);
    expect(report.score).toBe(1);
    expect(failuresOf(report)).toMatchObject([
      {
        diagnosis: 'endless-loop',
        explanation: expect.stringContaining('`n = 2`'),
        location: { line: 2 },
      },
      { diagnosis: 'index-out-of-range', location: { line: 4 } },
    ]);
  },
);

test('a test that expects an error is not passed by an endless loop', async () => {
  const files = {
    'a.test.js': `${importsF}test("t", () => { expect(() => f(2)).toThrow(); });`,
    'a.js': javaScript,
  };
  expect(await grade(files, 'a.test.js', 'a.js')).toMatchObject({ score: 0 });
});

const cells = (last: string): string => notebook(['this is no Python (', 'x = 1', last]);

test.for([
  ['def f(n):\n    return 5', 2, undefined],
  [python, 2, 'This loop never ends'],
  [
    'def f(n):\n    xs = [n].sort()\n    return xs[0]',
    3,
    'On line 2 of cell 3, `xs` gets what `sort` returns',
  ],
] as const)('a notebook has cells and lines for %j', async ([source, line, words]) => {
  const tests =
    'import unittest\nfrom a import f\nclass T(unittest.TestCase):\n    def test(self): self.assertEqual(f(2), 7)';
  const report = await grade(
    { 'test_a.py': tests, 'a.ipynb': cells(source) },
    'test_a.py',
    'a.ipynb',
  );
  for (const failure of [
    await failureOf('>>> f(2)\n7', 'a.ipynb', cells(source)),
    failuresOf(report)[0],
  ]) {
    expect(failure?.location).toMatchObject({ cell: 3, line });
    expect(failure?.explanation?.slice(0, words?.length)).toBe(words);
  }
});
