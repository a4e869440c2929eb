import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exerciseWith, failed, failures, grade, verdict } from '../examples/support.ts';
import { root } from '../support/cli.ts';
import { markdown, notebook } from '../support/notebook.ts';
import { doubling, examples, right, wrong } from './doubling.ts';

const inCells = (exercise: string, ...cells: Parameters<typeof notebook>[0]) =>
  grade(exercise, { 'My work (1).ipynb': notebook(cells) });

describe('a right notebook passes without a warning', () => {
  test.each<[string, string[]]>([
    [
      'magics and shell lines',
      [`%matplotlib inline\n!pip install x \\\n  y\nfiles = !ls\nlen?\n${right}`],
    ],
    ['a block of shell lines', [`if True:\n    !echo it's\n${right}`]],
    ['a bare pip', [`pip install x\n${right}`]],
    [
      'a % that starts a line',
      ['def double(n):\n    return (2 * n\n% 100\n!= 0) * len("""\n%a\n!b\n?""")'],
    ],
    ['%time', ['%time two = 2', 'one = %time 1', 'def double(n): return one * two * n']],
    ['%%time', [`\n%%time\n${right}`]],
    ['%%capture', [`%%capture out\n!ls\n${right}`]],
    ['other cell magics', [right, '%%bash\necho "', `%%timeit\n${wrong}`]],
    ['pasted prompts', ['>>> def double(n):\n...     return 2 * n']],
    ['an indented cell', ['  def double(n):\n      return 2 * n']],
    ['a later definition', [wrong, right]],
    [
      'a written data file',
      ['%%writefile two.txt\n2', 'def double(n): return n * int(open("two.txt").read())'],
    ],
    ['a written helper', [`%%writefile aid.py\n${right}`, 'from aid import double']],
    [
      'a written solution',
      [`%%writefile a.py\n${wrong}`, `%%writefile a.py\n${right}`, '%run a.py'],
    ],
    [
      'a written solution that it imports',
      [`%%writefile twice.py\n${right}`, 'from twice import double'],
    ],
    ['an old version that it writes', [right, `%%writefile old.py\n${wrong}`]],
    [
      'display',
      [
        `from IPython.display import *\nimport IPython.display as d\ndisplay(HTML("a"), d.Image("b"))\nget_ipython().run_line_magic("a", "b")\n${right}`,
      ],
    ],
    [
      'await',
      [
        'import asyncio\nasync def two(): return 2\nk = await two()\nawait asyncio.sleep(0)',
        'def double(n): return k * n',
      ],
    ],
    [
      'Colab',
      [
        `from google.colab import drive, files\ndrive.mount("/content/drive")\nfor name in files.upload().keys(): pass\n${right}`,
      ],
    ],
    ['widgets', [`from ipywidgets import interact\n@interact(n=3)\n${right}`]],
    ['Otter', ['import otter\ngrader = otter.Notebook("a.ipynb")', `grader.check("q1")\n${right}`]],
    ['nose', [right, 'from nose.tools import assert_equal\nassert_equal(double(1), 2)']],
    ['a line like a heading', ['def double(n):\n# %% cell 7\n    return 2 * n']],
    [
      'a future import',
      ['x = 1', 'from __future__ import annotations', 'def double(n: Later): return 2 * n'],
    ],
  ])('with %s', async (_, cells) => {
    const report = await inCells(doubling(), ...cells);
    expect([verdict(report), report.warnings]).toEqual(['passed', []]);
  });

  test('that runs a file beside it', async () => {
    const files = {
      'a.ipynb': notebook(['%run aid.py', 'def double(n): return TWO * n']),
      'aid.py': 'TWO = 2',
    };
    expect(verdict(await grade(doubling(), files))).toBe('passed');
  });
});

describe('a cell that does not end', () => {
  test.each([
    ['1 / 0', 'raises ZeroDivisionError: division by zero'],
    ['print("""', 'raises SyntaxError: '],
    ['while True:\n  try: input()\n  except: pass', 'waits for input'],
    ['while True: print("x" * 999)', 'prints without end'],
    ['exit()', 'raises SystemExit'],
  ])('is a warning: %s', async (cell, event) => {
    const report = await inCells(doubling(), markdown('Hi'), cell, right);
    expect(verdict(report)).toBe('passed');
    expect(report.warnings).toEqual([
      expect.stringMatching(`^My work \\(1\\).ipynb, cell 2, line \\d: this cell ${event}`),
    ]);
  });

  test.each([
    [`x = 1\nimport absent\n${right}`, 'ModuleNotFoundError', 2],
    ['def double(n):\n    return 2 * n)', 'SyntaxError', 2],
  ])('is named where a check lacks its definition: %s', async (cell, type, line) => {
    const [failure] = failures(await inCells(doubling(), 'oops', cell, 'double(1)'));
    expect(failure?.message).toContain(
      `\`double\` was never defined, because its cell raises ${type}`,
    );
    expect(failure?.location).toEqual({ file: 'My work (1).ipynb', cell: 2, line });
  });

  test('is passed over where it hangs between definitions', async () => {
    const exercise = exerciseWith(
      { kind: 'transcript', examples },
      {},
      { module: 'twice', limits: { step: 0.3 } },
    );
    const cells = [
      'def two(): return 2',
      'while True: pass',
      'K = two()',
      'def double(n): return K * n',
    ];
    expect(verdict(await inCells(exercise, ...cells))).toBe('passed');
  });
});

test('stored output is not believed, and its size does not count', async () => {
  const outputs = [
    { output_type: 'display_data', data: { 'text/plain': '8', 'image/png': 'A'.repeat(9e6) } },
  ];
  const picture = markdown(`![](data:image/png;base64,${'A'.repeat(3e6)})`);
  const report = await inCells(doubling(), picture, wrong, { source: 'double(4)', outputs });
  expect(failures(report)).toMatchObject([{ reason: 'mismatch', actual: '4' }]);
});

test('a trace names cells and their lines', async () => {
  const cells = [
    '%ls\ndef half(n):\n    return n / 0',
    markdown('Now'),
    'def double(n):\n    return half(n)',
  ];
  expect(failures(await inCells(doubling(), ...cells))[0]?.trace).toMatchObject([
    { cell: 3, line: 2, code: 'return half(n)' },
    { cell: 1, line: 3, code: 'return n / 0' },
  ]);
});

describe('a program', () => {
  const exercise = () => exerciseWith({ kind: 'program', runs: [{ input: ['4'], output: '8\n' }] });

  test('runs past scraps', async () => {
    const cells = ['oops', '%%capture\nprint(1)', 'n = int(input())', 'print(2 * n)', 'input()'];
    const report = await inCells(exercise(), ...cells);
    expect([verdict(report), report.warnings.length]).toEqual(['passed', 2]);
  });

  test('fails where the cell that reads its input raises', async () => {
    const report = await inCells(exercise(), 'while True: print(2 * int(input()))');
    expect(failures(report)).toMatchObject([
      { reason: 'exception', location: { cell: 1, line: 1 } },
    ]);
  });

  test('that prints nothing is told of the cell that raised', async () => {
    const [failure] = failures(await inCells(exercise(), 'n = input()', 'print(2 + n)'));
    expect(failure).toMatchObject({
      transcript: "$ ipython 'My work (1).ipynb'",
      location: { cell: 2 },
    });
    expect(failure?.message).toContain('TypeError');
  });
});

describe('rules', () => {
  const forbidding = () => exerciseWith({ kind: 'files', forbid: [{ calls: ['sorted'] }] });

  test('find a construct past a cell that does not compile', async () => {
    const report = await inCells(forbidding(), 'print("""', '%%time\nx = sorted([])');
    expect(failures(report)[0]?.location).toMatchObject({ cell: 2, line: 2 });
  });

  test('are not kept by a solution that does not compile', async () => {
    expect(verdict(await inCells(forbidding(), 'def f(:'))).toMatch(failed);
  });

  test('take a header from a text cell, and a notebook for the plain file of its name', async () => {
    const rules = {
      kind: 'files',
      name: 'twice.py',
      size: '40 B',
      header: { name: '^Name: \\w+', number: '\\d' },
    };
    const under = (header: string) =>
      grade(exerciseWith(rules), { 'twice.ipynb': notebook([markdown(header), right]) });
    expect(verdict(await under('# Work 7, with a long title\n**Name:** Ada'))).toBe('passed');
    expect(failures(await under('Name: Ada'))[0]?.message).toContain('must give number');
  });
});

test('a notebook is a reference', async () => {
  const reference = notebook(['import otter\nfrom google.colab import drive', '!ls', right]);
  const check = { kind: 'property', step: 'double(n)', given: { n: { type: 'integer' } } };
  const exercise = exerciseWith(check, { 'twice.ipynb': reference }, { reference: 'twice.ipynb' });
  expect(verdict(await grade(exercise, { 'a.py': right }))).toBe('passed');
  expect(verdict(await inCells(exercise, wrong))).toMatch(failed);
});

test('Domino is graded in a notebook, whatever the length of its text', async () => {
  const source = readFileSync(join(root, 'reference/domino/domino.py'), 'utf8');
  const report = await inCells(
    'domino',
    markdown('word '.repeat(20_000)),
    source,
    'print(Domino(9, 9))',
  );
  expect(verdict(report)).toBe('passed');
});

test('a test file imports a notebook, and is told of the cell that it lacks', async () => {
  const file =
    'import unittest\nfrom twice import double\nclass T(unittest.TestCase):\n  def test_it(self): self.assertEqual(double(4), 8)\n';
  const exercise = exerciseWith(
    { kind: 'tests', file: 'test_twice.py' },
    { 'test_twice.py': file },
  );
  expect(verdict(await inCells(exercise, 'input()', '%ls', right))).toBe('passed');
  expect(failures(await inCells(exercise, '1', wrong))[0]?.location).toMatchObject({
    cell: 2,
    line: 2,
  });
  expect(failures(await inCells(exercise, `1 / 0\n${right}`))[0]?.message).toContain(
    'never defined',
  );
});

test('a package that only a demo uses may be too slow to import', async () => {
  const exercise = exerciseWith(
    { kind: 'transcript', examples },
    {},
    { module: 'twice', limits: { step: 0.3 } },
  );
  const files = {
    'twice.ipynb': notebook([
      'import plots as p\nimport aid',
      'K = aid.TWO',
      `p.draw()\ndef double(n): return K * n`,
    ]),
    'plots.py': 'while True: pass',
    'aid.py': 'TWO = 2',
  };
  expect(verdict(await grade(exercise, files))).toBe('passed');
});
