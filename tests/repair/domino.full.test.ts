import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { check, loadExercise } from 'redink';
import { expect, test } from 'vitest';
import { root } from '../support/cli.ts';
import { fixturesIn, grade } from '../support/grade.ts';
import { repairIn } from './support.ts';

/** That method has no body to mend, and Java is not edited. */
const beyondRepair = /endless-rotate\.py$|\.java$/;

test.each(fixturesIn('domino/wrong').filter((path) => !beyondRepair.test(path)))(
  'the changes that are reported make %s pass',
  async (path) => {
    const file = join(root, 'fixtures', path);
    const { changes = [], file: name = '' } =
      repairIn(await check(await loadExercise('domino'), file)) ?? {};
    expect(changes).not.toEqual([]);
    const mended = changes.reduce(
      (source, { line, before, after }) => {
        const start = source.split('\n', line - 1).join('\n').length;
        return source.slice(0, start) + source.slice(start).replace(before, () => after);
      },
      readFileSync(file, 'utf8'),
    );
    expect((await grade({ [name]: mended }, 'domino', name)).status).toBe('passed');
  },
);
