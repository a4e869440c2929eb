import { buildSync } from 'esbuild';
import { join } from 'node:path';
import { createGrader, loadExercise } from 'redink';
import { afterAll, describe, expect, test } from 'vitest';
import { failedChecks, root, run } from '../support/cli.ts';
import { folder } from '../support/folder.ts';
import { needCompilerFor } from '../support/programs.ts';
import { filesOf, fixtures, forReview, stars } from './bingo-fixtures.ts';

// `redink verify` grades the same fixtures under other seeds.
const grader = await createGrader(await loadExercise('bingo'), { seed: 2024 });
afterAll(() => grader.close());
const grade = (files: Record<string, string>) =>
  grader.check({
    files: Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) })),
  });
const call = 'print(letter + str(number))';
const shout = 'print("BINGO on the", winner(card, marked))';
const finalCard = /^show\(card, marked\)/m;
const spot = 'spot + "*" if spot in marked else spot';
const shuffle = 'random.shuffle(balls)';

type Edit = [old: string | RegExp, replacement: string];

function starsWith(...edits: Edit[]) {
  const source = edits.reduce((text, [old, replacement]) => {
    expect(text).toMatch(old);
    return text.replace(old, () => replacement);
  }, stars['Student-6.py']);
  return grade({ ...stars, 'Student-6.py': source });
}

describe('the references', () => {
  test.for(['python', 'typescript'])('in %s can be played', async (language) => {
    const cwd = join(root, 'reference/bingo', language);
    const outfile = join(folder(), 'game.mjs');
    if (language === 'typescript') {
      const entryPoints = [join(cwd, 'Example-6.ts')];
      buildSync({ entryPoints, outfile, bundle: true, platform: 'node', format: 'esm' });
    }
    const play = (args: string[], input?: string) =>
      language === 'python'
        ? run('python3', ['-B', 'Example-6.py', ...args], { cwd, input })
        : run(process.execPath, [outfile, ...args], { cwd, input });

    for (const game of [await play(['card.txt']), await play([], 'card.txt\n')]) {
      expect(game.stdout).toMatch(/[BINGO]\d+ is on your card!\n\nBINGO: [^]*\[\d\d\]/);
      expect(game.code).toBe(0);
    }
    expect(await play(['DESIGN.md'])).toEqual({
      code: 1,
      stdout: '',
      stderr: 'Cannot play with DESIGN.md: a card has five rows of five\n',
    });
  });
});

describe('full marks', () => {
  test.for(fixtures('right'))('for %s', async (name, context) => {
    needCompilerFor(context, ...fixtures(`right/${name}`));
    expect(await grade(filesOf(`right/${name}`))).toMatchObject({ status: 'passed', score: 26 });
  });

  test.for<[string, ...Edit[]]>([
    ['calls on standard error', [call, 'print(letter, number, file=sys.stderr)']],
    ['the number before its letter', [call, 'print(f"{number} ({letter})")']],
    [
      'the previous call',
      [call, 'print("Before:", globals().get("last")); last = letter + str(number); print(last)'],
    ],
    [
      'the balls that are left',
      [
        call,
        `${call}; print("Left:", *(b + str(n) for b, n in sorted(balls) if str(n) not in marked))`,
      ],
    ],
    [
      'all calls again, one a line',
      [shout, `${shout}\nfor b, n in balls[:len(marked) - 1]: print(b + str(n))`],
    ],
    [
      'the card above each call',
      [
        call,
        `marked.add(str(number)); show(card, marked); print(winner(card, marked) or ""); ${call}`,
      ],
      [shout, ''],
      [finalCard, ''],
    ],
    ['the place of the last call', [shout, `print("Last: row 2, column", letter)\n${shout}`]],
    [
      'a name after B-I-N-G-O',
      [shout, 'print("B-I-N-G-O", winner(card, marked), "in", len(marked), "calls")'],
    ],
    ['a mark on the open spots', [spot, 'spot if spot in marked else spot + "?"']],
    [
      'marks with no space between',
      [spot, '"(%s)" % spot if spot in marked else "|%s|" % spot'],
      ['"\\t".join', '"".join'],
    ],
    ['draws that no seed repeats', [shuffle, 'random.Random(str(card)).shuffle(balls)']],
  ])('for %s', async ([, ...edits]) => {
    const report = await starsWith(...edits);
    expect([...failedChecks(report), ...forReview(report)]).toEqual([]);
  });
});

describe('lost marks', () => {
  test.for(fixtures('wrong'))('for %s', async (name, context) => {
    needCompilerFor(context, ...fixtures(`wrong/${name}`));
    const files = filesOf(`wrong/${name}`);
    const report = await grade(files);
    expect(failedChecks(report).join(', ')).toBe(
      /fails: (.*)/.exec(Object.values(files).join())![1],
    );
    expect(report.status).toBe('failed');
  });

  test.for<[string, string, ...Edit[]]>([
    ['calls in order', 'random, stops', [shuffle, '']],
    [
      'counting on from a random ball',
      'random',
      [shuffle, 'k = random.randrange(75); balls = balls[k:] + balls[:k]'],
    ],
    ['only the hits', 'plays', [call, `if any(str(number) in row for row in card[:1]): ${call}`]],
    ['no calls', 'plays', [call, 'pass']],
    [
      'a typed-out game',
      'plays',
      [/^import random[^]*/m, 'print("B7\\nI22\\nN35\\nG48\\nO61\\nBINGO on row 1")'],
    ],
    [
      'repeats with an echo and a list',
      'repeats',
      ['number in balls:', 'number in random.choices(balls, k=900):'],
      [
        call,
        `${call}; ${call}; print("So far:", *(letter + n for n in sorted(marked) if n == str(number)))`,
      ],
    ],
    ['76 with no letter', 'letters', [shuffle, `balls.append(("", 76)); ${shuffle}`]],
    ['0 with None for a letter', 'letters', [shuffle, `balls.append(("None", 0)); ${shuffle}`]],
    ['letters one off', 'letters', [call, 'print("BINGOO"[number // 15] + str(number))']],
    [
      'calls from 0',
      'letters, every-number',
      ['range(15 * c + 1, 15 * c + 16)]\nrandom', 'range(15 * c, 15 * c + 15)]\nrandom'],
    ],
    [
      'one call too many',
      'stops',
      [
        '    marked.add(str(number))\n    if winner(card, marked):\n        break',
        '    won = winner(card, marked)\n    marked.add(str(number))\n    if won:\n        break',
      ],
    ],
    [
      'playing all 75',
      'stops',
      ['        break', '        pass'],
      [finalCard, 'show(card, marked)'],
    ],
    ['the last call unmarked', 'marks', [finalCard, 'show(card, marked - {str(number)})']],
    ['1 marking 11', 'marks', [spot, 'spot + "*" if any(n in spot for n in marked) else spot']],
    [
      'the card only at the start',
      'layout, numbers, marks',
      [finalCard, ''],
      [shuffle, `${shuffle}\nshow(card, marked)`],
    ],
    [
      'the card on one line',
      'layout',
      [finalCard, 'print(*(s + "*" * (s in marked) for row in card for s in row))'],
    ],
    ['the card upside down', 'layout', [finalCard, 'show(card[::-1], marked)']],
    [
      'only the kind of line',
      'winning-line',
      [shout, 'print("BINGO on a", winner(card, marked).split()[0])'],
    ],
    ['the other diagonal', 'winning-line', ['"diagonal from the top left"', '"anti-diagonal"']],
    ['the numbers of another line', 'winning-line', [shout, 'print("BINGO with", card[0])']],
    [
      'a win by the four corners',
      'stops',
      ['    lines = {}', '    lines = {"corners": card[0][::4] + card[4][::4]}'],
    ],
    [
      'a list with 0 for the covered numbers',
      'layout, numbers',
      [finalCard, 'print([[0 if s in marked else int(s) for s in row] for row in card])'],
    ],
    ['a silent refusal', 'bad-cards', ['print("Bad card:", why)', 'pass']],
    [
      'a warning, and then a game',
      'bad-cards',
      ['refuse("a number is there twice")', 'print("Twice!")'],
    ],
    ['a hang on a bad card', 'bad-cards', ['    sys.exit(1)', '    while True: pass']],
    ['a hang on every card', 'plays', [shuffle, 'while True: pass']],
  ])('for %s', async ([, ids, ...edits]) => {
    expect(failedChecks(await starsWith(...edits)).join(', ')).toBe(ids);
  });

  test('are only those for repeats, where the winning numbers are listed like calls', async () => {
    const files = filesOf('right/yes-and-no');
    const source = files['Student-6.py'].replace(
      /left\[letter\]\.pop.*/,
      'random.choice(left[letter])',
    );
    expect(failedChecks(await grade({ ...files, 'Student-6.py': source }))).toEqual(['repeats']);
  });
});

describe('a person is asked', () => {
  test('about covered numbers in ornate digits', async () => {
    const ornate =
      '"".join(chr(0x1D7CE + int(d)) for d in spot) if spot in marked - {"FREE"} else spot';
    const report = await starsWith([spot, ornate]);
    expect([failedChecks(report), forReview(report)]).toEqual([[], ['numbers']]);
  });

  test('about covered spots that are listed under the card', async () => {
    const list = 'print("Covered:", *(s for row in card for s in row if s in marked))';
    const report = await starsWith([spot, 'spot'], [finalCard, `show(card, marked)\n${list}`]);
    expect([failedChecks(report), forReview(report)]).toEqual([[], ['marks']]);
  });
});
