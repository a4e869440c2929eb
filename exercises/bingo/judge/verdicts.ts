// How a rule's verdict is put together and shown.
import type { Finding, StudentProgram, Verdict } from 'redink';
import type { Game } from '../game.ts';
import type { Evening } from '../play.ts';
import { numbersOf } from '../read/calls.ts';
import type { Mention } from '../read/mentions.ts';
import { coveredPlaces, free, fullLines, letters, rowsOf } from '../rules.ts';

export interface Fault {
  readonly game: Game;
  readonly message: string;
  /** The game as it should have gone ends after this many calls. */
  readonly upTo?: number;
}

export type Rule = (evening: Evening, program: StudentProgram) => Verdict | Promise<Verdict>;

const shownLines = 16;

/** Fails on the shortest game with a fault. Without games there is no evidence, so no pass. */
export function verdictOn(
  program: StudentProgram,
  games: readonly Game[],
  faultOf: (game: Game) => Omit<Fault, 'game'> | undefined,
): Verdict {
  if (games.length === 0) return { status: 'failed', note: 'No game got far enough to show this.' };
  const faults = games.flatMap((game) => {
    const fault = faultOf(game);
    return fault ? [{ game, ...fault }] : [];
  });
  const examples = { passed: games.length - faults.length, failed: faults.length };
  const [shortest] = faults.sort((one, other) => one.game.calls.length - other.game.calls.length);
  if (!shortest) return { status: 'passed', examples };
  return { status: 'failed', examples, failures: [finding(program, shortest)] };
}

export function review(program: StudentProgram, game: Game, note: string): Verdict {
  const failures = [finding(program, { game, message: 'This is one of its games.' })];
  return { status: 'needs-review', note, failures };
}

export function finding(program: StudentProgram, { game, message, upTo }: Fault): Finding {
  // An exception is shown once, by the check that is about it.
  return program.failure(
    game.input,
    { ...game.run, error: undefined, stop: undefined },
    {
      expected: expectedCard(game, upTo),
      actual: printedCard(game),
      leniency: { layout: true },
      message: `${message}\nThe calls were: ${game.calls.map(callText).join(' ')}`,
    },
  );
}

export function callText({ letter = '', number }: Mention): string {
  return `${letter}${number}`;
}

export function lastLines(lines: readonly { readonly text: string }[]): string {
  return lines
    .slice(-shownLines)
    .map(({ text }) => text.trimEnd().slice(0, 200))
    .join('\n');
}

function expectedCard({ card, calls }: Game, upTo?: number): string {
  const called = numbersOf(calls.slice(0, upTo));
  const covered = coveredPlaces(card, called);
  const winning = new Set(fullLines(covered).flatMap(({ places }) => places));
  const cells = card.map((number, place) => {
    const text = (number === free ? 'FREE' : String(number)).padStart(2);
    if (winning.has(place)) return `[${text}]`;
    return covered.has(place) ? `(${text})` : `${text} `;
  });
  const rows = [[...letters].map((letter) => `${letter} `), ...rowsOf(cells)];
  const drawn = rows.map((row) => row.map((cell, column) => cell.padStart(column === 2 ? 6 : 4)));
  return [...drawn.map((row) => row.join(' ').trimEnd()), '( ) covered  [ ] winning'].join('\n');
}

/** The final card with what is said about it, or else the end of the output. */
function printedCard({ screen, final, calls }: Game): string {
  const [first = Infinity] = final[0]?.rows ?? [];
  const from = Math.min(first, calls.at(-1)?.row ?? 0);
  const to = (final.at(-1)?.rows.at(-1) ?? Infinity) + 5;
  return lastLines(screen.slice(from, to));
}
