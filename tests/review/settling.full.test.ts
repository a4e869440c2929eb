import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { halfRight, right } from '../classroom/course.ts';
import { gradedCourse, startReview } from './support.ts';

test('an unclear entry file and a hand-in that fits nobody are settled for good', async () => {
  const { cwd, results, grade } = await gradedCourse(
    {
      'class/cy/first.py': halfRight,
      'class/cy/second.py': right,
      'class/stray/double.py': right,
      'roster.csv': 'id,name\nada,Ada Anvil\nbo,Bo Bucket\ncy,Cy Candle\ndi,Di Drum\n',
    },
    '--roster=roster.csv',
  );
  const review = await startReview(cwd);
  const tab = await (await review.tab()).follow('To settle');
  expect(tab.text).toMatch(/Cy Candle It is unclear which file.*stray The hand-in has no place/);
  await (await tab.follow('Cy Candle')).press('first.py');
  await tab.press('Neat');
  await (await tab.follow('stray')).press('Neat');
  expect((await tab.act({ do: 'owner', student: tab.student, owners: ['ada'] })).problem).toContain(
    'no hand-in',
  );
  await tab.act({ do: 'owner', student: tab.student, owners: ['di'] });
  expect((await tab.follow('To settle')).text).toContain('There is nothing to settle.');
  await review.stop();

  const settled = () =>
    results()
      .students.filter(({ final }) => final)
      .map(({ rosterId, score }) => [rosterId, score]);
  expect(settled()).toEqual([
    ['cy', 8],
    ['di', 12],
  ]);
  await grade();
  expect(settled()).toEqual([
    ['cy', 8],
    ['di', 12],
  ]);
});

test('an item that was changed here and in the exercise counts for nothing until one is chosen', async () => {
  const { cwd, path, read, grade, results } = await gradedCourse();
  const review = await startReview(cwd);
  const tab = await review.tab();
  await tab.press('Unclear names');
  await tab.act({ do: 'edit', item: 'style/names', part: 'points', text: '-1' });
  writeFileSync(path('double/exercise.yaml'), read('double/exercise.yaml').replace('-0.5', '-1.5'));
  await grade();
  expect(results().students[0]).toMatchObject({ score: 10, final: false });
  await (await tab.follow('To settle')).press('exercise.yaml');
  await review.stop();
  expect(results().students[0]).toMatchObject({ score: 10.5, final: true });
});

test('an extension lifts a late penalty, and a team shares the marks on its work', async () => {
  const { cwd, scores } = await gradedCourse(
    {
      'class/Owls/double.py': right,
      'roster.csv':
        'id,name,group,submitted\nada,Ada Anvil,,2026-03-02T12:00\nbo,Bo Bucket,,\ncy,Cy Candle,Owls,\ndi,Di Drum,Owls,\n',
    },
    ...['--roster=roster.csv', '--due=2026-03-01T23:59', '--timezone=UTC', '--late-penalty=3/day'],
  );
  expect(scores().ada).toBe(7);
  const review = await startReview(cwd);
  const tab = await review.tab();
  expect((await tab.type('extension', 'soon')).problem).toContain('a length like 2d');
  await tab.type('extension', '1d');
  await (await tab.follow('Cy Candle')).press('Unclear names');
  await review.stop();
  expect(scores()).toEqual({ ada: 10, bo: 6, cy: 11.5, di: 11.5 });
});

test('an exercise that turns its rubric round changes no mark until a person chooses', async () => {
  const { cwd, path, read, grade, results } = await gradedCourse();
  const review = await startReview(cwd);
  const tab = await review.tab();
  await tab.press('Unclear names');
  const yaml = read('double/exercise.yaml');
  writeFileSync(
    path('double/exercise.yaml'),
    yaml.replace('rubric: [', 'rubric: [{ id: plan, points: 1, text: Has a plan },'),
  );
  await grade();
  expect(results().students[0]).toMatchObject({ score: 10, final: false });
  await (await tab.follow('To settle')).press('count from full marks');
  await review.stop();
  expect(results().students[0]).toMatchObject({ score: 11.5, final: true });
});

test('a comment on lines that have changed is shown with the old ones', async () => {
  const { cwd, path, read, grade } = await gradedCourse();
  const tab = await (await startReview(cwd)).tab();
  const [, file] = /file=(\w+)/.exec(tab.html)!;
  await tab.act({
    do: 'note',
    student: tab.student,
    id: 'one',
    file,
    line: 1,
    text: 'A good name',
  });
  expect(tab.text).not.toContain('earlier version');
  writeFileSync(path('class/ada/double.py'), `import math\n${read('class/ada/double.py')}`);
  await grade();
  await (await tab.look()).press('Keep them');
  expect(tab.text).toMatch(/line 1 of an earlier version def double.* A good name/);
});
