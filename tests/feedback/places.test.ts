import { describe, expect, test } from 'vitest';
import { failures, grade } from '../examples/support.ts';
import { distinct, failureOf } from './support.ts';

type Row = [what: string, examples: string, source: string, line: number, explanation?: string];

const python: Row[] = [
  ['a return within with', '>>> f()\n2', 'def f():\n    with open(__file__):\n        return 1', 3],
  [
    'a return before finally',
    '>>> f()\n2',
    'def g(): return 1\ndef f():\n    try:\n        return g()\n    finally:\n        pass',
    4,
  ],
  [
    'a field that an earlier step has set',
    '>>> a = A()\n>>> a.add(2)\n>>> a.n\n3',
    'class A:\n    def __init__(self):\n        self.n = 1\n    def add(self, n):\n        self.n = n\n        self.m = n',
    5,
  ],
  [
    'the return',
    '>>> f(1)\n2',
    'def f(n):\n    if n > 0:\n        return g(n)\n    return 0\ndef g(n):\n    return 5',
    3,
  ],
  [
    'the row',
    '>>> f()\na\nb\nc',
    'def f():\n    print("a")\n    print("x", end="")\n    print("\\nc")',
    3,
  ],
  [
    'a helper that prints',
    '>>> f()\na\nb',
    'def g(x):\n    print(x)\ndef f():\n    print("a")\n    g("x")',
    2,
  ],
  [
    'the text of an object',
    '>>> print(A())\nyes',
    'class A:\n    def __init__(self): pass\n    def __str__(self):\n        return "no"',
    4,
  ],
  [
    'sort',
    '>>> f([2, 1])\n[1, 2]',
    'def f(items):\n    return items.sort()',
    2,
    'This line returns what `sort` gives, which is `None`.',
  ],
  [
    'the end',
    '>>> f(0)\n1',
    'def f(n):\n    if n:\n        return 1',
    2,
    '`f` came to its end without a `return`, so it gave nothing back.',
  ],
  [
    'a bare return',
    '>>> f(0)\n1',
    'def f(n):\n    return',
    2,
    'This `return` has no value after it.',
  ],
  [
    'a debugging line',
    '>>> f(1)\n1',
    'def f(n):\n    print("n is", n)\n    return n',
    2,
    'The value is right, but your code also prints. Take that out.',
  ],
  [
    'an index',
    '>>> f([4, 5])\n1',
    'def f(items):\n    for i in range(len(items)):\n        items[i] - items[i + 1]',
    3,
    'The index `i + 1` is 2, but `items` has length 2, so its last index is 1.',
  ],
  [
    'an empty list',
    '>>> f([])\n1',
    'def f(items):\n    return items[0]',
    2,
    'The index is 0, but `items` is empty here, so it has no item at any index.',
  ],
  [
    'a key',
    ">>> f('a')\n1",
    'def f(word):\n    counts = {}\n    counts[word] += 1',
    3,
    "`counts` has no key 'a' at this point.",
  ],
  [
    'an unset variable',
    '>>> f([])\n1',
    'def f(items):\n    for each in items: last = each\n    return last',
    3,
    '`last` has no value yet: no line that gives it one has run in this call.',
  ],
  [
    "another function's variable",
    '>>> f(2)\n1',
    'def g():\n    return size\ndef f(size):\n    return g()',
    2,
    '`size` is a variable of `f`, and other functions cannot see it. Pass it as an argument.',
  ],
  [
    'an added item',
    '>>> f(2)\n[2]',
    'def f(n):\n    all = []\n    all += n',
    3,
    '`all` is a list, and `n` is 2. `+` only joins lists: write `[n]`, or use `append`.',
  ],
  [
    'an assigned None',
    '>>> f([2])\n1',
    'def f(items):\n    items = items.sort()\n    return items[0]',
    3,
    'On line 2, `items` gets what `sort` returns, and that is `None`: `sort` changes the list itself.',
  ],
  [
    'true',
    '>>> f()\nTrue',
    'def f():\n    return true',
    2,
    '`true` is written `True` in this language.',
  ],
  [
    'Flase',
    '>>> f()\nFalse',
    'def f():\n    return Flase',
    2,
    'There is no `Flase`. Did you mean `False`?',
  ],
  [
    'a module',
    '>>> f()\n2',
    'def f():\n    return math.floor(2.5)',
    2,
    '`math` is a module, and must be imported first: `import math`.',
  ],
  [
    'two near names',
    '>>> f(1, [1])\n1',
    'def f(date, days):\n    return days.count(day)',
    2,
    'There is no `day`. Did you mean `days` or `date`?',
  ],
];

const javascript: Row[] = [
  [
    'the return',
    '>>> f(1)\n2',
    'function f(n) {\n  if (n > 0)\n    return g(n);\n  return 0;\n}\nconst g = (n) => 5;',
    3,
  ],
  [
    'the row',
    '>>> f()\na\nb\nc',
    'function f() {\n  console.log("a");\n  ["x"].forEach((x) => console.log(x));\n  console.log("c");\n}',
    3,
  ],
  [
    'the text of an object',
    '>>> print(A())\nyes',
    'class A {\n  constructor() {}\n  toString() {\n    return "no";\n  }\n}',
    4,
  ],
  [
    'a caught error',
    '>>> f()\n2',
    'function g() { throw 1; }\nfunction f() {\n  try { g(); } catch {}\n  return 1;\n}',
    4,
  ],
  [
    'forEach',
    '>>> f([1])\n[1]',
    'function f(items) {\n  return items.forEach(String);\n}',
    2,
    'This line returns what `forEach` gives, which is `undefined`.',
  ],
  [
    'the end',
    '>>> f(0)\n1',
    'function f(n) {\n  if (n) return 1;\n}',
    3,
    '`f` came to its end without a `return`, so it gave nothing back.',
  ],
  [
    'a debugging line',
    '>>> f(1)\n1',
    'function f(n) {\n  console.log("n is", n);\n  return n;\n}',
    2,
    'The value is right, but your code also prints. Take that out.',
  ],
  [
    'True',
    '>>> f()\nTrue',
    'function f() {\n  return True;\n}',
    2,
    '`True` is written `true` in this language.',
  ],
];

describe.for([
  ['a.py', python],
  ['a.js', javascript],
  ['a.ts', javascript],
] as const)('%s', ([file, rows]) => {
  test.for(rows)('the line of %s is named', async ([, examples, source, line, explanation]) => {
    expect(await failureOf(examples, file, source)).toMatchObject({
      location: { file, line },
      ...(explanation && { explanation }),
    });
  });
});

test.for([
  ['a.py', 'def f(items):\n    size = len(set(items))\n    items.append(1)\n    return size', 3],
  [
    'a.js',
    'function f(items) {\n  const { size } = new Set(items);\n  items.push(1);\n  return size;\n}',
    3,
  ],
] as const)('the line that changed an operand is named in %s', async ([name, source, line]) => {
  const report = await grade(distinct({}, { unchanged: true }), { [name]: source });
  expect(failures(report)).toMatchObject([{ diagnosis: 'changed-operand', location: { line } }]);
});

test.for([
  ['was deleted', 'def f():\n    x = 1\n    del x\n    return x'],
  ['is looked for elsewhere', 'def f():\n    a, b = {1: 2}, {}\n    return a[1] + b.pop(1)'],
  ['was set again', 'def f():\n    x = [].sort()\n    x = None\n    return x[0]'],
] as const)('no cause is named for what %s', async ([, source]) => {
  const failure = await failureOf('>>> f()\n1', 'a.py', source);
  expect([failure?.reason, failure?.explanation]).toEqual(['exception', undefined]);
});
