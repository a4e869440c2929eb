import { createGrader, loadExercise, type Report } from 'redink';
import { afterAll, describe, expect, test } from 'vitest';
import { check, failedChecks, redink } from '../support/cli.ts';
import { needCompilerFor } from '../support/programs.ts';
import { filesOf, forReview, read, stars } from './bingo-fixtures.ts';
import { judged, playerFor } from './bingo-players/sweep.ts';

// `redink verify` grades the same fixtures under other seeds.
const grader = await createGrader(await loadExercise('bingo'), { seed: 2024 });
afterAll(() => grader.close());
const grade = (files: Record<string, string>) =>
  grader.check({
    files: Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) })),
  });
const resultOf = (report: Report, id: string) => report.checks.find((each) => each.id === id)!;

describe('the references', () => {
  test.for(['python', 'typescript', 'java', 'c'])(
    'in %s earn all automatic points',
    async (language, context) => {
      needCompilerFor(context, `Example-6.${language}`);
      const report = await check('bingo', `reference/bingo/${language}`);
      expect(report).toMatchObject({ status: 'passed', score: 26, maxScore: 30, language });
      expect(resultOf(report, 'stops').examples.passed).toBeGreaterThanOrEqual(12 + 57);
    },
  );

  test('are built on the module of bingo-card', () => {
    expect(read('reference/bingo/python/card.py')).toBe(read('reference/bingo-card/bingo_card.py'));
    expect(read('reference/bingo/java/BingoCard.java')).toBe(
      read('reference/bingo-card/BingoCard.java'),
    );
    expect(read('reference/bingo/typescript/card.ts')).toBe(
      read('reference/bingo-card/bingo-card.ts'),
    );
  });
});

describe('lost marks', () => {
  test('are a share for each line that is not checked', async () => {
    expect(resultOf(await grade(filesOf('wrong/only-one-column')), 'stops')).toMatchObject({
      score: 2,
      note: 'It plays on after a win in column I, column N, column G and column O.',
    });
  });

  test('are as few for a segmentation fault as for an exception', async (context) => {
    needCompilerFor(context, 'Student-6.c');
    expect(resultOf(await grade(filesOf('wrong/c-file-not-checked')), 'bad-cards').score).toBe(2);
    expect(failedChecks(await grade(filesOf('wrong/c-crashes-on-a-diagonal')))).toEqual([
      'finishes',
    ]);
  });

  test('are all those for behaviour, for an empty file', async () => {
    expect(await grade({ 'bingo.py': '' })).toMatchObject({ status: 'failed', score: 0 });
  });
});

describe('a card that is printed at every call', () => {
  const printing = (...edits: [old: string, replacement: string][]) => {
    const source = edits.reduce((text, [old, replacement]) => {
      expect(text).toContain(old);
      return text.replace(old, replacement);
    }, stars['Student-6.py']);
    const each = source.replace(/^show\(card, marked\)/m, '');
    return grade({ ...stars, 'Student-6.py': each });
  };
  const cover = 'marked.add(str(number))';
  const show = 'show(card, marked)';

  test('loses no call, where X replaces the numbers', async () => {
    const report = await printing([cover, `${cover}; ${show}`], ['spot + "*"', '"X"']);
    expect([failedChecks(report), forReview(report)]).toEqual([['numbers'], []]);
  });

  test('lends no letter to a call from its heading', async () => {
    const report = await printing([cover, `${cover}; ${show}`], ['letter + str', '"Ball: " + str']);
    expect([failedChecks(report), forReview(report)]).toEqual([['letters'], []]);
  });

  test('is not the final card, where it comes before the call', async () => {
    const report = await printing(['print(letter', `${show}; print(letter`]);
    expect(failedChecks(report)).toEqual(['layout', 'numbers', 'marks']);
    expect(resultOf(report, 'numbers').note).toContain('There is no final card');
    expect(resultOf(report, 'marks').note).toContain('There is no final card');
  });
});

// The sweep over all bugs is in bingo-players.full.test.ts.
test.for([
  ['none', 1],
  ['no diagonals', 2],
] as const)('a made-up player with the bug "%s" loses only what it breaks', async ([bug, seed]) => {
  expect(await judged(playerFor(bug, seed), seed)).toEqual({ wrong: [], unsure: [] });
});

describe('a person is asked', () => {
  test.for([
    ['calls-in-words', 'plays', 'The calls cannot be read'],
    ['card-without-spaces', 'layout', 'it cannot be read as five lines'],
    ['line-in-dutch', 'winning-line', 'words that are not understood'],
  ])('about %s', async ([name, id, reason]) => {
    const report = await grade(filesOf(`review/${name}`));
    expect(failedChecks(report)).toEqual([]);
    expect(forReview(report)[0]).toBe(id);
    expect(resultOf(report, id).note).toContain(reason);
  });
});

test('a failure shows the card, the calls, and the expected card beside the student’s', async () => {
  const { stdout, code } = await redink(['check', 'bingo', 'fixtures/bingo/wrong/no-marks']);
  expect(stdout).toMatch(/\$ python3 Student-6\.py players-card\.txt[^]*\d+ \d+ FREE \d+ \d+/);
  expect(stdout).toMatch(/expected +yours\n[^]*\[\d\d\]/);
  expect(stdout).toMatch(/The calls were: ([BINGO]\d+\s+){4}/);
  expect(code).toBe(1);
});

describe('the hand-in rules', () => {
  const handIn = async (files: Record<string, string>) =>
    failedChecks(await grade(files)).filter((id) => id !== 'plays');

  test('cost a single file its documents, and nothing else', async () => {
    const report = await grade({ 'bingo.py': stars['Student-6.py'] });
    expect(failedChecks(report)).toEqual(['file-name', 'card-file', 'design-file']);
    expect(report.score).toBe(23);
  });

  test.for([
    ['Example-6.py', '"""Ada Example, ex6. Plays bingo."""', true],
    [
      'Exämple-6.js',
      '/*\n * a. example\n * Programming Exercise #6\n * One player of a Bingo game\n */',
      true,
    ],
    [
      'Other-6.ts',
      '// Author: Ada\n// Exercise 06\n// Calls numbers until a line of the card is full.',
      true,
    ],
    ['Example-6.py', '# Example-6.py\n# Exercise 6\n# Plays Bingo on one card.', false],
    ['Example-6.py', '# Ada Example, 6/5/2009\n# Plays Bingo on one card.', false],
    ['Example-6.py', '# Ada Example\n# Exercise 6', false],
  ] as const)('read the header of %s: %j', async ([name, header, isGood]) => {
    expect((await handIn({ [name]: header })).includes('header')).toBe(!isGood);
  });

  test.for([
    ['design-file', 'design.md', '# Design\nOne loop.', 'design.md is too short'],
    [
      'design-file',
      'CMakeLists.txt',
      'add_executable(bingo main.c card.c)\n'.repeat(5),
      'must hold a design document',
    ],
    ['design-file', 'design.pdf', '', 'design.pdf is empty'],
    ['design-file', 'card.txt', stars['card.txt'], 'must hold a design document'],
    [
      'card-file',
      'card.txt',
      stars['card.txt'].replace('FREE', '33'),
      'card.txt is not a good card',
    ],
  ] as const)('tell what %s lacks, given %s', async ([id, name, text, message]) => {
    const report = await grade({ 'Student-6.py': '', [name]: text });
    expect(resultOf(report, id).failures[0]?.message).toContain(message);
  });

  test('take a card and a design by their content, under any name', async () => {
    const program = { 'Student-6.py': '# Sample Student, exercise 6: plays Bingo on a card.' };
    const card = `\ufeff${stars['card.txt'].replaceAll('\n', '\r\n')}`;
    expect(await handIn({ ...program, 'data/mine.dat': card, 'Chart.PDF': '%PDF' })).toEqual([]);
    expect(await handIn({ ...program, 'design.txt': card })).toEqual(['design-file']);
    expect(await handIn({ ...program, 'card.txt': stars['design.md'] })).toEqual(['card-file']);
  });
});
