// The whole job, in Chromium.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { ClassResults } from '../../grader/classroom/results.ts';
import { redink } from '../support/cli.ts';
import { folder } from '../support/folder.ts';
import { bingoClass } from './bingo-class.ts';
import { gradedCourse, openPage, startReview } from './support.ts';

test('a Bingo class is marked from start to end', async (context) => {
  const cwd = folder(bingoClass());
  const grade = ['grade', 'bingo', 'class', '--roster=roster.csv', '--out=out', '--seed=1'];
  expect((await redink([...grade, '--no-repair', '--sandbox=none'], { cwd })).code).toBe(0);
  const review = await startReview(cwd, 'out', '--blind');
  const { page, errors, text, click, keys } = await openPage(context, review.address);
  const isDrawn = (selector: string) =>
    page.waitForFunction(
      (found) => document.querySelector<HTMLImageElement>(found)?.naturalWidth,
      selector,
    );

  // No name is on any screen while they are hidden.
  const names = /Anvil|Bucket|Candle|Drum|Easel/i;
  for (const student of await page.locator('#students a').all()) {
    await student.click();
    await keys('');
    for (let left = await page.locator('.files .tabs a').count(); left > 0; left--) {
      await page.waitForFunction(() => !document.querySelector('[data-document]:empty'));
      expect(await page.content()).not.toMatch(names);
      await keys(']');
    }
  }
  for (const screen of ['Mistakes', 'To settle', 'Students']) {
    await click(`#bar a:has-text("${screen}")`);
    expect(await page.content()).not.toMatch(names);
  }
  await click('#hide-names');

  // The design, across the class, with each kind of document.
  await page.selectOption('#check', 'design');
  await keys('/ada\n');
  await page.fill('#search', '');
  await keys('\x1b');
  await click('.files a:text("design.pdf")');
  await page.getByText('read_card').waitFor();
  expect(await page.locator('.pages canvas').count()).toBe(1);
  await keys('123n');
  await isDrawn('.prose img');
  expect(await text('.prose')).toMatch(/Bingo, by Bo Bucket.*five rows/);
  await keys('1n');
  await isDrawn('.prose img');
  expect(await text('.prose h1')).toBe('The design');
  await keys('fn');
  expect(await text('.line')).toContain('The program reads the card');
  await click('.files a:text("chart.png")');
  await isDrawn('.image img');
  await keys('p1,5\nn');
  await click('.files a:text("notes.ipynb")');
  await isDrawn('.cell img');
  await keys('aNo chart\n');
  expect(await text('#progress')).toBe('5 of 5 marked');

  // Comments on lines, and a doubtful check.
  await page.selectOption('#check', 'style');
  await click('#students a:has-text("Ada")');
  await click('.files a:has-text(".py")');
  expect(await text('.tok-keyword')).toBe('import');
  await keys('l4\nIs this used?\x1b1cWell done.\x1bn');
  await click('.line button:text-is("6")');
  await keys('used');
  await click('[data-offer]');
  await keys('2n1n1n3');
  await click('#bar a:has-text("To settle")');
  await click('.entry a:text("Di Drum")');
  await click('button:has-text("in doubt")');
  expect(await text('#score')).toBe('29.5/30 final');

  // One mistake, for all but one of its group.
  await click('#bar a:has-text("Mistakes")');
  await page.fill('form textarea', 'A line takes five.');
  await page.fill('form input', '50%');
  await click('[aria-label="Include Ed Easel"]');
  await click('.member a:text("Ed Easel")');
  await page.goBack();
  await click('button:text("Give to 2 students")');
  await click('.member:has-text("Cy Candle") .chip');
  await keys('u');
  expect(await text('#toast')).toContain('Undone. Cy Candle');
  expect(errors).toEqual([]);
  await review.stop();

  const read = (name: string) => readFileSync(join(cwd, 'out', name), 'utf8');
  const { students } = JSON.parse(read('results.json')) as ClassResults;
  expect(students.map(({ id, score, final }) => [id, score, final])).toEqual([
    ['ada', 30, true],
    ['bo', 27.5, true],
    ['cy', 29.5, true],
    ['di', 29.5, true],
    ['ed', 26, true],
  ]);
  expect(read('feedback/Ada-Anvil_ada.txt')).toContain('Well done.');
  expect(read('feedback/Bo-Bucket_bo.txt')).toMatch(
    /\+0\.5 +A line takes five\.[^]*6 \| import sys\n {2}Is this used\?/,
  );
});

test('those who are one change from full marks are listed with it', async (context) => {
  const { cwd, scores } = await gradedCourse({
    'class/cy/double.py': 'def double(n):\n    return 3 * n\n',
  });
  const review = await startReview(cwd);
  const { page, text, click } = await openPage(context, review.address);
  await click('#bar a:has-text("Mistakes")');
  expect(await text('.reading')).toMatch(
    /^One small change from full marks.*cy lost 10.*- return 3 \* n \+ return 2 \* n/,
  );
  await page.fill('form textarea', 'One slip.');
  await page.fill('form input', '80%');
  await click('form button');
  await review.stop();
  expect(scores()).toEqual({ ada: 10, bo: 6, cy: 8 });
});

test('typed text outlives a refusal, another tab, a closed tab and a stopped server', async (context) => {
  const { cwd } = await gradedCourse();
  const review = await startReview(cwd);
  const { page, text, keys } = await openPage(context, review.address);
  const comment = page.getByLabel('General comment');

  await keys('p9\n');
  expect(await text('#toast')).toContain('Not saved. "9" should be a number from 0 to 2.');
  expect(await page.inputValue(':focus[aria-invalid]')).toBe('9');
  await keys('\x1bcMine');
  const other = await review.tab();
  await other.type('override', '4');
  await page.getByText('score set by hand').waitFor();
  await keys(' too');
  expect(await comment.inputValue()).toBe('Mine too');

  await expect.poll(async () => (await other.look()).text).toContain('Mine too');
  await other.type('comment', 'Ours');
  await expect.poll(() => comment.inputValue(), { timeout: 20_000 }).toBe('Ours');
  await comment.fill('Mine too');

  await page.goto('about:blank');
  await expect.poll(async () => (await other.look()).text).toContain('Mine too');
  await page.goBack();
  await keys('j');
  await page.goBack();
  await expect.poll(() => text('#name')).toBe('ada');

  await review.end('SIGKILL');
  await keys('c!\x1b');
  expect(await text('#toast')).toMatch(/Not saved.*You typed: Mine too!/);
  await page.locator('#offline').waitFor();
});
