import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { comparePictures, type Line } from '../../grader/feedback/picture.ts';
import { worded } from '../../grader/model/message.ts';

const notes = (expected: string, actual: string) =>
  comparePictures(expected, actual).notes.map((note) => worded(note));
import type { Leniency } from '../../grader/model/results.ts';

/** Each row as `expected|actual`, with changed stretches in brackets. */
function sketch(expected: string, actual: string, leniency?: Leniency) {
  const side = (line?: Line) =>
    line?.cells
      .map(({ text, changed }) => (changed ? `[${text}]` : text))
      .join('')
      .replaceAll('][', '') ?? '~';
  return comparePictures(expected, actual, leniency).rows.map((row) =>
    row.kind === 'elided' ? `${row.count} rows` : `${side(row.expected)}|${side(row.actual)}`,
  );
}

test('marks nothing where the layout is free', () => {
  expect(sketch('1 2\n3 4', '+---+ \n|1|2|\n|3|4|', { layout: true })).toEqual([
    '1 2|+---+',
    '3 4||1|2|',
    '~||3|4|',
  ]);
});

test.each([
  ['a cell of a drawing', 'o  .', '  o.', ['[o] [ ].|[ ] [o].']],
  ['a word', 'it is red', 'it is blue', ['it is [red]|it is [blue]']],
  ['a trailing space', 'a', 'a ', ['a|a[·]']],
  ['a lacking space', 'a, b', 'a,b', ['a,[·]b|a,b']],
  ['a tab', 'a b', 'a\tb', ['a[ ]b|a[→      ]b']],
  ['a no-break space', 'a b', 'a\u00a0b', ['a[ ]b|a[␣]b']],
  ['a zero-width space', 'ab', 'a\u200bb', ['ab|a[<U+200B>]b']],
  ['a carriage return', 'a', 'a\r', ['a|a[\\r]']],
  ['an empty last line', 'a', 'a\n', ['a|a', '~|[(empty line)]']],
  ['a missing row', 'a\nb\nc', 'a\nc', ['a|a', '[b]|~', 'c|c']],
  ['an extra row beside a slip', 'total 5', 'debug\ntotal 6', ['~|[debug]', 'total [5]|total [6]']],
  [
    'a missing and an extra row',
    'a\nbb\nc',
    'a\nc\n',
    ['a|a', '[bb]|~', 'c|c', '~|[(empty line)]'],
  ],
  ['a whole emoji', '👩‍🔬!', '👩‍🚀!', ['[👩‍🔬]!|[👩‍🚀]!']],
  ['a wide character', '漢字.', '漢  .', ['漢[字].|漢[  ].']],
])('marks %s', (_, expected, actual, rows) => {
  expect(sketch(expected, actual)).toEqual(rows);
});

test('what a pattern matched is not shown as changed', () => {
  expect(sketch('at 0x... is 5', 'at 0x7f3 is 6', { ellipsis: true })).toEqual([
    'at 0x... is [5]|at 0x7f3 is [6]',
  ]);
  expect(sketch('0.3 and 7', '0.30001 and 8', { tolerance: 0.001 })).toEqual([
    '0.3 and [7]|0.30001 and [8]',
  ]);
  const marked = (rows: string[]) => rows.join().match(/\[.*?\]/g);
  expect(marked(sketch('a b\nc 1', 'a   b c\n2', { whitespace: true }))).toEqual(['[1]', '[2]']);
  expect(marked(sketch('-\n...\n-\nn 5', '-\na\n-\nb\n-\nn 6', { ellipsis: true }))).toEqual([
    '[5]',
    '[6]',
  ]);
});

test('characters that look the same are told apart', () => {
  expect(notes('o', 'о')).toEqual(['Yours has "о" (U+043E) where "o" (U+006F) is expected.']);
  expect(notes('é', 'e\u0301')[0]).toContain('U+0065 U+0301');
  expect(notes('a·', 'a ')[0]).toContain('Yours has a space');
});

test('a megabyte keeps its difference in view', () => {
  const long = 'word '.repeat(200_000);
  const [row] = sketch(`${long}left`, `${long}right`);
  expect(row).toMatch(/^….*\[left\]\|….*\[right\]$/);
  expect(row!.length).toBeLessThan(340);

  const lines = Array.from({ length: 100_000 }, (_, index) => `line ${index}`);
  const rows = sketch(lines.join('\n'), lines.toSpliced(70_000, 1).join('\n'));
  expect([rows[0], rows[4], rows.at(-1)]).toEqual(['69997 rows', '[line 70000]|~', '29996 rows']);
  expect(sketch('a\nb\n'.repeat(250_000), 'b\nc\n'.repeat(250_000)).length).toBeLessThan(50);
});

test('texts that differ always show a changed cell, at its true width, and no control', () => {
  const unit = fc.constantFrom(...'ab1 \n\t\r\x1b\u200b\u200d\u0301\u00a0\u202e漢🙂');
  const text = fc.string({ unit, maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(text, text, text, (shared, one, other) => {
      fc.pre(one !== other);
      const { rows } = comparePictures(shared + one, shared + other, {}, 30);
      const cells = rows.flatMap((row) =>
        row.kind === 'elided' ? [] : [row.expected, row.actual].flatMap((l) => l?.cells ?? []),
      );
      expect(cells.some(({ changed, width }) => changed && width > 0)).toBe(true);
      expect(cells.filter(({ text, width }) => stringWidth(text) !== width)).toEqual([]);
      expect(cells.map((cell) => cell.text).join('')).not.toMatch(/[\p{Cc}\u202e]/u);
    }),
    { numRuns: 300, seed: 1 },
  );
});
