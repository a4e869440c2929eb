import { render } from 'redink';
import { expect, test } from 'vitest';
import { exercise, mend, position, repairIn, right, wrongBoundary } from './support.ts';

test('in a module that the entry file imports', async () => {
  const files = {
    ...exercise('module: main'),
    'work/main.py': 'from helper import position\n',
    'work/helper.py': wrongBoundary,
  };
  expect(repairIn(await mend(files, 'ex', 'work'))).toMatchObject({ file: 'helper.py', line: 3 });
});

test('never in a file that the exercise provides', async () => {
  const files = {
    ...exercise('module: main'),
    'ex/provided/helper.py': wrongBoundary,
    'main.py': 'from helper import position\n',
  };
  const report = await mend(files, 'ex', 'main.py');
  expect([report.status, repairIn(report)]).toEqual(['failed', undefined]);
});

test('in a notebook, by cell and line', async () => {
  const cells = ['import math', wrongBoundary].map((source) => ({ cell_type: 'code', source }));
  const files = { 't.txt': position, 'a.ipynb': JSON.stringify({ cells }) };
  expect(repairIn(await mend(files, 't.txt', 'a.ipynb'))).toMatchObject({ cell: 2, line: 3 });
});

test.each([
  ['a.py', 'n = int(input())\nfor i in range(1, n):\n    print(i)\n'],
  [
    'a.js',
    "const n = Number(require('fs').readFileSync(0, 'utf8'));\nfor (let i = 1; i < n; i++) console.log(i);\n",
  ],
])('in a whole program, %s', async (name, source) => {
  const runs = '[{ input: "2", output: "1\\n2\\n" }, { input: "3", output: "1\\n2\\n3\\n" }]';
  const files = { 'ex/exercise.yaml': `checks: [{ id: p, kind: program, runs: ${runs} }]` };
  const report = await mend({ ...files, [name]: source }, 'ex', name);
  expect(repairIn(report)).toMatchObject({ file: name, line: 2 });
});

test.each([
  [
    'test_a.py',
    'import unittest\nfrom a import position\nclass T(unittest.TestCase):\n    def test_equal(self):\n        self.assertEqual(position(2, [1, 2]), 1)\n    def test_last(self):\n        self.assertEqual(position(3, [1, 2]), 2)\n',
    'a.py',
    wrongBoundary,
    3,
  ],
  [
    'a.test.js',
    "const { adult } = require('./a');\ntest('18', () => expect(adult(18)).toBe(true));\ntest('17', () => expect(adult(17)).toBe(false));\n",
    'a.js',
    '// ages\nexports.adult = (age) => age > 18;\n',
    2,
  ],
])('against the test file %s', async (tests, text, name, source, line) => {
  const report = await mend({ [`ex/${tests}`]: text, [name]: source }, `ex/${tests}`, name);
  expect(repairIn(report)).toMatchObject({ file: name, line });
});

test('in each problem of an assignment, which sets the hints of all', async () => {
  const yaml = 'checks: [{ id: t, kind: transcript, file: t.txt }]';
  const files = {
    'set/exercise.yaml': 'problems: [search, twice]\nhints: fix',
    'set/search/exercise.yaml': yaml,
    'set/search/t.txt': position,
    'set/twice/exercise.yaml': yaml,
    'set/twice/t.txt': '>>> twice(3)\n6\n>>> twice(5)\n10\n',
    'work/search.py': wrongBoundary,
    'work/twice.py': 'def twice(n):\n    return n + 2\n',
  };
  const { checks } = await mend(files, 'set', 'work');
  expect(checks.map((check) => [check.hints, repairIn({ checks: [check] })?.file])).toEqual([
    ['fix', 'search.py'],
    ['fix', 'twice.py'],
  ]);
});

const hidden = (example: string) =>
  `  - { id: secret, kind: transcript, hidden: true, examples: "${example}" }`;

test('a hidden check gets no repair, and neither guides nor stops the search', async () => {
  const files = exercise('', hidden('>>> position(1, [1])\\n7'));
  const both = await mend({ ...files, 'a.py': wrongBoundary }, 'ex', 'a.py');
  expect(both.checks.map((check) => repairIn({ checks: [check] })?.line)).toEqual([3, undefined]);
  const alone = await mend({ ...files, 'a.py': right }, 'ex', 'a.py');
  expect([alone.status, repairIn(alone)]).toEqual(['failed', undefined]);
});

test('no edit breaks a rule of the exercise', async () => {
  const source =
    'def position(x, items):\n    for i in items:\n        if x <= items[i]:\n            return i\n    return len(items)\n';
  const rule = '  - { id: rules, kind: files, forbid: { calls: [range, enumerate] } }';
  const [free, bound] = [exercise(), exercise('', rule)];
  expect(repairIn(await mend({ ...free, 'a.py': source }, 'ex', 'a.py'))?.line).toBe(2);
  expect(repairIn(await mend({ ...bound, 'a.py': source }, 'ex', 'a.py'))).toBeUndefined();
});

const account = `class Account:
    def __init__(self):
        self.total = 5
    def add(self, amount):
        total = self.total + amount
`;

test.each([
  [
    't.txt',
    '>>> a = Account()\n>>> a.add(3)\n>>> a.total\n8\n>>> a.add(1)\n>>> a.total\n9\n',
    'bank.py',
    account,
    5,
  ],
  [
    'test_bank.py',
    `import unittest
from bank import Account
class T(unittest.TestCase):
    def test_add(self):
        a = Account()
        a.add(3)
        self.assertEqual(a.total, 8)
`,
    'bank.py',
    account,
    5,
  ],
  [
    'row.test.js',
    `const { first, last } = require('./row');
test('ends', () => { expect(first([4, 7])).toBe(4); expect(last([4, 7])).toBe(7); });`,
    'row.js',
    'exports.first = function first(a) { return a[0]; };\nexports.last = function last(a) {\n  return a.shift();\n};',
    3,
  ],
])('among several functions, under %s', async (tests, text, name, source, line) => {
  const report = await mend({ [tests]: text, [name]: source }, tests, name);
  expect(repairIn(report)).toMatchObject({ file: name, line });
  expect(report.checks[0]?.failures[0]?.location).toBeDefined();
});

test.each([
  ['def twice(x, out=[]):\n    out += [x, x]\n    return out\n', 1],
  ['out = []\ndef twice(x):\n    out.extend([x, x])\n    return out\n', 1],
])('where calls share a list: %j', async (source, line) => {
  const files = {
    'ex/exercise.yaml': `reference: twice.py
checks: [{ id: p, kind: property, step: twice(x), given: { x: { type: integer } } }]`,
    'ex/twice.py': 'def twice(x):\n    return [x, x]\n',
    'a.py': source,
  };
  const [failure] = (await mend(files, 'ex', 'a.py')).checks[0]?.failures ?? [];
  expect(failure).toMatchObject({
    diagnosis: 'shared-state',
    location: { line: source.split('\n').length - 1 },
    repair: { line, changes: [{ kind: 'shared' }] },
  });
});

test('a line that is added is said to be missing', async () => {
  const files = { 't.txt': position, 'a.py': right.replace(/ +return len.*\n/, '') };
  expect(render(await mend(files, 't.txt', 'a.py')).replaceAll('\n', ' ')).toContain(
    'on line 4 makes every check pass. Something is missing just after that line.',
  );
});
