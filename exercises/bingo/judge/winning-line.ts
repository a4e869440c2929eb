// The winning line may show by marks or colours of its own, by name, or by a list of its spots.
import { crashed } from '../endings.ts';
import { clearGames, type Game } from '../game.ts';
import { groupBy, shared } from '../lists.ts';
import { countings, listedLines, namedLines, type Claim, type Counting } from '../read/claims.ts';
import { learnMark } from '../read/marks.ts';
import { shapeOf } from '../read/screen.ts';
import { centre, lines, numberedPlaces, transposed, type Line } from '../rules.ts';
import { legible, unlessUnread, withCard } from './final-card.ts';
import { review, verdictOn, type Rule } from './verdicts.ts';

interface Said {
  readonly game: Game;
  /** What it printed at the end, and at no earlier call. */
  readonly news: readonly string[];
  readonly marked: boolean;
  readonly listed: readonly Claim[];
}

interface Judged extends Said {
  readonly shown: boolean;
  /** Whether it names a full line, perhaps among others. */
  readonly isNamed: boolean;
  /** Set where it names a line, but no full one. */
  readonly wrong: Claim | undefined;
}

export const winningLine: Rule = ({ games: all }, program) => {
  const won = legible(clearGames(all)).filter(({ full }) => full.length > 0);
  // A crash may have cut the end short, and has its own check.
  const ended = won.filter(({ run }) => !crashed(run));
  const games = ended.length > 0 ? ended : withCard(won);
  const said = whatIsSaid(games);
  const faults = (judged: readonly Judged[]): number =>
    judged.filter(({ shown }) => !shown).length + judged.filter(({ wrong }) => wrong).length;
  const [judged = []] = countings
    .map((counting) => said.map((each) => judge(each, counting)))
    .sort((one, other) => faults(one) - faults(other));

  const unshown = judged.filter(({ shown }) => !shown);
  const [first] = unshown;
  if (first && unshown.every(({ wrong }) => !wrong)) {
    const unread = unlessUnread({ status: 'failed' }, games, program);
    if (unread.status === 'needs-review') return unread;
    if (unshown.every(({ game }) => game.final.some(({ cells }) => cells && !cells()))) {
      const note =
        'Marks stand in the place of numbers, and it is not clear which is of which spot.';
      return review(program, first.game, note);
    }
    if (unshown.every(({ isNamed }) => isNamed))
      return review(program, first.game, 'It names the winning line, but other lines too.');
    if (wordsTellLines(unshown, judged)) {
      const note =
        'What it prints depends on the winning line, but in words that are not understood.';
      return review(program, first.game, note);
    }
  }
  // The spots are right and the words are not, but the words may be about something else.
  const contradicted = judged.find(({ wrong }) => wrong);
  if (!first && contradicted) {
    const note = 'It shows the spots of the winning line, but seems to name another line.';
    return review(program, contradicted.game, note);
  }
  return verdictOn(program, games, (game) => {
    const fault = unshown.find((each) => each.game === game);
    if (!fault) return undefined;
    const winner = `The winning line is ${game.full[0]?.name}`;
    if (!fault.wrong) return { message: `${winner}, but nothing shows that.` };
    const named = fault.wrong.length > 1 ? 'a diagonal' : (fault.wrong[0]?.name ?? 'another');
    return { message: `${winner}, but the program names ${named}.` };
  });
};

function whatIsSaid(games: readonly Game[]): Said[] {
  const markedOn = learnMark(
    withCard(games).map(({ looks, full }) => ({
      looks: looks(),
      allowed: new Set(full.flatMap(({ places }) => places)),
    })),
  );
  // "A row, column or diagonal wins" is said in every game, and names nothing.
  const always = shared(games.map(({ ending }) => ending.map(({ text }) => text)));
  const isLegend = (text: string): boolean =>
    always.has(text) && /diag/i.test(text) && /row|col|line/i.test(text);

  return games.map((game) => {
    const { card, screen, endsFrom, ending, full } = game;
    const earlier = new Set(screen.slice(0, endsFrom).map(({ text }) => text));
    const usual = new Set([...earlier].map(shapeOf));
    const texts = [...new Set(ending.map(({ text }) => text))];
    const news = texts.filter((text) => !usual.has(shapeOf(text)) && !isLegend(text));
    const short = ending.filter(({ numerals }) => numerals.length <= 3).map(({ text }) => text);
    const places = markedOn(game.looks());
    const isMarked = (line: Line): boolean =>
      line.places.every((place) => place === centre || places.has(place));
    return {
      game,
      news,
      marked: places.size < numberedPlaces.length && full.some(isMarked),
      listed: [...news, short.join(' ')].flatMap((text) => listedLines(text, card)),
    };
  });
}

function judge(said: Said, counting: Counting): Judged {
  const { game, news, marked, listed } = said;
  // On a card that is printed on its side, "row 2" may well be said of what the reader sees.
  const onItsSide = game.final.some(({ order }) => order === 'transposed');
  const full = onItsSide ? [...game.full, ...game.full.map(mirrored)] : game.full;
  const isTrue = (claim: Claim): boolean => claim.some((line) => full.includes(line));
  const named = namedLines(news, counting);
  const holds = (claims: readonly Claim[]): boolean => claims.length > 0 && claims.every(isTrue);
  const shown = marked || holds(listed) || holds(named);
  const claims = named.length > 0 || shown ? named : listed;
  const wrong = claims.some(isTrue) ? undefined : claims[0];
  return { ...said, shown, isNamed: named.some(isTrue), wrong };
}

function mirrored(line: Line): Line {
  const places = line.places.map(transposed);
  return lines.find((other) => other.places.every((place) => places.includes(place))) ?? line;
}

/** Whether the games that seem to show no line end in words that no other line gets. */
function wordsTellLines(unshown: readonly Judged[], all: readonly Judged[]): boolean {
  const wordsOf = ({ news }: Said): string =>
    news
      .map((text) =>
        /(\d+\D+){3}\d/.test(text) ? text : text.replace(/[BINGO]\W{0,3}\d+|\d{2,}|[6-9]/g, '#'),
      )
      .join('\n');
  const lineOf = ({ game: { full } }: Said): string =>
    full[0]?.kind === 'diagonal' ? 'diagonal' : (full[0]?.name ?? '');
  const hasOneLine = ({ game }: Said): boolean => game.full.length === 1;
  const byWords = groupBy(all.filter(hasOneLine), wordsOf);
  const candidates = unshown.filter(hasOneLine);
  // Where several lines are full in most games, only the variety of the words is a sign.
  if (candidates.length < unshown.length / 4) return new Set(unshown.map(wordsOf)).size > 5;
  const telling = candidates.filter((one) =>
    byWords.get(wordsOf(one))?.every((other) => lineOf(other) === lineOf(one)),
  );
  return telling.length >= 0.8 * candidates.length;
}
