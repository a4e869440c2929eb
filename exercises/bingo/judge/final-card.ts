// The rules about the card that is printed at the end.
import type { StudentProgram, Verdict } from 'redink';
import { crashed } from '../endings.ts';
import { clearGames, coverSample, type Game } from '../game.ts';
import { shared } from '../lists.ts';
import { likeliestMark, toldApart } from '../read/marks.ts';
import { numberedPlaces } from '../rules.ts';
import { review, verdictOn, type Rule } from './verdicts.ts';

const layoutFaults = {
  file: undefined,
  transposed: 'The card is printed on its side: the rows of the file have become columns.',
  mixed: 'The numbers of the card are not in the order of the file.',
  list: 'The card is not printed as five rows of five.',
};

const otherDigit = /(?!\d)\p{N}/u;
const noFinalCard = 'The card from the file is not printed after the last call.';

export const cardLayout: Rule = ({ games }, program) => {
  const judged = legible(games).filter(
    (game) => game.final.length > 0 || !(crashed(game.run) || hidesCard(game)),
  );
  const verdict = verdictOn(program, judged, ({ final }) => {
    if (final.some(({ order }) => order === 'file')) return undefined;
    const [picture] = final;
    const message = picture && layoutFaults[picture.order];
    return { message: message ?? noFinalCard };
  });
  return unlessUnread(verdict, games, program);
};

export const numbersVisible: Rule = ({ games }, program) => {
  if (withCard(games).length === 0) return withoutCard(games, program);
  const ornate = games.find(({ final, screen }) =>
    final.some(
      ({ rows, cells }) => cells && rows.some((row) => otherDigit.test(screen[row]?.text ?? '')),
    ),
  );
  if (ornate)
    return review(program, ornate, 'The card has digits other than 0 to 9, which are not read.');
  const verdict = verdictOn(program, withCard(games), ({ card, final, screen }) => {
    const printed = final.flatMap(({ rows }) => rows.flatMap((row) => screen[row]?.numerals ?? []));
    const gone = card.filter((number) => number && printed.every(({ value }) => value !== number));
    if (gone.length === 0) return undefined;
    return { message: `These numbers can no longer be read on the card: ${gone.join(', ')}.` };
  });
  return unlessUnread(verdict, games, program);
};

export const coveredSpots: Rule = ({ games: all }, program) => {
  const games = withCard(clearGames(all));
  if (games.length === 0) return withoutCard(all, program);
  const samples = games.map(coverSample);
  if (toldApart(samples))
    return unlessUnread(
      verdictOn(program, games, () => undefined),
      all,
      program,
    );

  const mark = likeliestMark(samples);
  const [sample] = games;
  if (!mark && sample && saysMore(games)) {
    const note =
      'No marks were found on the card, but it comes with other output that may show the covered spots.';
    return review(program, sample, note);
  }
  return verdictOn(program, games, ({ card, covered, looks }) => {
    const place = numberedPlaces.find(
      (each) => looks()[each]?.has(mark ?? '') !== covered.has(each),
    );
    if (!mark) return { message: 'The card does not tell the called numbers from the others.' };
    if (place === undefined) return undefined;
    return covered.has(place)
      ? { message: `${card[place]} was called, but is not marked like the other called numbers.` }
      : { message: `${card[place]} is marked, but was never called.` };
  });
};

export function withCard(games: readonly Game[]): Game[] {
  return games.filter(({ final }) => final.length > 0);
}

function withoutCard(games: readonly Game[], program: StudentProgram): Verdict {
  const note = games.every(({ run }) => crashed(run))
    ? 'Every game crashed before its final card.'
    : `There is no final card to show this. ${noFinalCard}`;
  return unlessUnread({ status: 'failed', note }, games, program);
}

/** Leaves out the odd game whose card has too few numbers left to be found by them. */
export function legible(games: readonly Game[]): readonly Game[] {
  const isSpent = ({ final, covered }: Game): boolean => final.length === 0 && covered.size > 18;
  return withCard(games).length > games.length / 2 ? games.filter((game) => !isSpent(game)) : games;
}

/** A fault that was seen stands. Otherwise a card that cannot be read is for a person. */
export function unlessUnread(
  verdict: Verdict,
  games: readonly Game[],
  program: StudentProgram,
): Verdict {
  const unread = legible(games).find(
    (game) => !crashed(game.run) && game.final.length === 0 && hidesCard(game),
  );
  const printsNone = legible(games).some(
    (game) => !crashed(game.run) && !game.final.length && !hidesCard(game),
  );
  if (!unread || printsNone || verdict.failures) return verdict;
  const note =
    'The output seems to end with the card, but it cannot be read as five lines with five numbers each.';
  return review(program, unread, note);
}

/** Whether the end has most of the numbers that were not called, or a large drawing. */
function hidesCard({ card, covered, ending }: Game): boolean {
  const text = ending.map((line) => line.text.normalize('NFKC')).join('\n');
  const open = numberedPlaces.filter((place) => !covered.has(place));
  const found = open.filter((place) => text.includes(String(card[place])));
  const drawing = ending.filter(({ numerals }) => numerals.length === 0).map((line) => line.text);
  return found.length >= 0.8 * open.length || new Set(drawing).size >= 15;
}

/** Whether games end with a list of just the covered numbers, or with several lines of their own. */
function saysMore(games: readonly Game[]): boolean {
  const common = shared(games.map(({ ending }) => ending.map(({ text }) => text)));
  const telling = games.filter(({ card, covered, ending }) => {
    const own = ending.filter(({ text }) => !common.has(text));
    const listsCovered = own.some(({ numerals }) => {
      const places = new Set(numerals.map(({ value }) => card.indexOf(value)));
      return (
        places.size <= covered.size + 1 &&
        numberedPlaces.every((place) => !covered.has(place) || places.has(place)) &&
        numerals.length <= covered.size + 1
      );
    });
    return listsCovered || own.length >= 7;
  });
  return telling.length > games.length / 2;
}
