import { say } from '../../model/message.ts';
import type { Diagnosis, Evidence } from '../evidence.ts';

/** Recognises the right items of a collection, or the right lines, in another order. */
export function order({ code, expected, actual }: Evidence): Diagnosis | undefined {
  if (expected === actual || expected.length !== actual.length) return undefined;
  const [wanted, given] = [itemsOf(expected), itemsOf(actual)];
  if (wanted && given && expected[0] === actual[0] && sameItems(wanted, given)) {
    if (expected.startsWith('[') && (isOrderTheTask(code, expected) || isRanked(wanted)))
      return undefined;
    return { id: 'order', explanation: say('mistake.item-order') };
  }
  // The rows of a drawing are no items.
  const lines = expected.split('\n');
  const isText = lines.every((line) => /\d|(\p{L})(?!\1)\p{L}/u.test(line));
  if (!isText || !sameItems(lines, actual.split('\n'))) return undefined;
  return { id: 'order', explanation: say('mistake.line-order') };
}

/** Code that only rearranges a list has the right items however wrong it is. */
function isOrderTheTask(code: string, expected: string): boolean {
  const atoms = (text: string): string =>
    (text.match(/[\p{L}\p{N}]+/gu) ?? []).toSorted().join(' ');
  const given = /\[[^]*\]/.exec(code)?.[0];
  return /sort|revers/i.test(code) || (given !== undefined && atoms(given) === atoms(expected));
}

/** Three or more items whose numbers only rise, or only fall: the task is to rank them. */
function isRanked(items: readonly string[]): boolean {
  const numbers = items.map((item) => Number(/-?\d+(\.\d+)?/.exec(item)?.[0]));
  const steps = numbers.slice(1).map((number, index) => number - (numbers[index] ?? NaN));
  return steps.length > 1 && (steps.every((step) => step >= 0) || steps.every((step) => step <= 0));
}

/** The outermost items of a set, dictionary, map, object or list. */
function itemsOf(text: string): string[] | undefined {
  const inside = /^(?:(?:Set|Map)\(\d+\) )?[{[]([^]*)[}\]]$/.exec(text)?.[1];
  if (inside === undefined) return undefined;
  const items: string[] = [];
  let [depth, start] = [0, 0];
  // A string need not be closed, or each stray quote would be read to the end anew.
  const marks = /'(?:\\.|[^'\\])*'?|"(?:\\.|[^"\\])*"?|[[\]{}(),]/g;
  for (const { 0: mark, index } of inside.matchAll(marks)) {
    if ('[{('.includes(mark)) depth++;
    else if (']})'.includes(mark)) depth--;
    else if (mark === ',' && depth === 0) {
      items.push(inside.slice(start, index).trim());
      start = index + 1;
    }
  }
  items.push(inside.slice(start).trim());
  return items;
}

function sameItems(one: readonly string[], other: readonly string[]): boolean {
  const key = (items: readonly string[]): string => items.join('\0');
  return key(one) !== key(other) && key(one.toSorted()) === key(other.toSorted());
}
