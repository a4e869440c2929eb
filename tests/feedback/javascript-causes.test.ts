import { expect, test } from 'vitest';
import { failureOf } from './support.ts';

const examples = '> f([1, 2])\n3';
const inF = (body: string): string => `function f(xs) {\n${body}\n}`;

test.for([
  [
    'let i = 2;\nreturn xs[i].n;',
    'The index `i` is 2, but `xs` has length 2, so its last index is 1. So `xs[i]` is `undefined`.',
  ],
  [
    'const p = xs[5];\nreturn p.n;',
    'The index is 5, but `xs` has length 2, so its last index is 1. So `p` is `undefined`.',
  ],
  [
    'const o = { a: 1 }, k = "b";\nreturn o[k].n;',
    '`o` has no key "b" at this point. So `o[k]` is `undefined`.',
  ],
  ['let p;\nreturn p.n;', '`p` is `undefined` here, so it has no properties or methods.'],
  [
    'let n = 1;\nxs.append(n);',
    '`xs` is `[1, 2]` here, which has no method `append`. It does have `push`.',
  ],
  [
    'let n = 1;\nreturn xs.length();',
    '`xs.length` is `2` here. That is no function, so `(…)` cannot follow it.',
  ],
  [
    'const sum = 0;\nsum += xs[0];',
    '`sum` is declared with `const` on line 2, so it cannot get another value. Declare it with `let`.',
  ],
  ['let n = 1;\nn = sum;\nlet sum = 0;', '`sum` is used before its declaration on line 4 has run.'],
  [
    'let n = 2;\nfor (const x of n) return x;',
    '`n` is `2` here, which cannot be gone through item by item as an array can.',
  ],
  [
    'let sum = 0;\nfor (let i = 0; i <= 2; i++) sum += xs[i];\nreturn sum;',
    'The index `i` is 2, but `xs` has length 2, so its last index is 1. So `xs[i]` is `undefined`.',
  ],
  [
    'let n = 1;\nreturn xs[xs.length];',
    'The index `xs.length` is 2, but `xs` has length 2, so its last index is 1. So `xs[xs.length]` is `undefined`.',
  ],
] as const)('%j is explained', async ([body, explanation]) => {
  expect(await failureOf(examples, 'a.js', inF(body))).toMatchObject({
    explanation,
    location: { line: 3 },
  });
});

test('TypeScript has the lines of its own source', async () => {
  const source = 'interface A {\n  n: number;\n}\nfunction f(xs: A[]) {\n  const n = 0;\n  n++;\n}';
  expect(await failureOf(examples, 'a.ts', source)).toMatchObject({
    explanation: expect.stringContaining('on line 5'),
    location: { line: 6 },
  });
});

test.for([
  ['an error that was caught', 'try { xs[9].n; } catch {}\nreturn xs.reduce(null);'],
  ['a look past the end that is meant', 'if (xs[2] === undefined) return 0 / 0;'],
] as const)('%s is not blamed', async ([, body]) => {
  const failure = await failureOf(examples, 'a.js', inF(body));
  expect([failure?.location?.file, failure?.explanation]).toEqual(['a.js', undefined]);
});

test('the watched copy of any syntax does what the source does', async () => {
  const source = `class A { #n = 1; static k = A.name.length; get n() { return this.#n } m() { return super.toString.name } }
    function f(xs) {
      const o = { A, xs, g: (x) => x }; let a, b
      ;[a, o.b] = xs; ({ length: b, 0: o.c = 1 } = xs)
      outer: for (o.k in xs) if (a) continue outer; else break
      switch (a) { case 1: a++; default: delete o.b }
      do a--; while (a > 5)
      o.g\`x\`; new o.A().m(); o?.z?.y.x(); typeof nothing; (async () => await o.g(...xs))()
      return (0, o).xs.map((x) => ({ x })).length + new o.A().n + 1
    }`;
  expect(await failureOf(examples, 'a.js', source)).toMatchObject({
    actual: '4',
    location: { line: 9 },
  });
});
