// Whether there is a game to judge at all, and whether every game ends well.
import type { StudentProgram, Verdict } from 'redink';
import { crashed } from '../endings.ts';
import { clearGames, coverSample, type Game, type Played } from '../game.ts';
import { shared } from '../lists.ts';
import type { Evening } from '../play.ts';
import { toldApart } from '../read/marks.ts';
import { areCallsPlain, isLegal } from './doubt.ts';
import { lastLines, review, type Rule } from './verdicts.ts';

/** Calls in a form that is not read still make each game's output differ by this many pieces. */
const leastVariety = 12;

export const playsAGame: Rule = ({ played, games }, program) => {
  const real = games.filter(({ run, win, calls }) => win ?? (!crashed(run) && calls.length > 0));
  const [sample] = real;
  if (sample && seemsMisread(real)) {
    const note =
      'The numbers that look like calls fit neither the end of the game nor the marks on the ' +
      'card. They may not all be calls, so a person must judge the rules.';
    return review(program, sample, note);
  }
  if (sample) return { status: 'passed', examples: { passed: real.length, failed: 0 } };

  const ended = played.filter(({ run }) => !run.stop && !run.error);
  const [first] = ended;
  if (!first || ended.length < played.length / 2) return brokenRuns(played, program);
  const show = (message: string) => [
    program.failure(first.input, first.run, {
      reason: 'missing',
      actual: lastLines(first.screen),
      message,
    }),
  ];
  if (variety(ended) < leastVariety) {
    const message =
      first.screen.length === 0
        ? 'The program printed nothing.'
        : 'The program printed no random calls from B1 to O75, though this card is a good one.';
    return { status: 'failed', failures: show(message) };
  }
  return {
    status: 'needs-review',
    failures: show('This is how one of its games ended.'),
    note:
      'The calls cannot be read, so a person must judge the rules. Each call is expected as a ' +
      'letter and a number, such as B7 or O-70, also when it is not on the card.',
  };
};

export const endsWell: Rule = ({ played, games }: Evening, program) =>
  games.length === 0 && played.every(({ run }) => !run.stop && !run.error)
    ? { status: 'failed', note: 'No game got far enough to show this.' }
    : brokenRuns(played, program);

function brokenRuns(played: readonly Played[], program: StudentProgram): Verdict {
  const broken = played.filter(({ run }) => run.stop ?? run.error);
  const examples = { passed: played.length - broken.length, failed: broken.length };
  const [first] = broken;
  if (!first) return { status: 'passed', examples };
  const actual = lastLines(first.screen.slice(-6));
  const failures = [program.failure(first.input, first.run, { actual })];
  return { status: 'failed', examples, failures };
}

function seemsMisread(games: readonly Game[]): boolean {
  const legal = games.filter(isLegal);
  if (legal.length > games.length / 4 || areCallsPlain(games)) return false;
  return !toldApart(
    clearGames(games)
      .filter(({ final }) => final.length > 0)
      .map(coverSample),
  );
}

/** How many lines or words a game prints, outside its card, that not every game prints. */
function variety(played: readonly Played[]): number {
  const texts = played.map(({ screen, pictures }) => {
    const cardRows = new Set(pictures.flatMap(({ rows }) => rows));
    return screen.filter((_, row) => !cardRows.has(row)).map(({ text }) => text);
  });
  const words = texts.map((lines) => lines.flatMap((text) => text.split(/[\s,]+/)));
  const average = (pieces: readonly (readonly string[])[]): number => {
    const common = shared(pieces);
    const own = pieces.flatMap((game) => [...new Set(game)].filter((each) => !common.has(each)));
    return own.length / pieces.length;
  };
  const lengths = texts.map(({ length }) => length);
  // Big letters drawn from a few different lines show only in the length.
  return Math.max(average(texts), average(words), Math.max(...lengths) - Math.min(...lengths));
}
