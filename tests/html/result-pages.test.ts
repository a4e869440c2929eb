import { expect, test } from 'vitest';
import { renderFeedbackPage } from '../../grader/classroom/report/feedback-page.ts';
import type { Report } from '../../grader/model/results.ts';
import { renderCheckPage } from '../../grader/reports/html/check-page.ts';
import { openHtml } from './open.ts';
import { checkOf, classOf, manual, mirrored, studentOf, ungraded } from './records.ts';

const report: Report = {
  schema: 1,
  exercise: 'domino',
  title: 'Domino tiles',
  language: 'python',
  entry: 'domino.py',
  locale: 'en',
  seed: 1,
  sandbox: 'none',
  status: 'failed',
  score: 0,
  maxScore: 10,
  checks: [checkOf('drawing', [mirrored]), manual],
  unchecked: [{ id: 'more', title: 'More tiles', points: 3, reason: 'hidden' }],
  warnings: [],
};

test('the check page marks the cells that differ, and says which points are open', async (context) => {
  const { page, errors } = await openHtml(context, renderCheckPage(report));
  const rows = page.locator('.actual .differs');
  expect(await rows.allTextContents()).toEqual(['|   |  o|', '|   |o  |']);
  expect(await rows.locator('mark').count()).toBe(4);
  const text = await page.innerText('body');
  expect(text).toContain('Line 2 differs. Line 4 differs.');
  expect(text).toContain('5 points are still to be marked by hand.');
  expect(text).toContain('3 points are in hidden checks');
  expect(errors).toEqual([]);
});

test('a trailing space is drawn and named', () => {
  const failure = { ...mirrored, expected: 'a', actual: 'a ' };
  const html = renderCheckPage({ ...report, checks: [checkOf('drawing', [failure])] });
  expect(html).toContain('<code>·</code> is a space');
});

test('an unexpected error is shown whole, and not marked against the picture', () => {
  const failure = {
    ...mirrored,
    reason: 'exception',
    actual: 'KeyError: 0',
    explanation: 'Use `get`.',
  } as const;
  const html = renderCheckPage({ ...report, checks: [checkOf('drawing', [failure])] });
  expect(html).toContain('<code>KeyError: 0</code>');
  expect(html).toContain('Use <code>get</code>.');
  expect(html).not.toContain('<mark>');
});

test('a student is not sent to a file of the exercise', () => {
  const failure = { ...mirrored, examples: [{ file: '/courses/domino/example.txt', line: 7 }] };
  const html = renderCheckPage({ ...report, checks: [checkOf('drawing', [failure])] });
  expect(html).not.toContain('example.txt');
});

test('a broken run shows no score', () => {
  expect(renderCheckPage({ ...report, status: 'error' })).toContain('No score');
  for (const status of ['error', 'missing'] as const) {
    expect(renderFeedbackPage(classOf([]), ungraded('Ada Example', status))).toContain('No score');
  }
});

test('feedback gives the score, the late penalty and the comment', () => {
  const student = studentOf('Ada Example', [checkOf('drawing'), checkOf('rotate')], {
    score: 8.5,
    late: { minutes: 1500, penalty: 1.5 },
    comment: 'Tidy <code>.',
  });
  const html = renderFeedbackPage(classOf([]), student);
  expect(html).toContain('<b>8.5</b>/10');
  expect(html).toContain('The checks add up to 10/10.');
  expect(html).toContain('Handed in 1 day 1 hour late, which costs 1.5 points.');
  expect(html).toContain('Tidy &lt;code&gt;.');
});

test('feedback tells part of the points, an override and ungraded work from a failure', async (context) => {
  const drawing = checkOf('drawing');
  const part = { ...manual, status: 'failed', score: 1.5, maxScore: 2 } as const;
  const skipped = checkOf('drawing', [], { status: 'skipped', score: 0, hidden: true });
  const doubtful = checkOf('game', [], { status: 'needs-review', score: 0, note: 'Look at it.' });
  const { page } = await openHtml(context, '');
  const shown = async (html: string) => {
    await page.setContent(html);
    return (await page.innerText('.result')).replace(/\s+/g, ' ');
  };
  const feedback = (...student: Parameters<typeof studentOf>) =>
    shown(renderFeedbackPage(classOf([]), studentOf(...student)));

  expect(await feedback('Ada', [drawing, part])).toMatch(
    /1 of 1 check passed.*◐ Title of style part of the points 1.5\/2$/,
  );
  expect(await feedback('Cas', [part], { locale: 'nl' })).toContain('deel van de punten 1,5/2');
  const overridden = await feedback('Ada', [doubtful, manual], { overridden: true, score: 8 });
  expect(overridden).toContain('Title of style covered by the score that was set –/5');
  expect(overridden).not.toMatch(/\?|review|by hand|Look at it/);
  const nothing = { score: null, rawScore: null };
  expect(await feedback('Ada', [skipped], nothing)).toContain('not graded hidden check –/5');
  const empty = { ...report, language: null, status: 'needs-review', checks: [skipped] } as const;
  expect(await shown(renderCheckPage(empty))).toMatch(/^No score.*not graded hidden check –\/5/);
  // This 0 is a real one: the check needs another, which failed.
  expect(await feedback('Ada', [skipped])).toContain('skipped hidden check 0/5');
});

test('feedback holds nothing of a hidden case', () => {
  const student = studentOf('Ada Example', [checkOf('drawing', [mirrored], { hidden: true })]);
  const html = renderFeedbackPage(classOf([]), student);
  expect(html).toContain('Title of drawing');
  expect(html).not.toMatch(/Domino\(0, 2\)|\+---|mirrored/);
});
