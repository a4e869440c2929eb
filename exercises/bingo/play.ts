// Plays all the games that the checks judge: a few to learn the program's ways, more until every
// number has come up, and then one for each way to complete each line.
import type { ProgramInput, StudentProgram } from 'redink';
import { cardFile, cardFor, randomCard, seededRandom, type Goal, type Random } from './cards.ts';
import { wasCutOff } from './endings.ts';
import { playedOn, replay, replayAll, type Game, type Played } from './game.ts';
import { learnReading, numbersOf, type Reading } from './read/calls.ts';
import { isMislettered } from './read/mentions.ts';
import { allNumbers, centre, lines, type Card } from './rules.ts';

export interface Evening {
  /** Every run, also those that a limit stopped. */
  readonly played: readonly Played[];
  /** Undefined where no calls can be read. There are no games then. */
  readonly reading: Reading | undefined;
  readonly games: readonly Game[];
  /** The games that each had a seed of their own and a random card. */
  readonly randomGames: readonly Game[];
}

/** Not `card.txt`, so that a program which ignores the path does not find it. */
export const cardPath = 'players-card.txt';

const firstGames = 12;
const mostRandomGames = 200;
const mostStops = 3;
const goals: readonly Goal[] = [
  ...lines.flatMap((line) =>
    line.places.filter((place) => place !== centre).map((last) => ({ line, last })),
  ),
  // In many halls the four corners win, but not here.
  ...lines
    .filter(({ name }) => name === 'column N')
    .map((line) => ({ line, last: 2, also: [0, 4, 20, 24] })),
];

export function inputFor(text: string | undefined, seed: number): ProgramInput {
  const files = text === undefined ? undefined : { [cardPath]: text };
  return { args: [cardPath], input: [cardPath], enters: 1000, files, seed, pinClock: true };
}

export function evening(program: StudentProgram): Promise<Evening> {
  return program.once('games', () => new Hall(program).playAll());
}

export function neverCalled(games: readonly Game[]): number[] {
  const called = new Set(games.flatMap(({ calls }) => calls.map(({ number }) => number)));
  return allNumbers.filter((number) => !called.has(number));
}

/** Whether a fair program would miss a number in these games less than once in a million times. */
export function enoughToMissNone(games: readonly Game[]): boolean {
  const chance = games.reduce((all, { calls }) => all * Math.max(0, 1 - calls.length / 75), 75);
  return games.length >= 24 && chance < 1e-6;
}

export function gamesDiffer(games: readonly Game[]): boolean {
  const openings = new Set(
    games.map(({ calls }) =>
      calls
        .slice(0, 3)
        .map(({ key }) => key)
        .join(),
    ),
  );
  return openings.size >= Math.min(games.length, 4);
}

class Hall {
  private readonly random: Random;
  private readonly played: Played[] = [];
  private readonly atRandom = new Set<ProgramInput>();

  constructor(private readonly program: StudentProgram) {
    this.random = seededRandom(program.seed);
  }

  async playAll(): Promise<Evening> {
    while (this.isOpen && this.played.length < firstGames) await this.playAtRandom();
    const first = learnReading(this.ended);
    if (first) await this.playOn(first);
    // With more games in view, the reading is surer.
    const reading = first && (learnReading(this.ended) ?? first);
    const games = reading ? replayAll(this.ended, reading) : [];
    const randomGames = games.filter(({ input }) => this.atRandom.has(input));
    return { played: this.played, reading, games, randomGames };
  }

  private get ended(): Played[] {
    return this.played.filter(({ run }) => !wasCutOff(run));
  }

  /** A program that always hangs costs two timeouts, and one that sometimes does a few. */
  private get isOpen(): boolean {
    const ended = this.ended.length;
    return this.played.length - ended < (ended === 0 ? 2 : mostStops);
  }

  private async playOn(reading: Reading): Promise<void> {
    const known = this.ended.map((played) => replay(played, reading));
    const canGain = gamesDiffer(known);
    const playWhile = async (isWanted: () => boolean): Promise<void> => {
      while (canGain && this.isOpen && this.atRandom.size < mostRandomGames && isWanted()) {
        const played = await this.playAtRandom();
        if (!wasCutOff(played.run)) known.push(replay(played, reading));
      }
    };
    await playWhile(() => neverCalled(known).length > 0 && !enoughToMissNone(known));
    if (await this.playGoals(known, reading)) return;
    const soleWins = (name: string): number =>
      known.filter(({ win }) => win?.lines.length === 1 && win.lines[0]?.name === name).length;
    await playWhile(() => lines.some(({ name }) => soleWins(name) < 2));
  }

  /** False where a goal was out of reach, as when a seed does not give the same calls again. */
  private async playGoals(known: readonly Game[], reading: Reading): Promise<boolean> {
    const doubtful = known.flatMap(({ calls }) => calls.filter(isMislettered));
    const safe = allNumbers.filter((each) => doubtful.every(({ number }) => number !== each));
    const pool = safe.length >= 65 ? safe : allNumbers;
    let reachedAll = true;
    for (const [index, goal] of goals.entries()) {
      const turn = index % known.length;
      const plan = this.plan(goal, [...known.slice(turn), ...known.slice(0, turn)], pool);
      reachedAll &&= plan !== undefined;
      if (!plan || !this.isOpen) continue;
      const { calls } = replay(await this.play(plan.card, plan.model.input.seed ?? 0), reading);
      const differs = calls.some(({ key }, at) => key !== (plan.model.calls[at]?.key ?? key));
      if (differs) return false;
    }
    return reachedAll;
  }

  private plan(goal: Goal, models: readonly Game[], pool: readonly number[]) {
    for (const model of models) {
      const card = cardFor(goal, numbersOf(model.calls), pool, this.random);
      if (card) return { card, model };
    }
    return undefined;
  }

  private async playAtRandom(): Promise<Played> {
    const played = await this.play(randomCard(this.random), this.random(2 ** 30));
    this.atRandom.add(played.input);
    return played;
  }

  private async play(card: Card, seed: number): Promise<Played> {
    const input = inputFor(cardFile(card), seed);
    const played = playedOn(card, input, await this.program.run(input));
    this.played.push(played);
    return played;
  }
}
