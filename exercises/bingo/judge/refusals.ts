// A bad card gets a message: no crash, no hang and no game.
import type { Finding, ProgramInput, ProgramRun } from 'redink';
import { badCards, goodCard } from '../bad-cards.ts';
import { crashed, wasCutOff } from '../endings.ts';
import { groupBy, shared } from '../lists.ts';
import { cardPath, inputFor, type Evening } from '../play.ts';
import { firstMentions } from '../read/calls.ts';
import { findMentions } from '../read/mentions.ts';
import { callWordings } from '../read/repeats.ts';
import { screenLines } from '../read/screen.ts';
import { lastLines, type Rule } from './verdicts.ts';

const sparePath = 'another-card.txt';
/** Long enough to start afresh and refuse a card, and short enough to wait for. */
const seconds = 1;

export const refusesBadCards: Rule = async (evening, program) => {
  if (evening.games.length === 0) return { status: 'failed', note: 'It plays on no card at all.' };
  const faultIn = faultFinder(evening);
  const faults: { kind: string; finding: Finding; card: string }[] = [];
  let passed = 0;
  for (const { fault: card, text } of badCards) {
    const input = inputFor(text, program.seed);
    const run = await program.run(withSecondChance(input));
    const kind = faultIn(run);
    if (!kind) {
      passed++;
      continue;
    }
    const what = run.stop?.message ?? (run.error ? `raised ${run.error.text.trim()}` : kind);
    const finding = program.failure(input, run, {
      ...(!run.stop && !run.error && { reason: 'missing' }),
      actual: lastLines(screenLines(run.output).slice(0, 4)),
      message:
        `This card ${card}. Instead of refusing it with a message, the program ${what}`.replace(
          /\.?$/,
          '.',
        ),
    });
    faults.push({ kind, finding, card });
    if (wasCutOff(run)) break;
  }
  const examples = { passed, failed: faults.length };
  if (faults.length === 0) return { status: 'passed', examples };
  const failures = [...groupBy(faults, ({ kind }) => kind).values()].map(
    ([first]) => first?.finding ?? {},
  );
  const note = `Not refused: a card that ${faults.map(({ card }) => card).join('; ')}.`;
  return {
    status: 'failed',
    examples,
    failures,
    credit: passed / badCards.length,
    ...(faults.length > 1 && { note }),
  };
};

/** A program may ask until it gets a good card, so after some Enters it gets one. */
function withSecondChance(input: ProgramInput): ProgramInput {
  return {
    ...input,
    input: [cardPath, ...Array<string>(20).fill(''), sparePath],
    files: { ...input.files, [sparePath]: goodCard },
    seconds,
  };
}

/** Gives what the program did wrong. Its good games show what a call and a greeting look like. */
function faultFinder({
  games,
  reading = () => [],
}: Evening): (run: ProgramRun) => string | undefined {
  const wordings = callWordings(games.map(reading));
  const greetings = shared(
    games.map(({ screen, calls }) => screen.slice(0, calls[0]?.row).map(({ text }) => text.trim())),
  );
  const read = (output: string) => {
    const screen = screenLines(output);
    const mentions = reading({ screen, mentions: findMentions(screen, []) });
    return {
      // One alone may be the spot that a message is about.
      plays: firstMentions(mentions.filter(({ wording }) => wordings.has(wording))).length > 1,
      speaks: screen.some(
        ({ text }) => /\p{L}{2}/u.test(text.replace(/FREE/i, '')) && !greetings.has(text.trim()),
      ),
    };
  };
  return (run) => {
    const { screen, errorOutput } = run;
    if (wasCutOff(run)) return 'hung';
    const [untilSpare = '', ...afterSpare] = screen.split(sparePath);
    // One that reads all its input at once has printed nothing by then.
    const before = read(`${untilSpare}\n${errorOutput}`);
    const askedAgain = afterSpare.length > 0 && before.speaks && !before.plays;
    if (askedAgain && read(afterSpare.join('')).plays && !crashed(run)) return undefined;
    if (crashed(run)) return 'crashed';
    const { plays, speaks } = read(`${untilSpare}${afterSpare.join('')}\n${errorOutput}`);
    if (plays) return 'played a game on it';
    return speaks ? undefined : 'ended without a word';
  };
}
