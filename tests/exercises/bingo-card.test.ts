import { readdirSync, readFileSync } from 'node:fs';
import { createGrader, loadExercise } from 'redink';
import { afterAll, expect, test } from 'vitest';
import { check, failedChecks, root } from '../support/cli.ts';
import { listedFailures } from '../support/grade.ts';
import { needCompilerFor } from '../support/programs.ts';

const grader = await createGrader(await loadExercise('bingo-card'), { seed: 2024 });
afterAll(() => grader.close());

const fixtures = (kind: string) => readdirSync(`${root}fixtures/bingo-card/${kind}`);
const grade = (kind: string, path: string) =>
  grader.check({
    files: [{ path, bytes: readFileSync(`${root}fixtures/bingo-card/${kind}/${path}`) }],
  });

test.for(['bingo_card.py', 'bingo-card.ts', 'BingoCard.java'])(
  'the reference %s gets full marks',
  async (name, context) => {
    needCompilerFor(context, name);
    const report = await check('bingo-card', `reference/bingo-card/${name}`);
    expect(report).toMatchObject({ status: 'passed', score: 12, maxScore: 12 });
  },
);

test.for(fixtures('right'))('%s gets full marks', async (name, context) => {
  needCompilerFor(context, name);
  expect(await grade('right', name)).toMatchObject({ status: 'passed', score: 12 });
});

test.for(fixtures('wrong'))('%s fails what it lists', async (name, context) => {
  needCompilerFor(context, name);
  const listed = listedFailures(`bingo-card/wrong/${name}`);
  expect(failedChecks(await grade('wrong', name))).toEqual(listed);
});

test('a line that wins too soon is shown as calls in the student’s language', async () => {
  const { checks } = await grade('wrong', 'rising-diagonal-of-four.js');
  const [failure] = checks.find(({ id }) => id === 'lines')!.failures;
  expect(failure.transcript).toMatch(/card\.mark\(\d+\)\n> card\.winningLines\(\)$/);
  expect(failure).toMatchObject({ expected: '[]', actual: "[ 'rising diagonal' ]" });
});
