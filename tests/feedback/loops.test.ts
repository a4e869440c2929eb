import { describe, expect, test } from 'vitest';
import { exerciseWith, failures, grade, verdict } from '../examples/support.ts';
import { distinct } from './support.ts';

describe('a loop', () => {
  test.for([
    [
      'a.py',
      'def f(items):\n    i, seen = 0, []\n    while i < len(items):\n        if items[i] not in seen:\n            seen.append(items[i])\n            i += 1\n    return len(seen)',
    ],
    [
      'a.js',
      'function f(items) {\n  let i = 0, seen = [];\n  while (i < items.length) {\n    if (!seen.includes(items[i])) seen.push(items[i++]);\n  }\n  return seen.length;\n}',
    ],
  ])('whose state repeats is ended before any limit, and shrunk, in %s', async ([name, source]) => {
    const report = await grade(distinct({ limits: { step: 600 } }), { [name]: source });
    expect(failures(report)).toMatchObject([
      {
        reason: 'timeout',
        diagnosis: 'endless-loop',
        transcript: expect.stringMatching(/f\(\[0, 0\]\)$/),
        explanation: expect.stringContaining('`i = 1`'),
        location: { line: 3 },
      },
    ]);
  });

  test('that is endless in many cases takes no credit from the others', async () => {
    const check = {
      ...{ kind: 'property', step: 'f(n)', partial: true, points: 10, cases: 100 },
      given: { n: { type: 'integer', min: 0, max: 99 } },
    };
    const exercise = exerciseWith(check, { 'solution.py': 'def f(n): return n' });
    const report = await grade(exercise, {
      'a.py': 'def f(n):\n    while n < 30: pass\n    return n',
    });
    expect(report.checks).toMatchObject([{ score: 7, examples: { passed: 70, failed: 30 } }]);
  });

  test.for([
    ['a.py', 'n += 1', 'timeout', '`n`'],
    ['a.py', 'n = n - 2', 'timeout', '`n`'],
    ['a.py', 'out.append(i)', 'memory', '`out`'],
    ['a.py', 'out += [i]; text += "ab"', 'memory', '`out`, `text`'],
    ['a.py', 'text = str(i) + text', 'memory', '`text`'],
    ['a.py', 'n = 1.5 + n', 'timeout', '`n`'],
    ['a.py', 'n += 1\n        if i: return n', 'timeout', '`n`'],
    ['a.js', '{ n++; if (i) return n; }', 'timeout', '`n`'],
    ['a.js', 'text = i + text', 'memory', '`text`'],
    ['a.js', 'n++', 'timeout', '`n`'],
    ['a.js', '{ out.push(i); text += "ab"; }', 'memory', '`out`, `text`'],
  ])('that only adds to a variable is ended before any limit: %s %s', async (row) => {
    const [name, body, reason, names] = row;
    const source =
      name === 'a.py'
        ? `def f():\n    i, n, out, text = 0, 0, [], ''\n    while i < 3:\n        ${body}`
        : `function f() {\n  let i = 0, n = 0, out = [], text = '';\n  while (i < 3) ${body}\n}`;
    const check = { kind: 'transcript', examples: '>>> f()\n1' };
    const exercise = exerciseWith(check, {}, { limits: { step: 600 } });
    expect(failures(await grade(exercise, { [name]: source }))).toMatchObject([
      {
        reason,
        diagnosis: 'endless-loop',
        explanation: expect.stringMatching(`keeps changing ${names}, but .* change: \`i = 0\`.$`),
        location: { line: 3 },
      },
    ]);
  });

  test.for(['items.append(item)', 'if item in same: same += [item]'])(
    'that adds to the list that it goes over is ended before any limit: %s',
    async (body) => {
      const source = `def f(items):\n    same = items\n    for item in items:\n        ${body}`;
      const check = { kind: 'transcript', examples: ">>> f([1, 'a', 1, (2, 3)])\n1" };
      const exercise = exerciseWith(check, {}, { limits: { step: 600 } });
      expect(failures(await grade(exercise, { 'a.py': source }))).toMatchObject([
        {
          reason: 'memory',
          explanation: expect.stringContaining('adds an item to the list `items`'),
          location: { line: 3 },
        },
      ]);
    },
  );

  test.for([
    ['a.py', 'def f():\n    i, n = 0, 0\n    while i < 3:\n        n += n % 2 + 1'],
    ['a.js', 'function f() {\n  let i = 0, n = 0;\n  while (i < 3) n += n % 2 + 1;\n}'],
  ])('that only runs into the limit is still named, in %s', async ([name, source]) => {
    const exercise = exerciseWith(
      { kind: 'transcript', examples: '>>> f()\n1' },
      {},
      { limits: { step: 0.3 } },
    );
    expect(failures(await grade(exercise, { [name]: source }))).toMatchObject([
      {
        diagnosis: 'long-loop',
        explanation: expect.stringContaining('`i = 0`'),
        location: { line: 3 },
      },
    ]);
  });

  // Each looks the same from round to round, unless its hidden state is seen.
  test.for([
    [
      'a.py',
      'def f():\n    n = 0\n    while True:\n        n += 1\n        try: return [1, 1][n - 300000]\n        except IndexError: pass',
    ],
    [
      'a.js',
      'function f() {\n  let n = 0;\n  for (;;) { n++; if ((() => { return n > 300000; })()) return 1; }\n}',
    ],
    ['a.py', 'import random\ndef f():\n    while random.random() > 2e-7: pass\n    return 1'],
    [
      'a.py',
      'def f():\n    rest = iter(range(1, 2000000))\n    while next(rest, 0): pass\n    return 1',
    ],
    [
      'a.py',
      'def f():\n    for _ in range(400000):\n        i = 0\n        while i < 2: i += 1\n    return 1',
    ],
    [
      'a.py',
      'n = 0\ndef more():\n    global n\n    n += 1\n    return n < 1000000\ndef f():\n    while more(): pass\n    return 1',
    ],
    [
      'a.py',
      'class A:\n    n = 0\n    def __bool__(self):\n        A.n += 1\n        return A.n < 500000\ndef f():\n    a = A()\n    while a: pass\n    return 1',
    ],
    // These add to the list that they go over, but not for ever.
    ...[
      'a = [0] * 1000000\n    for x in a:\n        if x == 0: a.append(1)',
      'a = [0] * 2000000 + [1]\n    for x in a:\n        if x: break\n        a.append(x)',
      'a = [0]\n    for x in a:\n        if len(a) < 2000000: a.append(x)',
      'a = [0]\n    for x in a:\n        if x < 1000000: a.append(x + 1)',
      'a = [[0]]\n    for x in a:\n        x[0] += 1\n        if x[0] < 1000000: a.append(x)',
      'a = [0] * 2000000\n    for x in a:\n        a = [0]\n        a.append(x)',
    ].map((body) => ['a.py', `def f():\n    ${body}\n    return 1`]),
    // What these only add to is looked at by another way.
    ['a.py', 'def f():\n    a = b = []\n    while len(b) < 3000000: a.append(0)\n    return 1'],
    [
      'a.py',
      'def f():\n    n = 0\n    more = lambda: n < 2000000\n    while more(): n += 1\n    return 1',
    ],
    [
      'a.py',
      'n = 0\ndef more(): return n < 2000000\ndef f():\n    global n\n    while more(): n += 1\n    return 1',
    ],
    [
      'a.py',
      'class One:\n    def __radd__(self, n): return n + 1 + 0 // (n - 1000000)\ndef f():\n    n, one = 0, One()\n    try:\n        while True: n += one\n    except ZeroDivisionError: return 1',
    ],
    ['a.js', 'function f() { const a = [], b = a; while (b.length < 1e5) a.push(0); return 1; }'],
    ['a.js', 'function f() { const a = []; while (a.push(0) < 1e5); return 1; }'],
    [
      'a.js',
      'function f() { let s = "", t = "x".repeat(1e4); try { for (;;) s += t; } catch { return 1; } }',
    ],
    ['a.js', 'function f() { let n = 0; while (n++ < 1e5); return 1; }'],
    [
      'a.js',
      'function f() { let n = 0; const more = () => n < 1e5; while (more()) n++; return 1; }',
    ],
    ['a.js', 'function f() { while (Math.random() > 2e-6); return 1; }'],
    [
      'a.js',
      'function f() { let n = 0; const o = { get more() { return n++ < 1e5; } }; while (o.more); return 1; }',
    ],
    [
      'a.js',
      'function f() { let n = 0; const o = { pop: () => n++ < 1e5 }; while (o.pop()); return 1; }',
    ],
    [
      'a.js',
      'function f() { const rest = Array(1e5).keys(); while (!rest.next().done); return 1; }',
    ],
    [
      'a.js',
      'function f() { a: for (let n = 0; n < 50; n++) { let i = 0; b: while (true) { if (++i < 5000) continue b; continue a; } } return 1; }',
    ],
  ])('that is slow but right passes: %s %#', async ([name, source]) => {
    const exercise = exerciseWith({ kind: 'transcript', examples: '>>> f()\n1' });
    expect(verdict(await grade(exercise, { [name]: source }))).toBe('passed');
  });
});
