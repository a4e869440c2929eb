import { expect, test } from 'vitest';
import { failureOf } from './support.ts';

test.each([
  ["f('7', '2')", 'a - b', 'text-for-number', "`a` is the text '7', not a number."],
  ["f(7, '2.5')", 'a + b', 'text-for-number', "`b` is the text '2.5', not a number."],
  ["f('7', 2)", 'a >= b', 'text-for-number', "`a` is the text '7', not a number."],
  ["f(7, ' kg')", 'a + b + b', 'number-for-text', '`a` is the number 7, and `+`'],
  ["f('Age: ', 7)", 'a + b', 'number-for-text', '`str(b)` makes a text of it.'],
  ["f('one', 2)", 'a - b', undefined, ''],
  ["f('7', 2)", 'a * b - [1]', undefined, ''],
  ["f('7', [2])", 'a - b', undefined, ''],
])('%s with %s: %s', async (call, sum, diagnosis, words) => {
  const failure = await failureOf(`>>> ${call}\n0\n`, 'a.py', `def f(a, b):\n    return ${sum}\n`);
  expect([failure?.reason, failure?.diagnosis]).toEqual(['exception', diagnosis]);
  expect(failure?.explanation ?? '').toContain(words);
});
