import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { course, right, withManualCheck } from './course.ts';

test('a student in the wrong language sees neither a zero nor a hidden step', async () => {
  const { grade, read, results } = course({
    ...withManualCheck,
    'double/negative.txt': '>>> [double(n) for n in [-31337]]\n[-62674]\n',
    'class/ada.js': 'function double(n) { return 2 * n; }\n',
    'mine.csv': 'id,style\nada,2\n',
  });
  const { stderr } = await grade('--marks=mine.csv');
  expect(results().students[0].note).toContain('negative.txt:1');
  expect(read('out/feedback/ada.html')).not.toContain('31337');
  expect(read('out/feedback/ada.txt')).toBe(
    'Double\n\nThis exercise cannot grade JavaScript or TypeScript.\n\nNo score yet.\n',
  );
  expect(stderr).toContain('ada: Nothing was graded, so the points in the marks sheet give no');
});

test("Dolos gets one file for each hand-in, with all of the student's own code", async () => {
  const { grade, read, table } = course({
    'double/provided/given.py': 'TWO = 2\n',
    'class/ada/double.py': 'from lib.sums import twice\ndef double(n): return twice(n)\n',
    'class/ada/lib/sums.py': 'def twice(n): return 2 * n\n',
    'class/ada/given.py': 'TWO = 2\n',
    'class/ada/notes.txt': 'Notes',
    'class/cy/double.ts': 'export const double = (n: number) => 2 * n;\n',
    'class/cy/dist/double.js': 'export const double = (n) => 2 * n;\n',
  });
  expect((await grade()).stderr).toBe('');
  expect(table('out/similarity/python/info.csv')).toMatchObject([{ filename: 'ada.py' }]);
  expect(read('out/similarity/python/ada.py')).toBe(
    `${read('class/ada/double.py')}\n# ---- lib/sums.py ----\n${read('class/ada/lib/sums.py')}`,
  );
  expect(read('out/similarity/typescript/cy.ts')).toBe(read('class/cy/double.ts'));
});

test('a judge that breaks on one student costs nobody a grade, and is not quoted', async () => {
  const { grade, read, results, scores } = course({
    'double/exercise.yaml': `format: 1
title: Double
checks:
  - { id: even, title: Even, points: 4, kind: transcript, file: negative.txt, judge: judge.py, hidden: true }
`,
    'double/judge.py': 'def judge(case, observed):\n    return observed.value % 2 == 0\n',
    'class/ada.py': right,
    'class/bo.py': 'def double(n):\n    return [n]\n',
    'mine.csv': 'id,comment\nbo,See me\n',
  });
  const { code, stdout } = await grade('--marks=mine.csv');
  expect([code, scores()]).toEqual([3, { ada: 4, bo: null }]);
  expect(results().students[1].status).toBe('error');
  expect(stdout).toMatch(/bo: .*judge\.py/);
  expect(read('out/feedback/bo.txt')).toContain('See me');
  expect(read('out/feedback/bo.txt') + read('out/feedback/bo.html')).not.toMatch(/31337|judge\.py/);
});

test('a rerun says whose grade it no longer has', async () => {
  const { grade, path } = course({ 'class/ada.py': right, 'class/bo.py': right });
  await grade();
  rmSync(path('class/bo.py'));
  expect((await grade()).stderr).toBe(
    'Warning: The last run had a score for 1 student whom this one lacks: bo.\n',
  );
});

test('the text of feedback shows no failure for part of the points, and no wait after an override', async () => {
  const { grade, read } = course({
    ...withManualCheck,
    'class/ada.py': right,
    'class/bo.py': right,
    'mine.csv': 'id,style,override\nada,1.5,\nbo,,11\n',
  });
  await grade('--marks=mine.csv');
  expect(read('out/feedback/ada.txt')).toMatch(/◐ Style \(part of the points\) +1.5\/2/);
  expect(read('out/feedback/ada.txt')).toContain('2 checks passed.');
  expect(read('out/feedback/bo.txt')).toMatch(/Style \(covered by the score that was set\) +–\/2/);
  expect(read('out/feedback/bo.txt')).not.toContain('by hand');
});
