import { expect, test } from 'vitest';
import { mend, position, repairIn, right } from './support.ts';

const total = '>>> total([1, 2, 3])\n6\n>>> total([5, 7])\n12\n>>> total([])\n0\n';
const unique = '>>> unique([1, 2, 1])\n[1, 2]\n>>> unique([3, 3, 0])\n[3, 0]\n';

test.each([
  ['boundary', 3, position, right.replace('<=', '<'), 'if x <= items[i]:'],
  ['bound', 5, position, right.replace(/\)\n$/, ') - 1\n'), 'return len(items)'],
  ['return', 4, position, right.replace(/ +return len.*\n/, ''), 'return len(items)'],
  ['loop', 2, position, right.replace('range(len(items))', 'items'), 'for i in range(len(items)):'],
  ['syntax', 3, position, right.replace('[i]:', '[i]'), 'if x <= items[i]:'],
  ['name', 4, position, right.replace('return i', 'return index'), 'return i'],
  [
    'guard',
    2,
    total,
    'def total(items):\n    result = items[0]\n    for item in items[1:]:\n        result += item\n    return result\n',
    'if len(items) == 0:\n        return 0',
  ],
  [
    'indentation',
    5,
    total,
    'def total(items):\n    result = 0\n    for item in items:\n        result += item\n        return result\n',
    'return result',
  ],
  [
    'conversion',
    5,
    unique,
    'def unique(items):\n    seen = []\n    for item in items:\n        if item not in seen:\n            seen += item\n    return seen\n',
    'seen.append(item)',
  ],
  [
    'loop',
    4,
    total,
    'def total(items):\n    i = result = 0\n    while i < len(items):\n        result += items[i]\n    return result\n',
    'i += 1',
  ],
])('mends a slip of the kind %s on line %i', async (kind, line, examples, source, after) => {
  const limits = 'limits: { step: 0.3 }\nchecks: [{ id: t, kind: transcript, file: t.txt }]';
  const files = { 'ex/exercise.yaml': limits, 'ex/t.txt': examples, 'a.py': source };
  const repair = repairIn(await mend(files, 'ex', 'a.py'));
  expect(repair).toMatchObject({ file: 'a.py', line, changes: [{ kind }] });
  expect(repair?.changes?.[0]?.after.trim()).toBe(after);
});

test.each([
  ['a.js', 'let sum = 0;\n  for (const n in items) sum += n;\n  return sum;', 3, 'n of items'],
  [
    'a.ts',
    'let sum: number = 0;\n  for (let i = 0; i <= items.length; i++) {\n    sum += items[i];\n  }\n  return sum;',
    3,
    'i < items.length',
  ],
  ['a.js', 'let sum = 0;\n  for (const n of items) {\n    sum += n;\n    return sum;\n  }', 5, '}'],
])('mends %s', async (name, body, line, after) => {
  const files = { 't.txt': total, [name]: `function total(items) {\n  ${body}\n}\n` };
  const repair = repairIn(await mend(files, 't.txt', name));
  expect(repair).toMatchObject({ file: name, line });
  expect(repair?.changes?.[0]?.after).toContain(after);
});

test('finds two changes, and gives their lines in the code as it was handed in', async () => {
  const source = `def position(x, items):
    if x > items[-1]:
        return len(items)
    for i in range(len(items)):
        if x < items[i]:
            return i
`;
  const repair = repairIn(await mend({ 't.txt': position, 'a.py': source }, 't.txt', 'a.py'));
  expect(repair).toMatchObject({ line: 2, also: { file: 'a.py', line: 5 } });
});

test('says nothing of code that no small change mends, and leaves its score', async () => {
  const files = { 't.txt': position, 'a.py': 'def position(x, items):\n    return x\n' };
  const report = await mend(files, 't.txt', 'a.py');
  expect([repairIn(report), report.score]).toEqual([undefined, 0]);
});

const difference = `checks:
  - id: runs
    kind: program
    runs: [{ input: [8, 10], output: "2" }, { input: [1, 7], output: "6" }]`;

test.each([
  ['a = input()\nb = input()\nprint(b - a)\n', ['a = int(input())', 'b = int(input())']],
  ['def main():\n    print(-int(input()) + int(input()))\n', ['main()']],
])('mends the program %j', async (source, lines) => {
  const report = await mend({ 'ex/exercise.yaml': difference, 'a.py': source }, 'ex', 'a.py');
  expect(report.checks[0]?.failures).toHaveLength(1);
  expect(repairIn(report)?.changes?.map(({ after }) => after)).toEqual(lines);
});

test('a word of another language is replaced wherever it stands', async () => {
  const source = 'def odd(n):\n    if n < 0: return false\n    return n % 2 == 1 or false\n';
  const examples = '>>> odd(-1)\nFalse\n>>> odd(2)\nFalse\n>>> odd(3)\nTrue\n';
  const repair = repairIn(await mend({ 't.txt': examples, 'a.py': source }, 't.txt', 'a.py'));
  expect(repair?.changes?.[0]?.after.match(/False/g)).toHaveLength(2);
});
