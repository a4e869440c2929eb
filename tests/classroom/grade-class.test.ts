import { existsSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { gradeClass, NoSandboxError } from '../../grader/classroom/grade-class.ts';
import type { Progress } from '../../grader/classroom/run/grade-handins.ts';
import { openLocalPool, type OpenPool } from '../../grader/classroom/run/pool.ts';
import { progressBar } from '../../grader/cli/grade/progress-bar.ts';
import { course, halfRight, right } from './course.ts';

function setUp() {
  const { path, table } = course({ 'class/a.py': right, 'class/b.py': halfRight });
  const options = { exercise: path('double'), download: path('class'), out: path('out') };
  return { options, table };
}

test('a fault of ours is no grade, and is tried again by the next run', async () => {
  const { options, table } = setUp();
  const breaksOnB: OpenPool = async (...args) => {
    const pool = await openLocalPool(...args);
    return {
      ...pool,
      async grade(job) {
        const report = await pool.grade(job);
        return report.entry === 'b.py' ? { ...report, status: 'error', note: 'It broke.' } : report;
      },
    };
  };
  const first = await gradeClass({ ...options, sandbox: 'none', openPool: breaksOnB });
  expect(first.results.students[1]).toMatchObject({ status: 'error', score: null, final: false });
  expect(table('out/grades.csv')[1]).toMatchObject({ score: '', 'check:positive': '' });

  const seen: Progress[] = [];
  const onProgress = (progress: Progress) => seen.push(progress);
  const second = await gradeClass({ ...options, sandbox: 'none', repair: false, onProgress });
  expect(second.results.students.map(({ score }) => score)).toEqual([10, 6]);
  expect(seen.at(-1)).toEqual({ stage: 'grade', done: 2, reused: 1, total: 2 });
});

test('points that could not be checked wait for a person, and are not lost', async () => {
  const { options } = setUp();
  const skipsNegative: OpenPool = async (...args) => {
    const pool = await openLocalPool(...args);
    const unchecked = [{ id: 'negative', title: '', points: 4, reason: 'unsupported' }] as const;
    return {
      ...pool,
      async grade(job) {
        const report = await pool.grade(job);
        return { ...report, status: 'passed', checks: report.checks.slice(0, 1), unchecked };
      },
    };
  };
  const first = async () => {
    const { results } = await gradeClass({ ...options, sandbox: 'none', openPool: skipsNegative });
    return results.students[0];
  };
  expect(await first()).toMatchObject({ status: 'needs-review', score: 6, final: false });
  writeFileSync(`${options.out}/marks.csv`, 'id,negative\na,4\n');
  expect(await first()).toMatchObject({ status: 'passed', score: 10, final: true });
});

test('where no sandbox works, nothing is run or written unless the caller asks for none', async () => {
  const { options } = setUp();
  const openPool: OpenPool = (exercise, given) =>
    openLocalPool(exercise, { ...given, sandbox: 'none' });
  await expect(gradeClass({ ...options, openPool })).rejects.toThrow(NoSandboxError);
  expect(existsSync(options.out)).toBe(false);
});

test('the progress bar is drawn on a terminal only, and leaves no line behind', () => {
  vi.stubEnv('TERM', 'xterm');
  const drawn = (isTTY: boolean) => {
    let text = '';
    const bar = progressBar({ isTTY, columns: 80, write: (chunk) => Boolean((text += chunk)) });
    bar.show({ stage: 'grade', done: 1, reused: 0, total: 4 });
    bar.clear();
    return text;
  };
  expect(drawn(true)).toBe('\r\x1b[KGrading [######------------------] 1/4\r\x1b[K');
  expect(drawn(false)).toBe('');
});
