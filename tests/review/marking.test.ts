import { expect, test } from 'vitest';
import { course, right, withManualCheck } from '../classroom/course.ts';
import { redink } from '../support/cli.ts';
import { gradedCourse, startReview } from './support.ts';

test('an item changes for everybody who has it, and the files follow without grading', async () => {
  const roster =
    'Student,ID,SIS Login ID,Section,Double (7)\nPoints Possible,,,,12\nAda Anvil,1,ada,A,\nBo Bucket,2,bo,A,\n';
  const { cwd, read, table, scores, grade } = await gradedCourse(
    { 'roster.csv': roster },
    '--roster=roster.csv',
  );
  const sheet = read('out/marks.csv');
  const review = await startReview(cwd);
  const tab = await review.tab();
  await tab.press('Unclear names');
  expect(tab.text).toContain('11.5 /12 final');
  await (await tab.follow('Next unmarked')).press('Unclear names');
  await tab.act({ do: 'edit', item: 'style/names', part: 'points', text: '-1' });
  await tab.act({ do: 'edit', item: 'style/names', part: 'text', text: 'Names say too little' });
  expect((await tab.type('check', '3', 'style')).problem).toBe(
    '"3" should be a number from 0 to 2.',
  );
  await tab.type('comment', 'Try <b>negative</b> numbers.');
  await review.stop();

  expect(scores()).toEqual({ ada: 11, bo: 7 });
  expect(read('out/canvas-import.csv')).toMatch(/Ada Anvil,1,.*,11\s+Bo Bucket,2,.*,7/);
  expect(read('out/feedback/Ada-Anvil_ada.txt')).toMatch(/−1 +Names say too little/);
  expect(read('out/feedback/Bo-Bucket_bo.html')).toContain(
    'Try &lt;b&gt;negative&lt;/b&gt; numbers.',
  );
  expect(read('out/marks.csv')).toBe(sheet);

  const written = table('out/grades.csv');
  expect((await grade()).stdout).not.toContain('moved');
  expect(table('out/grades.csv')).toEqual(written);
});

test('an action can be undone and redone, also after a kill', async () => {
  const { cwd } = await gradedCourse();
  const first = await startReview(cwd);
  const tab = await first.tab();
  await tab.press('Unclear names');
  await tab.type('override', '3');
  await first.end('SIGKILL');

  const again = await (await (await startReview(cwd)).tab()).follow('ada');
  expect(again.text).toContain('3 /12 final');
  expect((await again.press('Undo')).undone).toContain('Override: 3');
  expect(again.text).toContain('11.5 /12 final');
  await again.press('Undo');
  expect(again.text).toContain('10 /12 not final');
  expect((await again.press('Undo')).problem).toBe('There is nothing of yours to undo.');
  await (await again.follow('History')).press('Redo');
  expect((await again.follow('ada')).text).toContain('3 /12 final');
});

test.for([
  ['{ id: a, text: A, points: 1 }, { id: a, text: B, points: 1 }', 'a'],
  ['{ id: a, text: A, points: -3 }', '2'],
])('the rubric %s is refused at its line', async ([items, named]) => {
  const { grade } = course({
    'double/exercise.yaml': withManualCheck['double/exercise.yaml'].replace(
      'manual',
      `manual, rubric: [${items}]`,
    ),
    'class/ada/double.py': right,
  });
  const { code, stderr } = await grade();
  expect([code, stderr]).toEqual([2, expect.stringMatching(`exercise.yaml:6: .*\\b${named}\\b`)]);
});

test('a folder that grade did not write, and a bad flag, are refused', async () => {
  for (const [flags, problem] of [
    [['docs'], 'docs: This is no output folder of redink grade.'],
    [['docs', '--share=3/2'], '--share takes a part such as 2/3'],
    [['docs', '--port=x'], '--port takes a whole number'],
  ] as const) {
    const { code, stderr } = await redink(['review', ...flags]);
    expect([code, stderr]).toEqual([2, expect.stringContaining(problem)]);
  }
});

test("an item leaves typed points alone, and taking it back restores the sheet's mark", async () => {
  const { cwd, scores } = await gradedCourse(
    { 'marks.csv': 'id,style\nbo,1\n' },
    '--marks=marks.csv',
  );
  const review = await startReview(cwd);
  const tab = await review.tab();
  await tab.type('check', '0.5', 'style');
  await tab.press('Unclear names');
  expect(tab.text).toContain('10.5 /12 final');
  await tab.press('Count the items');
  expect(tab.text).toContain('11.5 /12 final');
  await tab.press('Unclear names');
  await tab.press('Full');
  await tab.press('Unclear names');
  await (await tab.follow('bo')).press('Unclear names');
  expect(tab.text).toContain('7.5 /12 final');
  await tab.press('Unclear names');
  await review.stop();
  expect(scores()).toEqual({ ada: 11.5, bo: 7 });
});

test('an item keeps its key when another is added or removed', async () => {
  const { cwd } = await gradedCourse();
  const tab = await (await startReview(cwd)).tab();
  await tab.act({ do: 'add', text: 'Bonus', points: '1' });
  await tab.act({ do: 'add', check: 'style', text: 'Long lines', points: '-1' });
  await tab.act({ do: 'edit', item: 'style/names', part: 'removed', text: '' });
  expect(tab.text).toMatch(/2 Neat 4 Long lines.* 3 Bonus/);
});
