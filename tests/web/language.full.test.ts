import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { begun, englishIn } from '../language/support.ts';
import { root } from '../support/cli.ts';
import { failuresOf, verdicts } from '../support/grade.ts';
import { greeting, press, right } from './greeting.ts';
import { checkFiles, nextReport, openSite, pick } from './site.ts';

const editorText = (page: Page) => page.innerText('.cm-content');
const tabs = (page: Page) => page.locator('#tabs button').allInnerTexts();

test('the chosen language sets the words, an untouched starter, and the feedback', async (context) => {
  const { page, errors } = await openSite(context, 'domino');
  await page.selectOption('#locale', 'nl');
  expect(await page.getAttribute('html', 'lang')).toBe('nl');
  expect(await editorText(page)).toContain('def draai');
  await page.selectOption('#language', 'javascript');
  expect(await editorText(page)).toContain('draai()');
  await page.selectOption('#language', 'python');

  const english = readFileSync(join(root, 'exercises/domino/starter/domino.py'), 'utf8');
  const source = begun(english, 'ongeldig aantal ogen');
  await page.fill('.cm-content', source);
  await press(page, 'Test mijn code');
  const report = await nextReport(page);
  expect(verdicts(report).bounds).toBe('passed');
  const errorsSaid = failuresOf(report).map(({ actual }) => actual);
  const labels = await page.$$eval('[aria-label]', (all) => all.map((each) => each.ariaLabel));
  const shown = [...(await page.locator('header, #work, [data-say]').allInnerTexts()), ...labels];
  expect(englishIn(shown.join(' '), source + errorsSaid.join())).toEqual([]);

  await page.fill('.cm-content', 'def (');
  await press(page, 'Test mijn code');
  expect((await nextReport(page)).locale).toBe('nl');
  await page.selectOption('#locale', 'en');
  expect((await nextReport(page)).locale).toBe('en');
  expect(await editorText(page)).toBe('def (');
  expect(await page.innerText('#check')).toBe('Check my code');
  expect(errors).toEqual([]);
});

test('a file with CRLF that is as it was needs no copy', async (context) => {
  const { page } = await openSite(context, greeting());
  const files = { 'greet.js': `// Ada\r\n${right}\r\n` };
  await checkFiles(page, files);
  await page.focus('.cm-content');
  for (const key of ['x', 'Backspace']) await page.keyboard.press(key);
  await checkFiles(page, files);
  expect(await tabs(page)).toEqual(['greet.js']);
});

test('after a reload, the page names the file that was too large to keep', async (context) => {
  const { page } = await openSite(context, greeting());
  await checkFiles(page, { 'greet.js': right, 'big.txt': 'x'.repeat(1_500_000) });
  await page.reload();
  expect(await page.innerText('#notice')).toBe('Open big.txt again: it was too large to be kept.');
});

test("Ctrl+Enter on another solution's tab is checked after the running check", async (context) => {
  const { page } = await openSite(context, greeting());
  await checkFiles(page, { 'a.js': right });
  await pick(page, { 'b.js': "const greet = () => 'bye';" });
  await nextReport(page);
  // In one go, so that the first check cannot end in between.
  await page.evaluate(() => {
    const check = () =>
      dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', ctrlKey: true }));
    check();
    document.querySelector<HTMLElement>('[data-tab="a.js"]')!.click();
    check();
  });
  expect([(await nextReport(page)).entry, (await nextReport(page)).entry]).toEqual([
    'b.js',
    'a.js',
  ]);
});
