import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { grade, verdict } from '../examples/support.ts';
import { folder } from '../support/folder.ts';
import { notebook } from '../support/notebook.ts';
import { doubling, right, wrong } from './doubling.ts';

describe("a notebook's file", () => {
  const saved = notebook([right]);
  const old = {
    nbformat: 3,
    worksheets: [
      {
        cells: [
          { cell_type: 'heading', source: ['A'] },
          { cell_type: 'code', input: [right] },
        ],
      },
    ],
  };

  test.each([
    ['format 3', JSON.stringify(old)],
    ['NaN in its output', saved.replace('"outputs": []', '"outputs": [\nNaN\n]')],
    ['a byte order mark and CRLF', `\ufeff${notebook([right.replace('\n', '\r\n')])}`],
  ])('may have %s', async (_, text) => {
    expect(verdict(await grade(doubling(), { 'a.ipynb': text }))).toBe('passed');
  });

  test.each([
    [saved.slice(0, 90), 'damaged or cut short'],
    ['', 'the file is empty'],
    [`{\n<<<<<<< HEAD\n${saved}`, 'merge conflict'],
    ['<!DOCTYPE html>', 'web page'],
    [notebook(['x <- 1'], { kernelspec: { language: 'R' } }), 'is a notebook in R'],
  ])('is not graded where it cannot be run (%#)', async (text, cause) => {
    for (const others of [{}, { 'aid.py': 'x = 1' }] as Record<string, string>[]) {
      const report = await grade(doubling(), { 'a.ipynb': text, ...others });
      expect([report.status, report.note]).toEqual([
        'needs-review',
        expect.stringContaining(cause),
      ]);
    }
  });

  test('is found in a zip, beside its checkpoint and an old export', async () => {
    const files = {
      'hw/twice.ipynb': saved,
      'hw/.ipynb_checkpoints/twice-checkpoint.ipynb': notebook([wrong]),
      'hw/twice.py': `# In[1]:\n${wrong}`,
    };
    const zip = zipSync(
      Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])),
    );
    const report = await grade(doubling(), join(folder({ 'hw.zip': zip }), 'hw.zip'));
    expect(report).toMatchObject({ status: 'passed', entry: 'twice.ipynb', warnings: [] });
  });

  test('does not settle the grade beside an export that does better', async () => {
    const files = { 'twice.ipynb': notebook([wrong]), 'twice.py': `# In[1]:\n${right}` };
    expect(await grade(doubling(), files)).toMatchObject({
      status: 'needs-review',
      entry: 'twice.py',
    });
  });

  test('does not hide the module of its own name', async () => {
    const files = {
      'twice.ipynb': notebook(['from twice import double', 'double(1)']),
      'twice.py': right,
    };
    expect(verdict(await grade(doubling(), files))).toBe('passed');
  });
});
