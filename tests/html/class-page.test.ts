import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { renderClassPage } from '../../grader/classroom/report/class-page.ts';
import { openHtml } from './open.ts';
import { checkOf, classOf, manual, mirrored, studentOf } from './records.ts';
import { html, right, students, wrong } from './small-class.ts';

async function firstNames(page: Page): Promise<string> {
  const names = await page.locator('#rows .name').allTextContents();
  return names.map((name) => name.split(' ')[0]).join(' ');
}

test('the figures and charts leave out students without a grade', async (context) => {
  const { page, errors, requests, url } = await openHtml(context, html);
  expect(await page.locator('.figures b').allTextContents()).toEqual(['5', '5', '1', '3']);
  const bars = await page.locator('.histogram .spoken').allTextContents();
  expect(bars.map((text) => /\d+/.exec(text)![0]).join('')).toBe('00000200001');
  expect(await page.locator('.rates b').allTextContents()).toEqual(['33%', '100%']);
  expect(await page.getByRole('row', { name: /Cas/ }).innerText()).not.toMatch(/\d/);
  expect({ errors, requests }).toEqual({ errors: [], requests: [url] });
});

test('the table sorts, with no score last both ways, and searches', async (context) => {
  const { page } = await openHtml(context, html);
  expect(await firstNames(page)).toBe('Ada Ben Cas Dee Eli Zoë');
  await page.getByRole('button', { name: 'Score' }).click();
  expect(await firstNames(page)).toBe('Ada Ben Zoë Cas Dee Eli');
  await page.getByRole('button', { name: 'Score' }).click();
  expect(await firstNames(page)).toBe('Zoë Ada Ben Cas Dee Eli');
  expect(await page.textContent('[aria-sort=descending]')).toBe('Score');
  const searches = { zoe: 'Zoë', 'drawing typescript': 'Ben', missing: 'Cas', nobody: '' };
  for (const [query, found] of Object.entries(searches)) {
    await page.getByRole('searchbox').fill(query);
    expect(await firstNames(page)).toBe(found);
  }
});

test('a search goes by the starts of words, by addresses, and by a check in any language', async (context) => {
  const failing = (id: string, title: string) => checkOf(id, [mirrored], { title });
  const results = classOf([
    studentOf('Cas Voorbeeld', [failing('drawing', 'Tekent elke steen')], { locale: 'nl' }),
    studentOf('Ada Example', [failing('drawing', 'Draws every tile')], { email: 'ae@example.org' }),
    studentOf('Nevada Sample', [failing('a', 'Draws one'), failing('b', 'Translates every tile')], {
      email: 'n.s@example.org',
    }),
  ]);
  const aliases = new Map([['Cas Voorbeeld', ['u0042']]]);
  const { page } = await openHtml(context, renderClassPage(results, new Map(), aliases));
  expect(await page.innerText('main')).not.toContain('Tekent');
  const searches = {
    ...{ 'Draws every tile': 'Ada Cas', tekent: 'Ada Cas', draws: 'Ada Cas Nevada' },
    ...{ ada: 'Ada', nev: 'Nevada', late: '', example: 'Ada', u0042: 'Cas' },
    ...{ 'N.S@example.org': 'Nevada', ae: 'Ada', '@example.org': 'Ada Nevada' },
  };
  for (const [query, found] of Object.entries(searches)) {
    await page.getByRole('searchbox').fill(query);
    expect(await firstNames(page), query).toBe(found);
  }
  await page.getByRole('switch', { name: 'Hide names' }).check();
  await page.getByRole('searchbox').fill('ae@example.org');
  expect(await firstNames(page)).toBe('');
});

test('part of the manual points is no failure, and an override leaves nothing waiting', async (context) => {
  const design = { ...manual, maxScore: 2 };
  const results = classOf([
    studentOf('Ada Example', [checkOf('drawing'), { ...design, status: 'failed', score: 1.5 }]),
    studentOf('Ben Example', [checkOf('drawing'), design], { overridden: true }),
  ]);
  const { page } = await openHtml(context, renderClassPage(results, new Map()));
  expect(await page.locator('.rates b').allTextContents()).toEqual(['100%', 'mean 1.5/2']);
  expect(await page.locator('.legend li').allTextContents()).toEqual([
    'passed',
    'part of the points',
  ]);
  expect(await page.locator('.strip .sign').allTextContents()).toEqual(['✓', '◐', '✓', '–']);
  await page.getByRole('searchbox').fill('Title of style');
  expect(await firstNames(page)).toBe('');
});

test('every student opens at the top, and Back and Forward stay in the report', async (context) => {
  const long = [{ name: 'a.py', text: 'x = 1\n'.repeat(200) }];
  const sources = new Map(students.map(({ id }) => [id, long]));
  const { page, url, errors } = await openHtml(
    context,
    renderClassPage(classOf(students), sources),
  );
  const dialog = page.locator('dialog');
  const scrollDown = () => dialog.evaluate((each) => each.scrollTo(0, 900));
  const scrolled = () => dialog.evaluate((each) => each.scrollTop);
  await page.click('#rows >> text=Ada Example');
  await scrollDown();
  await page.keyboard.press('Escape');
  await page.waitForFunction(() => history.state === null);
  await page.click('#rows >> text=Ben Example');
  expect(await scrolled()).toBe(0);
  await scrollDown();
  await page.getByRole('button', { name: 'Next' }).click();
  expect(await scrolled()).toBe(0);

  await page.goBack();
  await dialog.waitFor({ state: 'hidden' });
  expect(page.url()).toBe(url);
  await page.goForward();
  expect(await page.innerText('#student-name')).toBe('Cas Example');
  await page.getByRole('button', { name: 'Close' }).click();
  await page.waitForFunction(() => history.state === null);
  await page.goBack();
  expect({ errors, url: page.url() }).toEqual({ errors: [], url: 'about:blank' });
});

test('the keyboard leads from a mistake to each student’s diff and source, and back', async (context) => {
  const { page, errors } = await openHtml(context, html);
  expect(await page.innerText('.mistake h3')).toMatch(/^2\s+students\s+.*mirrored/);
  await page.getByText('Who', { exact: true }).press('Enter');
  await page.waitForSelector('.members button');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  const work = await page.getByRole('dialog', { name: 'Ada Example' }).innerText();
  expect(work).toContain('|   |  o|');
  expect(work).toContain('class Domino: ...');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  expect(await page.textContent('#student-name')).toBe('Ben Example');
  await page.keyboard.press('Escape');
  expect(await page.textContent(':focus')).toBe('Ada Example');
  expect(errors).toEqual([]);
});

test('the queue lists all that needs a person', async (context) => {
  const settled = studentOf('Gus Example', [manual], { overridden: true });
  const results = classOf([...students, studentOf('Fay Example', [manual]), settled], {
    unassigned: [{ path: 'notes.txt', reason: 'It has no owner.' }],
    warnings: ['No sandbox was used.'],
  });
  const { page } = await openHtml(context, renderClassPage(results, new Map()));
  expect(await page.locator('.queue li').allTextContents()).toEqual([
    'Eli Example The sandbox did not start.',
    'Dee Example There is no source file.',
    'Ben Example ',
    'Fay Example 5 points',
    'notes.txt It has no owner.',
    'No sandbox was used.',
  ]);
});

test('warns only where most of the class fails alike', () => {
  const warns = (failing: number, passing: number) => {
    const all = [...Array(failing).fill(wrong), ...Array(passing).fill(right)];
    const results = classOf(all.map((checks, index) => studentOf(`s${index}`, checks)));
    return renderClassPage(results, new Map()).includes('<b>Most of the class');
  };
  expect([warns(3, 2), warns(3, 3), warns(1, 0)]).toEqual([true, false, false]);
});

test('each group shows its own failure where one run broke two rules', () => {
  const rule = (message: string) =>
    ({
      ...mirrored,
      reason: 'rule',
      explanation: undefined,
      diagnosis: undefined,
      message,
    }) as const;
  const student = studentOf('s', [checkOf('game', [rule('First rule.'), rule('Second rule.')])]);
  const headlines = renderClassPage(classOf([student]), new Map()).match(/"what">\w+ rule/g);
  expect(headlines).toEqual(['"what">First rule', '"what">Second rule']);
});

test('a hidden check’s case stays folded until it is asked for', async (context) => {
  const student = studentOf('Ada Example', [checkOf('drawing', [mirrored], { hidden: true })]);
  const { page } = await openHtml(context, renderClassPage(classOf([student]), new Map()));
  await page.click('#rows .name');
  expect(await page.innerText('dialog')).toContain('hidden check');
  expect(await page.innerText('body')).not.toMatch(/Domino\(0, 2\)|mirrored/);
  await page.click('dialog .secret summary');
  expect(await page.innerText('dialog')).toContain('Domino(0, 2)');
});

test('whatever a student wrote stays text', async (context) => {
  const text = `</script><!--<script>"'><img src=x><u id=written>&amp; $& \u202e`;
  const failure = {
    ...mirrored,
    transcript: text,
    actual: text,
    message: text,
    explanation: text,
    trace: [{ file: text, line: 1, code: text }],
  };
  const student = studentOf(text, [checkOf('drawing', [failure], { title: text })], {
    comment: text,
    note: text,
    warnings: [text],
    status: 'needs-review',
  });
  const results = classOf([student], { title: text, unassigned: [{ path: text, reason: text }] });
  const files = new Map([[text, [{ name: text, text }]]]);
  const { page, errors } = await openHtml(context, renderClassPage(results, files));
  await page.click('#rows .name');
  expect(await page.textContent('.source code')).toBe(`${text.slice(0, -1)}\\u202e\n`);
  expect(await page.locator('img, #written').count()).toBe(0);
  expect(errors).toEqual([]);

  // The second guard: the policy refuses a script that is not the page's own.
  await page.addScriptTag({ content: 'document.title = "ran"' }).catch(() => {});
  expect(await page.title()).not.toBe('ran');
  await expect.poll(() => errors.join()).toContain('Content Security Policy');
});
