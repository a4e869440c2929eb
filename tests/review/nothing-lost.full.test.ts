import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { right } from '../classroom/course.ts';
import { redink } from '../support/cli.ts';
import { folder } from '../support/folder.ts';
import { gradedCourse, startReview } from './support.ts';

test('every action that was answered outlives a kill in the midst of marking', async () => {
  const { cwd, grade, results } = await gradedCourse();
  const review = await startReview(cwd);
  const tab = await review.tab();
  const file = /file\/\w+\/(\w+)/.exec(tab.html)![1];
  const note = (id: number) =>
    tab.act({ do: 'note', student: tab.student, id: `${id}`, file, line: 2, text: `Note ${id}` });
  for (let id = 0; id < 20; id++) await note(id);
  await Promise.allSettled([note(20), note(21), review.end('SIGKILL')]);

  const { code, stderr } = await grade();
  expect([code, stderr.includes('damaged')]).toEqual([0, false]);
  const comments = results().students[0]!.lineComments!;
  expect(comments.length).toBeGreaterThanOrEqual(20);
  expect(comments[19]).toEqual({
    file: 'double.py',
    line: 2,
    code: right.trimEnd(),
    text: 'Note 19',
  });
});

test('a tab does not replace a mark that it has not shown', async () => {
  const { cwd, scores } = await gradedCourse();
  const review = await startReview(cwd);
  const [one, other] = [await review.tab(), await review.tab()];
  await one.type('check', '2', 'style');
  await one.type('comment', 'Good');
  await other.type('check', '0.5', 'style');
  expect(other.text).toMatch(/10 \/12 not final.*Conflict: Style.*Good/);
  await other.press('0.5');
  await review.stop();
  expect(scores().ada).toBe(10.5);
});

test('marks given while grade runs are kept, and those on work that changed are flagged', async () => {
  const { cwd, path, grade, scores, results } = await gradedCourse();
  const review = await startReview(cwd);
  const [ada, bo] = [await review.tab(), await (await review.tab()).follow('bo')];
  await bo.press('Unclear names');
  writeFileSync(path('class/bo/double.py'), right);
  let isGrading = true;
  const grading = grade().finally(() => (isGrading = false));
  let count = 0;
  while (isGrading) expect((await ada.type('comment', `Draft ${++count}`)).problem).toBeUndefined();
  expect((await grading).code).toBe(0);

  // This tab still shows the old work.
  await bo.type('check', '1', 'style');
  expect(bo.text).toMatch(/10 \/12 not final.*The work has changed since it was marked.*Style: 1/);
  await bo.press('Keep them');
  await review.stop();
  expect(scores().bo).toBe(11);
  expect(results().students[0]!.comment).toBe(`Draft ${count}`);
});

test('the marks sheet keeps working beside the page', async () => {
  const { cwd, path, read, scores } = await gradedCourse();
  const review = await startReview(cwd);
  const tab = await review.tab();
  const sheet = async (rows: string) => {
    writeFileSync(path('out/marks.csv'), `id,style (max 2)\n${rows}`);
    return (await tab.look()).text;
  };
  await tab.press('Unclear names');
  expect(await sheet('bo,two\n')).toMatch(/marks\.csv:2: "two" under "style \(max 2\)"/);
  expect(await sheet('bo,2\nada,1\n')).toContain('the marks sheet and review differ');
  await tab.press('Marks sheet');
  expect(tab.text).toContain('11 /12 final');
  await (await tab.follow('bo')).type('check', '0', 'style');
  expect(tab.text).toContain('This replaces 2 in the marks sheet.');
  await review.stop();
  expect(scores()).toEqual({ ada: 11, bo: 6 });
  expect(read('out/marks.csv')).toBe('id,style (max 2)\nbo,2\nada,1\n');
});

test('copies merge, and where they differ a person chooses', async () => {
  const { cwd, path, scores } = await gradedCourse();
  for (const [name, share, words] of [
    ['first', '1/2', 'Vague names'],
    ['second', '2/2', 'Short names'],
  ] as const) {
    cpSync(path('out'), path(name), { recursive: true });
    const review = await startReview(cwd, name, '--as', name, '--share', share);
    const tab = await review.tab();
    expect(tab.text).toContain('0 of 1 marked');
    await tab.press('Unclear names');
    await tab.act({ do: 'edit', item: 'style/names', part: 'text', text: words });
    await review.stop();
  }
  const merge = () => redink(['review', 'out', '--merge', 'first', '--merge', 'second'], { cwd });
  expect((await merge()).stdout).toMatch(
    /first: 2 new actions.\nsecond: 2 new actions.\n3 conflicts/,
  );
  expect((await merge()).stdout).toContain('first: 0 new actions.');
  expect(scores()).toEqual({ ada: 10, bo: 6 });

  const review = await startReview(cwd);
  const tab = await (await review.tab()).follow('To settle');
  await tab.press('Short names');
  expect(tab.text).toContain('There is nothing to settle.');
  await review.stop();
  expect(scores()).toEqual({ ada: 11.5, bo: 7.5 });
});

test('a damaged action is named, and the others count', async () => {
  const { cwd, path, results, scores } = await gradedCourse();
  const review = await startReview(cwd);
  await (await review.tab()).press('Neat');
  writeFileSync(
    path('out/marking/cut.json'),
    readFileSync(path(`out/marking/${readdirSync(path('out/marking'))[0]}`)).subarray(0, 40),
  );
  await review.stop();
  expect(scores().ada).toBe(12);
  expect(results().warnings.join()).toContain('cut.json is damaged');
});

test('a folder of format 1 opens with all its marks, and keeps new ones over a run of grade', async () => {
  const cwd = folder();
  cpSync('fixtures/released/format-1', cwd, { recursive: true });
  const read = (name: string) => readFileSync(join(cwd, 'results', name), 'utf8');
  const before = ['grades.csv', 'marks.csv'].map(read);
  await (await startReview(cwd, 'results')).stop();
  expect(['grades.csv', 'marks.csv'].map(read)).toEqual(before);

  const review = await startReview(cwd, 'results');
  const tab = await (await review.tab()).follow('Bo Example');
  expect(tab.html).toContain('class="line');
  expect(tab.text).toMatch(/An older redink graded this folder.*6\.8 \/17 final/);
  await tab.type('check', '1.25', 'style');
  await review.stop();
  const marked = read('grades.csv');
  expect(marked).toContain('1.25');
  const late = ['--due', '2026-03-01T23:59', '--timezone', 'UTC', '--late-penalty', '10%/day'];
  await redink(
    ['grade', 'tally', 'class', '--out=results', '--roster=roster.csv', '--no-repair', ...late],
    { cwd },
  );
  expect(JSON.parse(read('results.json')).changes).toEqual([]);
  expect(read('grades.csv')).toBe(marked);
});
