import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { renderClassPage } from '../../grader/classroom/report/class-page.ts';
import { renderFeedbackPage } from '../../grader/classroom/report/feedback-page.ts';
import { openHtml } from './open.ts';
import { checkOf, classOf, manual, mirrored, studentOf } from './records.ts';

/** The text of each sheet, without white space, which wrapping changes. */
async function printed(page: Page): Promise<string[]> {
  const data = new Uint8Array(await page.pdf({ format: 'A4' }));
  const pdf = await getDocument({ data }).promise;
  const sheets = Array.from({ length: pdf.numPages }, async (_, index) => {
    const { items } = await (await pdf.getPage(index + 1)).getTextContent();
    return items.map((item) => ('str' in item ? item.str.replace(/\s/g, '') : '')).join('');
  });
  return Promise.all(sheets);
}

const numbered = (count: number, make: (number: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index + 1));

const failure = { ...mirrored, transcript: numbered(60, (at) => `>>> step(${at})`).join('\n') };
const students = numbered(120, (at) => `Sample ${at}`).map((name) =>
  studentOf(name, [checkOf('drawing', [failure]), manual]),
);
const text = `${numbered(150, (at) => `line_${at} = 0`).join('\n')} + ${'1 + '.repeat(60)}the_end`;
const html = renderClassPage(classOf(students), new Map([['Sample 1', [{ name: 'a.py', text }]]]));

test('the report is printed with the whole queue, every row and every column', async (context) => {
  const { page, errors } = await openHtml(context, html);
  const paper = (await printed(page)).join('');
  expect(paper.match(/Sample\d+?5points/g)).toHaveLength(120);
  expect(paper.match(/Python/g)).toHaveLength(120);
  expect(paper).toMatch(/Checks.?Language/);
  expect(await page.locator('#rows tr').count()).toBe(100);
  expect(await page.locator('#queue details[open]').count()).toBe(0);
  expect(errors).toEqual([]);
});

test('an open student is printed alone, whole and once', async (context) => {
  const { page } = await openHtml(context, html);
  await page.locator('#rows .name').first().click();
  await page.locator('dialog').evaluate((dialog) => dialog.scrollTo(0, 500));
  const paper = (await printed(page)).join('');
  expect(paper.match(/Sample\d/g)).toEqual(['Sample1']);
  expect(paper.match(/step\(\d+\)/g)).toEqual(numbered(60, (at) => `step(${at})`));
  expect(paper.match(/line_\d+/g)).toEqual(numbered(150, (at) => `line_${at}`));
  expect(paper).toContain('the_end');
});

test('feedback is printed with all that scrolls on a screen', async (context) => {
  const { page } = await openHtml(context, renderFeedbackPage(classOf([]), students[0]!));
  expect((await printed(page)).join('').match(/step\(\d+\)/g)).toHaveLength(60);
});
