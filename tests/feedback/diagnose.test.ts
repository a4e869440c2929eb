import { expect, test } from 'vitest';
import { diagnose, explained } from '../../grader/feedback/diagnose.ts';
import type { Evidence } from '../../grader/feedback/evidence.ts';
import { javaScriptIdiom } from '../../grader/languages/javascript/idiom.ts';
import { pythonIdiom } from '../../grader/languages/python/idiom.ts';
import type { RaisedError } from '../../grader/model/observations.ts';

const base = { idiom: pythonIdiom, code: 'f()', expected: '', actual: '', printed: '' } as const;
const idOf = (evidence: Partial<Evidence>) => diagnose({ ...base, ...evidence })?.id;

const faces = ['   |   |   ', '   | o |   ', 'o  |   |  o', 'o  | o |  o', 'o o|   |o o'];
faces.push('o o| o |o o', 'ooo|   |ooo');
const [mirrored2, mirrored3, upright6] = ['  o|   |o  ', '  o| o |o  ', 'o o|o o|o o'];
function tile(...halves: (number | string)[]) {
  const [left, right] = halves.map((half) => (faces[half as number] ?? `${half}`).split('|'));
  const rows = left!.map((row, index) => `|${row}|${right![index]}|`);
  return ['+---+---+', ...rows, '+---+---+'].join('\n');
}

test.each([
  ['trailing-space', 'a\nb', 'a \nb'],
  ['trailing-space', 'a ', 'a'],
  ['extra-final-line', 'a', 'a\n'],
  ['extra-final-line', 'a', 'a\ndone'],
  ['missing-final-line', 'a\nb', 'a'],
  ['mirrored', tile(0, 2), tile(0, mirrored2)],
  ['mirrored', tile(2, 3), tile(mirrored2, mirrored3)],
  ['upside-down', '*\n**\n***', '***\n**\n*'],
  ['rotated', tile(6, 1), tile(upright6, 1)],
  ['rotated', tile(6, 6), tile(upright6, upright6)],
  ['swapped-halves', tile(3, 4), tile(4, 3)],
  ['letter-case', tile(1, 1), tile(1, 1).toUpperCase()],
  ['look-alike', tile(1, 1), tile(1, 1).replaceAll('o', '0')],
  ['look-alike', 'a b', 'a\u00a0b'],
  ['spacing', 'Domino(3, 4)', 'Domino(3,4)'],
  ['carriage-return', 'a\nb', 'a\r\nb'],
  ['order', "{'a': 1, 'b,': (2, 3)}", "{'b,': (2, 3), 'a': 1}"],
  ['order', 'one\ntwo', 'two\none'],
  ['missing-string-method', 'Domino(3, 4)', '<x.Domino object at 0x7f3a>'],
  ['printed-instead-of-returned', 'hello', 'hello\nNone'],
  ['printed-instead-of-returned', "'hello'", 'hello'],
  ['missing-return', '42', ''],
  [undefined, 'hello', ''],
  [undefined, 'Domino(3, 4)', 'Domino(4, 3)'],
  [undefined, "{'a': 1, 'b': 2}", "{'a': 2, 'b': 1}"],
  [undefined, '1 23', '12 3'],
  [undefined, '10', '11'],
  [undefined, tile(5, 0), tile(4, 0)],
  [undefined, '*  \n*  ', '  *\n  *'],
  [undefined, '12\n34', '21\n43'],
])('%s: %j against %j', (id, expected, actual) => {
  expect(idOf({ expected, actual, printed: actual })).toBe(id);
});

test.each([
  [undefined, 'by_age([("M", 2), ("F", 1)])', "[('F', 1), ('M', 2)]", "[('M', 2), ('F', 1)]"],
  [undefined, 'deck.sorted()', '[1, 2]', '[2, 1]'],
  [undefined, 'top([4, 5, 1, 6], 3)', '[6, 5, 4]', '[4, 5, 6]'],
  ['order', 'distinct([2, 1, 2])', '[2, 1]', '[1, 2]'],
])('order is named only where it is not the task: %s for %s', (id, code, expected, actual) => {
  expect(idOf({ code, expected, actual })).toBe(id);
});

test('another tile gets no diagnosis, unless its halves are swapped', () => {
  const tiles = faces.flatMap((_, left) => faces.map((_, right) => [left, right] as const));
  for (const [a, b] of tiles) {
    for (const [c, d] of tiles) {
      const id = a !== b && a === d && b === c ? 'swapped-halves' : undefined;
      expect(idOf({ expected: tile(a, b), actual: tile(c, d) }), `${[a, b, c, d]}`).toBe(id);
    }
  }
});

test.each([
  ['quoted-instead-of-printed', 'a\nb', "'a\\nb'"],
  ['string-instead-of-value', '42', "'42'"],
  [undefined, 'a', "'b'"],
])('%s: %j against the echo %j', (id, expected, echoed) => {
  expect(idOf({ expected, actual: echoed, echoed })).toBe(id);
});

const inside = (name: string) => [{ file: 'domino.py', line: 3, name }];
const raised = (type: string, message: string, more: Partial<RaisedError> = {}) => ({
  error: { type, message, text: `${type}: ${message}\n`, trace: [], ...more },
});
const lacks = (missing: string, ...available: string[]) =>
  raised('AttributeError', '', { missing, available });
const expectedError = { type: 'AssertionError', message: 'invalid pips' };
const nonString = raised('TypeError', '__str__ returned non-string (type NoneType)');
const takes = (name: string, count: number) =>
  raised('TypeError', `${name}() takes ${count} positional arguments but ${count + 1} were given`);

test.each<[string | undefined, Partial<Evidence>]>([
  ['misspelt-name', lacks('rotate', 'left', 'rotat')],
  ['misspelt-name', lacks('isOver', 'is_over')],
  ['misspelt-name', raised('TypeError', 'D() takes no arguments', { available: ['_init_'] })],
  ['misspelt-name', raised('TypeError', 'D() takes no arguments', { available: ['_D__init'] })],
  [undefined, lacks('rotate', 'left', 'turn')],
  [undefined, lacks('tile3', 'tile1')],
  ['forgotten-self', takes('Domino.rotate', 0)],
  ['forgotten-self', lacks('left', 'self.left')],
  ['forgotten-self', { ...lacks('left', 'this.left'), idiom: javaScriptIdiom }],
  ['forgotten-self', raised('NameError', '', { missing: 'self', trace: inside('rotate') })],
  [undefined, takes('area', 0)],
  ['printed-instead-of-returned', { ...nonString, printed: '+---+\n' }],
  ['missing-return', nonString],
  ['endless-recursion', raised('RangeError', 'Maximum call stack size exceeded')],
  ['printed-instead-of-raised', { expectedError, printed: 'invalid pips\n' }],
  ['returned-instead-of-raised', { expectedError, echoed: "AssertionError('no')" }],
  ['no-error-raised', { expectedError, echoed: 'Domino(-1, 7)' }],
  ['wrong-error-type', { expectedError, ...raised('ValueError', 'invalid pips') }],
  ['wrong-error-message', { expectedError, ...raised('AssertionError', 'Invalid') }],
  [undefined, { expectedError, ...raised('IndexError', 'list index out of range') }],
])('%s: %j', (id, evidence) => {
  expect(idOf(evidence)).toBe(id);
});

test('a plain JavaScript error is told how to get its name', () => {
  const evidence = { ...base, expectedError, ...raised('Error', 'invalid pips') };
  expect(explained(diagnose({ ...evidence, idiom: javaScriptIdiom })).explanation).toContain(
    'class AssertionError extends Error {}',
  );
});
