import type { CheckResult } from '../../model/results.ts';
import { verdictIn } from '../../reports/verdicts.ts';
import { remember } from '../../text/memoize.ts';
import type { ClassData } from './data.ts';
import { fold, wordsOf } from './mask.ts';
import type { ClassView, Seat } from './view.ts';

const wordsOfSeats = new WeakMap<Seat, readonly string[]>();

/**
 * The whole title of a check finds exactly those who fail it. Otherwise each word of the query must
 * start one of a student's words, among which are those of `labelsOf`.
 */
export function searchSeats(
  { results, seats }: ClassView,
  query: string,
  labelsOf: (seat: Seat) => string[],
): Seat[] {
  const phrase = wordsOf(query).join(' ');
  const meant = Object.entries(results.titles ?? {})
    .filter(([, titles]) => titles.some((title) => phrase && wordsOf(title).join(' ') === phrase))
    .map(([id]) => id);
  if (meant.length > 0)
    return seats.filter((seat) => failedBy(seat).some(({ id }) => meant.includes(id)));

  const terms = fold(query).split(/\s+/);
  const addresses = terms.filter((term) => term.includes('@'));
  const wanted = terms.filter((term) => !term.includes('@')).flatMap(wordsOf);
  return seats.filter((seat) => {
    const words = (): readonly string[] =>
      remember(wordsOfSeats, seat, () => wordsAbout(seat, results, labelsOf(seat)));
    return (
      addresses.every((address) => seat.accounts.some((each) => isAddress(fold(each), address))) &&
      wanted.every((start) => words().some((word) => startsWord(word, start)))
    );
  });
}

function wordsAbout(seat: Seat, { titles }: ClassData, labels: readonly string[]): string[] {
  const failed = failedBy(seat).flatMap(({ id, title }) => titles?.[id] ?? title);
  // The whole class shares a domain.
  const accounts = seat.accounts.map((account) => account.replace(/@.*/, ''));
  return wordsOf([seat.name, ...accounts, ...labels, ...failed].join(' '));
}

function failedBy({ student }: Seat): CheckResult[] {
  return student.checks.filter((check) => verdictIn(check) === 'failed');
}

function isAddress(account: string, start: string): boolean {
  return start.startsWith('@') ? account.includes(start) : account.startsWith(start);
}

/** In a script without spaces, a word may start anywhere. */
function startsWord(word: string, start: string): boolean {
  return /^\p{Lo}/u.test(start) ? word.includes(start) : word.startsWith(start);
}
