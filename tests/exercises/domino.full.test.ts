import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGrader, loadExercise } from 'redink';
import { describe, expect, test } from 'vitest';
import { check, failedChecks, run } from '../support/cli.ts';
import { folder } from '../support/folder.ts';
import { failuresOf, fixture, fixturesIn, grade, listedFailures } from '../support/grade.ts';
import { needCompilerFor } from '../support/programs.ts';

const plain = fixture('domino/right/plain.py');
const wrong = (name: string) => check('domino', `fixtures/domino/wrong/${name}`);

describe('through the command', () => {
  test.for(fixturesIn('domino/right'))('%s gets full marks', async (path, context) => {
    needCompilerFor(context, path);
    const report = await check('domino', `fixtures/${path}`);
    expect(report).toMatchObject({ status: 'passed', score: 10, maxScore: 10 });
    expect(report.locale).toBe(/\.nl\.|oplossing/.test(path) ? 'nl' : 'en');
    const steps = report.checks.reduce((sum, { examples }) => sum + examples.passed, 0);
    expect(steps).toBeGreaterThanOrEqual(1000);
  });

  test.for(fixturesIn('domino/wrong'))('%s fails what it lists, briefly', async (path, context) => {
    needCompilerFor(context, path);
    const report = await check('domino', `fixtures/${path}`);
    expect(failedChecks(report)).toEqual(listedFailures(path));
    for (const { transcript } of failuresOf(report)) {
      expect(transcript.split('\n').length).toBeLessThanOrEqual(5);
    }
  });

  test.for([
    ['two-mirrored.py', 'mirrored'],
    ['trailing-space.py', 'trailing-space'],
    ['extra-final-line.ts', 'extra-final-line'],
    ['zeros-for-pips.py', 'look-alike'],
    ['prints-the-tile.py', 'printed-instead-of-returned'],
    ['forgotten-self.py', 'forgotten-self'],
    ['misspelt-rotate.js', 'misspelt-name'],
    ['plain-error.js', 'wrong-error-type'],
    ['wrong-message.nl.py', 'wrong-error-message'],
    ['rotate-changes-the-tile.py', 'changed-operand'],
    ['extra-final-line.java', 'extra-final-line'],
    ['misspelt-rotate.java', 'misspelt-name'],
    ['illegal-argument.java', 'wrong-error-type'],
    ['rotate-changes-the-tile.java', 'changed-operand'],
    ['five-without-centre.py', undefined],
  ])('%s is diagnosed as %s', async ([name, diagnosis], context) => {
    needCompilerFor(context, name!);
    expect(failuresOf(await wrong(name!))[0]!.diagnosis).toBe(diagnosis);
  });
});

test('one cause is shown once', async () => {
  for (const name of ['forgotten-self.py', 'misspelt-rotate.js', 'six-refused.py']) {
    expect(failuresOf(await wrong(name)).filter(({ sameAs }) => !sameAs)).toHaveLength(1);
  }
});

test('the diagnosis says which call changed the tile', async () => {
  const { failures } = (await wrong('add-changes-the-tile.ts')).checks.at(-1)!;
  expect(failures[0]!.explanation).toMatch(/tile\.add\(other\) changed tile/);
});

test('what a bug costs does not depend on the seed', async () => {
  const paths = fixturesIn('domino/wrong').filter((path) => /(?<!endless-rotate)\.py$/.test(path));
  const exercise = await loadExercise('domino');
  for (const seed of [0, 7, 4_000_000_000]) {
    const grader = await createGrader(exercise, { seed });
    for (const path of paths) {
      const files = [{ path: 'domino.py', bytes: Buffer.from(fixture(path)) }];
      expect(failedChecks(await grader.check({ files })), path).toEqual(listedFailures(path));
    }
    await grader.close();
  }
});

test('a counterexample shows the same when it is pasted', async () => {
  const [python] = failuresOf(await wrong('two-mirrored.py'));
  const script = join(folder(), 'pasted.py');
  writeFileSync(script, fixture('domino/wrong/two-mirrored.py') + python!.transcript.slice(4));
  expect((await run('python3', [script])).stdout).toBe(`${python!.actual}\n`);

  const [javascript] = failuresOf(await wrong('two-mirrored.js'));
  const code = fixture('domino/wrong/two-mirrored.js') + javascript!.transcript.slice(2);
  expect((await run(process.execPath, ['-e', code])).stdout).toBe(`${javascript!.actual}\n`);
});

test('an empty file and a table of the sample earn next to nothing', async () => {
  for (const name of ['a.py', 'a.js', 'a.ts']) {
    expect((await grade({ [name]: '' }, 'domino', name)).score).toBe(0);
  }
  const table = plain.replace('FACES[self.left]', 'FACES[{1: 1, 3: 3, 4: 4}[self.left]]');
  expect(failedChecks(await grade({ 'a.py': table }, 'domino', 'a.py'))).toEqual(['drawing']);
});
