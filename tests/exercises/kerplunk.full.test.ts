import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { check as checkPath, loadExercise } from 'redink';
import { describe, expect, test } from 'vitest';
import { check, failedChecks, root } from '../support/cli.ts';
import { needCompilerFor } from '../support/programs.ts';

const exercise = await loadExercise('kerplunk');
const fixture = (path: string) => join(root, 'fixtures/kerplunk', path);
const listed = (name: string) =>
  /fails: (.*)/.exec(readFileSync(fixture(`wrong/${name}`), 'utf8'))![1].split(', ');

async function failure(name: string, id: string) {
  const report = await check('kerplunk', fixture(`wrong/${name}`));
  return report.checks.find((each) => each.id === id)!.failures[0];
}

describe('full marks', () => {
  test.for(readdirSync(fixture('right')))('for %s', async (name, context) => {
    needCompilerFor(context, name);
    const report = await checkPath(exercise, fixture(`right/${name}`), { seed: 7 });
    expect(report).toMatchObject({ status: 'passed', score: 12, warnings: [] });
  });
});

test.for(readdirSync(fixture('wrong')))(
  '%s fails what it lists, whatever the seed',
  async (name, context) => {
    needCompilerFor(context, name);
    for (const seed of [1, 2024]) {
      const report = await checkPath(exercise, fixture(`wrong/${name}`), { seed });
      expect(failedChecks(report), `seed ${seed}`).toEqual(listed(name));
    }
  },
);

describe('a failure shows', () => {
  test('the line with the undefined name', async () => {
    const { actual, trace } = await failure('undefined-name.py', 'falling');
    expect(actual).toContain("NameError: name 'fallen_marble' is not defined");
    expect(trace!.at(-1)!.code).toContain('return fallen_marble');
  });

  test('the skipped stick, in JavaScript for a JavaScript student', async () => {
    const shown = await failure('sticks-changed-in-loop.js', 'play-out');
    expect(shown.transcript).toMatch(/^> const game = new KerPlunk\(.*\)\n> game\.playOut\(\)$/);
    expect(shown).toMatchObject({ expected: '[ 1, 2 ]', actual: '[ 1 ]' });
  });

  test('what a game printed on import, and where it belongs', async () => {
    const { actual, message } = await failure('runs-on-import.py', 'quiet');
    expect(actual).toBe('Player 1 lost the game');
    expect(message).toContain('if __name__ == "__main__":');
  });
});
