import { expect, test } from 'vitest';
import { renderClassPage } from '../../grader/classroom/report/class-page.ts';
import { openHtml } from './open.ts';
import { checkOf, classOf, manual, mirrored, studentOf } from './records.ts';
import { html } from './small-class.ts';

test('follows the system’s theme, has a switch for it, and fits a phone', async (context) => {
  const viewport = { width: 340, height: 700 };
  const { page } = await openHtml(context, html, { colorScheme: 'dark', viewport });
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(await paper()).toBe('rgb(22, 22, 24)');
  await page.getByRole('switch', { name: 'Dark' }).press('Space');
  expect(await paper()).toBe('rgb(247, 245, 240)');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
});

test('the charts and mistakes need no script', async (context) => {
  const { page } = await openHtml(context, html, { javaScriptEnabled: false });
  expect(await page.innerText('main')).toMatch(/33%[^]*mirrored/);
});

test('an empty class has a page', async (context) => {
  const { page, errors } = await openHtml(context, renderClassPage(classOf([]), new Map()));
  expect(await page.innerText('body')).not.toMatch(/NaN|Infinity|undefined/);
  expect(errors).toEqual([]);
});

test('a class of 3,000 is embedded once and drawn on demand', async (context) => {
  const many = Array.from({ length: 3000 }, (_, index) => {
    // Small groups stay apart only where the large ones hold most of the class.
    const failure = index < 100 ? { ...mirrored, diagnosis: `rule-${index}` } : mirrored;
    return studentOf(`Sample ${index}`, [checkOf('drawing', [failure]), manual]);
  });
  const files = new Map(many.map(({ id }) => [id, [{ name: 'a.py', text: 'the_same_text' }]]));
  const large = renderClassPage(classOf(many), files);
  expect(large.split('the_same_text')).toHaveLength(2);
  expect(large.length - html.length).toBeLessThan(700_000);

  const { page } = await openHtml(context, large);
  expect(await page.locator('[data-student]').count()).toBe(100);
  await page.click('#more-rows');
  expect(await page.locator('#rows tr').count()).toBe(600);
  await page.click('[data-more-mistakes]');
  expect(await page.locator('.mistake').count()).toBe(39);
  await page.getByRole('searchbox').fill('2999');
  expect(await page.locator('#rows .name').allTextContents()).toEqual(['Sample 2999']);
  await page.click('.queue summary');
  await expect.poll(() => page.locator('.queue li').count()).toBe(3000);
  await page.getByRole('switch', { name: 'Hide names' }).check();
  expect(await page.innerText('main')).not.toContain('Sample');
});
