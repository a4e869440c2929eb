import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exercise, wrongBoundary } from '../repair/support.ts';
import { folder } from '../support/folder.ts';
import { checkFiles, openSite, startOver } from './site.ts';

const inJavaScript = `function position(x, items) {
  for (let i = 0; i < items.length; i++)
    if (x < items[i]) return i;
  return items.length;
}`;

test('the page adds the change that mends the code to its result', async (context) => {
  const { page, errors } = await openSite(context, join(folder(exercise('hints: fix')), 'ex'));
  for (const [name, source] of Object.entries({ 'a.py': wrongBoundary, 'a.js': inJavaScript })) {
    await startOver(page);
    await checkFiles(page, { [name]: source });
    expect(await page.innerText('.repair'), name).toMatch(
      /One change on line 3 makes every check pass\.[^]*x <= items/,
    );
  }
  expect(errors).toEqual([]);
});
