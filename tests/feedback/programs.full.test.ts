import { describe, expect, test } from 'vitest';
import { exerciseWith, failures, grade, verdict } from '../examples/support.ts';
import { notebook } from '../support/notebook.ts';

const program = (run: object, rules = {}, settings = {}) =>
  exerciseWith({ kind: 'program', runs: [run], ...rules }, {}, settings);

async function failureOf(exercise: string, name: string, source: string) {
  return failures(await grade(exercise, { [name]: source }))[0];
}

describe('a wrong output has the line that printed it', () => {
  test.for([
    ['a.py', 'n = input("Number? ")\nprint("😀", n)\nprint("x")\nprint("c")', 3],
    [
      'a.js',
      'const n = prompt("Number? ");\nconsole.log("😀", n);\nconsole.log("x");\nconsole.log("c");',
      3,
    ],
    [
      'a.ts',
      'type A = 1;\nconst n: string = prompt("?")!;\nconsole.log("😀", n);\nconst show = (x: string) =>\n  console.log(x);\nshow("x");',
      5,
    ],
    [
      'a.mjs',
      'import { createInterface } from "node:readline/promises";\nconst rl = createInterface(process.stdin, process.stdout);\nconsole.log("😀", await rl.question("? "));\nrl.close();\nconsole.log("x\\nc");',
      5,
    ],
  ] as const)('in %s', async ([name, source, line]) => {
    const exercise = program({ input: ['3'], output: '😀 3\nb\nc' });
    expect(await failureOf(exercise, name, source)).toMatchObject({ location: { line } });
  });

  test.for([
    ['a.py', { tolerance: 0.1 }, 'print(2.01)\nprint("x")'],
    ['a.py', { flags: ['NORMALIZE_WHITESPACE'] }, 'print("  2.0  ")\nprint("x")'],
    ['a.js', {}, 'console.log(2);\nconsole.log("x");'],
  ] as const)('past a difference that is allowed: %s %j', async ([name, rules, source]) => {
    const exercise = program({ output: '2.0\nb' }, rules);
    expect((await failureOf(exercise, name, source))?.location?.line).toBe(2);
  });

  test('or that printed last, where the rest is lacking', async () => {
    const source = 'print("a")\nif False:\n    print("b\\nc")';
    expect(await failureOf(program({ output: 'a\nb\nc' }), 'a.py', source)).toMatchObject({
      location: { line: 1 },
      explanation: 'This was the last line to print something.',
    });
  });

  test('but none where some output went past the watch', async () => {
    const source = 'import os\nos.write(1, b"x\\n")\nprint("b")';
    const failure = await failureOf(program({ output: 'a\nb' }), 'a.py', source);
    expect([failure?.reason, failure?.location]).toEqual(['mismatch', undefined]);
  });

  test.for([
    ['a.py', 'while True:\n    input("Age? ")\n    print("minor")'],
    ['a.js', 'for (;;) {\n  prompt("Age? ");\n  console.log("minor");\n}'],
  ] as const)('in a dialogue with %s', async ([name, source]) => {
    const exercise = program({ dialogue: [{ type: '30' }, { prints: 'adult' }] });
    expect((await failureOf(exercise, name, source))?.location?.line).toBe(3);
  });

  test('as a cell and a line, in a notebook', async () => {
    const source = notebook(['print("a")', 'x = 1\nprint("x")']);
    expect(await failureOf(program({ output: 'a\nb' }), 'a.ipynb', source)).toMatchObject({
      location: { cell: 2, line: 2 },
    });
  });
});

describe("a program's loop", () => {
  const stuck = 'let i = 0;\nwhile (i < 3) {\n  if (i < 1) i++;\n}';
  test.for([
    ['a.py', 'i = 0\nwhile i < 3:\n    if i < 1: i += 1'],
    ['a.js', stuck],
    ['a.mjs', `export {}; ${stuck}`],
    ['a.ts', stuck],
  ] as const)('is ended at once where its state repeats, in %s', async ([name, source]) => {
    const exercise = program({ output: '3' }, {}, { limits: { step: 600, time: 600 } });
    expect(await failureOf(exercise, name, source)).toMatchObject({
      reason: 'timeout',
      diagnosis: 'endless-loop',
      explanation: expect.stringContaining('`i = 1`'),
      location: { line: 2 },
    });
  });

  test.for([
    ['a.py', 'i = 0\nwhile i < 3:\n    try:\n        print(i)\n    except: pass'],
    ['a.js', 'let i = 0;\nwhile (i < 3) console.log("again and again", i);'],
  ] as const)('is named where it meets a limit, in %s', async ([name, source]) => {
    const exercise = program({ output: '3' }, {}, { limits: { step: 1.5 } });
    expect(await failureOf(exercise, name, source)).toMatchObject({
      diagnosis: 'long-loop',
      explanation: expect.stringContaining('`i = 0`'),
      location: { line: 2 },
    });
  });

  test.for([
    ['a.py', 'import random\nwhile random.random() > 2e-7: pass\nprint(3)'],
    [
      'a.py',
      'import os, sys\ni = 0\nwhile i < 3: i += 1\nos.execl(sys.executable, "python", "-c", "sum(range(10**7)); print(3)")',
    ],
    ['a.js', 'for (;;) { const { random } = Math; if (random() < 2e-6) break; }\nconsole.log(3);'],
  ] as const)('that is slow but right passes: %s %#', async ([name, source]) => {
    expect(verdict(await grade(program({ output: '3' }), { [name]: source }))).toBe('passed');
  });
});

test.for([
  ['a.py', 'xs = [1, 2]\nprint(xs[len(xs)])', 'The index `len(xs)` is 2, but `xs` has length 2'],
  ['a.py', 'xs = []\nfor n in 1, 2:\n    xs = xs.append(n)', 'On line 3, `xs` gets'],
  ['a.py', 'def f():\n    total = 1\nf()\nprint(total)', 'exists only inside it'],
  [
    'a.js',
    'const xs = [{ n: 1 }];\nconsole.log(xs[1].n);',
    'The index is 1, but `xs` has length 1',
  ],
] as const)("a program's error has its cause: %s %#", async ([name, source, words]) => {
  const failure = await failureOf(program({ output: '3' }), name, source);
  expect(failure?.explanation).toContain(words);
});

test('a generated run and a judged one have their lines', async () => {
  const given = { n: { type: 'integer', min: 0, max: 50 } };
  const generated = exerciseWith(
    { kind: 'program', runs: [{ given, input: ['{n}'], cases: 2 }] },
    { 'solution.py': 'print(int(input()))' },
  );
  const source = 'n = int(input())\nwhile n > 2:\n    pass\nprint(n)';
  expect(await failureOf(generated, 'a.py', source)).toMatchObject({
    diagnosis: 'endless-loop',
    input: ['3'],
  });
  const judged = exerciseWith(
    { kind: 'program', runs: [{ input: ['1'] }], judge: 'judge.py' },
    { 'judge.py': 'def judge(case, observed):\n    return False' },
  );
  expect((await failureOf(judged, 'a.py', 'input()\nprint(1)'))?.location?.line).toBe(2);
});
