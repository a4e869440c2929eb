// The rules about the calls, and about when they stop.
import { crashed } from '../endings.ts';
import { clearGames, type Game } from '../game.ts';
import { commonest } from '../lists.ts';
import { enoughToMissNone, gamesDiffer, neverCalled } from '../play.ts';
import { isMislettered } from '../read/mentions.ts';
import { callWordings, findRepeat } from '../read/repeats.ts';
import { strayFinder } from '../read/strays.ts';
import { letterOf, lines, type Line } from '../rules.ts';
import { callText, finding, review, verdictOn, type Fault, type Rule } from './verdicts.ts';

export const rightLetters: Rule = ({ games }, program) => {
  const findStray = strayFinder(games);
  return verdictOn(program, games, (game) => {
    const stray = findStray(game);
    if (stray) return { message: `"${stray}" is not a call from B1 to O75.` };
    const wrong = game.calls.find((call) => isMislettered(call) || call.letter === undefined);
    if (!wrong) return undefined;
    const { number, letter } = wrong;
    const right = letterOf(number);
    if (!right)
      return { message: `${callText(wrong)} was called, but the numbers go from 1 to 75.` };
    return letter
      ? { message: `${callText(wrong)} was called, but ${number} belongs to column ${right}.` }
      : { message: `${number} was called without its letter: it should read ${right}${number}.` };
  });
};

export const noRepeats: Rule = ({ games, reading = () => [] }, program) => {
  const wordings = callWordings(games.map(reading));
  return verdictOn(program, games, (game) => {
    const repeat = findRepeat(reading(game), wordings);
    if (!repeat) return undefined;
    const before = game.calls.findLast(({ row }) => row < repeat.row);
    const when = before ? `, after ${callText(before)}` : '';
    return { message: `${callText(repeat)} was called a second time${when}.` };
  });
};

export const randomCalls: Rule = ({ randomGames: games }, program) => {
  const steps = games.flatMap(({ calls }) =>
    calls.slice(1).map(({ number }, index) => number - (calls[index]?.number ?? 0)),
  );
  const [usual] = commonest(steps);
  const counts = steps.filter((step) => step === usual).length > steps.length / 2;
  const question =
    program.language === 'c'
      ? 'Is srand called, with a seed that differs each time?'
      : 'Is the random generator given a fixed seed?';
  const message = !gamesDiffer(games)
    ? `${games.length} games began with the same calls. ${question}`
    : counts && `The calls are not random: most are ${usual} more than the one before.`;
  return verdictOn(program, games, () => (message ? { message } : undefined));
};

export const everyNumber: Rule = ({ games, randomGames }, program) => {
  const missing = neverCalled(games);
  const [game] = games;
  if (!game || missing.length === 0) return verdictOn(program, games, () => undefined);
  const named = missing.slice(0, 10).map((number) => `${letterOf(number)}${number}`);
  const more = missing.length > named.length ? ` and ${missing.length - named.length} more` : '';
  const message = `${named.join(', ')}${more} never came up in ${games.length} games.`;
  if (!enoughToMissNone(randomGames))
    return review(
      program,
      game,
      `${message} They had too few calls to tell whether that is chance.`,
    );
  return { status: 'failed', failures: [finding(program, { game, message })] };
};

/** Each of the twelve lines is an equal share of the points. */
export const stopsAtFirstWin: Rule = ({ games: all, randomGames }, program) => {
  // A game that crashed before any win says nothing about when it would have stopped.
  const games = clearGames(all).filter(({ run, win }) => !crashed(run) || win);
  const verdict = verdictOn(program, games, stopFault);
  const wonBy = (line: Line): Game[] =>
    games.filter(({ win }) => win?.lines.length === 1 && win.lines[0] === line);
  const missed = lines.filter((line) => wonBy(line).some(stopFault));
  const untried = lines.filter((line) => wonBy(line).length === 0);
  const share = (lines.length - missed.length - untried.length) / lines.length;

  if (verdict.status === 'failed') {
    const right = games.filter((game) => !stopFault(game)).length / Math.max(1, games.length);
    const note =
      missed.length > 0 ? `It plays on after a win in ${namesOf(missed)}.` : verdict.note;
    return { ...verdict, credit: Math.min(share, right), ...(note && { note }) };
  }
  if (untried.length === 0 || gamesDiffer(randomGames)) return verdict;
  const note = `With the same calls in every game, no card can show a win in ${namesOf(untried)}.`;
  return { status: 'failed', credit: share, note };
};

function stopFault({ calls, win }: Game): Omit<Fault, 'game'> | undefined {
  if (!win) return { message: `The game ended after ${calls.length} calls, but no line is full.` };
  const winner = calls[win.calls - 1];
  if (!winner || win.calls === calls.length) return undefined;
  const message =
    `Call ${win.calls}, ${callText(winner)}, filled ${namesOf(win.lines)}, ` +
    `but the game went on to call ${calls.length}.`;
  return { message, upTo: win.calls };
}

function namesOf(named: readonly Line[]): string {
  return new Intl.ListFormat('en-GB').format(named.map(({ name }) => name));
}
