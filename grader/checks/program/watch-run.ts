// Runs a program once more, line by line, for each failure that is shown first.
import { explained } from '../../feedback/diagnose.ts';
import { slipBehind } from '../../feedback/mistakes/slips.ts';
import { firstDifference } from '../../feedback/places.ts';
import type { Finding, ProgramCheck } from '../../model/check.ts';
import { say, worded } from '../../model/message.ts';
import type { Piece, ProgramInput, ProgramRun } from '../../model/observations.ts';
import { withoutFinalBreak } from '../../model/step.ts';
import type { Watched } from '../../model/watched.ts';
import type { Context } from '../context.ts';
import { explainedError } from '../load-failure.ts';
import type { Caused } from '../outcome.ts';
import { walkOf, wantsWalk } from '../walk.ts';
import {
  at,
  loopFinding,
  raisesAlike,
  resultFinding,
  watchedSeconds,
  watchFor,
  withoutAddresses,
} from '../watched.ts';

/** The key of the run that a failure shows. It lasts where an author's judge copies the failure. */
export const origin = Symbol('origin');

export interface RunFailure extends Caused {
  readonly [origin]?: { readonly input: ProgramInput; readonly run: ProgramRun };
}

const mostWatched = 3;
const lacksInTurn = /^dialogue\.(prints|then-prints|waits)$/;

export async function withWatchedRuns(
  check: ProgramCheck,
  failures: readonly RunFailure[],
  context: Context,
): Promise<Caused[]> {
  const causes = new Set<unknown>();
  const all: Caused[] = [];
  for (const { [origin]: from, ...failure } of failures) {
    const isNew = causes.size < causes.add(failure.cause ?? failure).size;
    const isShown = from && isNew && causes.size <= mostWatched && !context.failFast;
    all.push({ ...failure, ...(isShown && (await watch(check, failure, from, context))) });
  }
  return all;
}

async function watch(
  check: ProgramCheck,
  failure: Caused,
  { input, run }: NonNullable<RunFailure[typeof origin]>,
  context: Context,
): Promise<Finding> {
  const { runner, budget, family } = context;
  const { stop, error } = run;
  const how = watchFor(run);
  if (!how || runner.prepared.isOpaque || (stop?.endless && !wantsWalk(check, context))) return {};
  const again = await context.once(`watched ${JSON.stringify(input)}`, () =>
    budget.aside(watchedSeconds, () => runner.runProgram(input, how)),
  );
  const { watched, pieces = [] } = again;
  const showsAlike = withoutAddresses(again.screen) === withoutAddresses(run.screen);
  if (!watched || !(stop ?? (showsAlike && raisesAlike(again.error, error)))) return {};
  const walk = walkOf(watched, check, context);
  if (stop) return { ...walk, ...loopFinding({ stop, watched }) };
  const isFile = !!failure.messageFrom?.id.startsWith('file.');
  const slip = slipBehind(watched, { diagnosis: failure.diagnosis, isFile });
  if (slip) return { ...walk, ...explained(slip), ...(!error && at(slip.place)) };
  // A notebook's broken cell has the place already.
  if (!error) return { ...walk, ...(!failure.location && printer(failure, watched, pieces)) };
  return { ...walk, ...(watched.cause && explainedError(error, run.output, family, watched)) };
}

/** The line that printed what is wrong or, where something is lacking, the last to print. */
function printer(failure: Caused, watched: Watched, all: readonly Piece[]): Finding {
  const { actual, expected, reason, messageFrom } = failure;
  const printed = (pieces: readonly Piece[]) => pieces.filter(({ kind }) => kind === 'printed');
  if (lacksInTurn.test(messageFrom?.id ?? ''))
    return lastOf(
      printed(all.slice(all.findLastIndex(({ kind }) => kind === 'typed') + 1)),
      failure,
    );
  if (actual === '' || messageFrom?.id.startsWith('file.')) return {};
  const pieces = [printed(all), all, withoutPrompts(all, actual)].find(
    (some) => withoutFinalBreak(some.map(({ text }) => text).join('')) === actual,
  );
  if (!pieces) return {};
  const index = reason === 'mismatch' || expected ? firstDifference(failure) : undefined;
  if (index === undefined) {
    const isOnly = new Set(pieces.map(({ place }) => JSON.stringify(place))).size === 1;
    if (isOnly) return resultFinding(watched, failure, pieces[0]?.place);
    return reason === 'rule' ? lastOf(printed(pieces), failure) : {};
  }
  if (expected.startsWith(`${actual}\n`)) return lastOf(printed(pieces), failure);
  let end = 0;
  const piece = pieces.find(({ text }) => (end += text.length) > index) ?? pieces.at(-1);
  return resultFinding(watched, failure, piece?.place);
}

/** Where prompts are printed like any text, they are the pieces before a read that `answer` lacks. */
function withoutPrompts(all: readonly Piece[], answer: string): Piece[] {
  const lastRead = all.findLastIndex(({ kind }) => kind === 'typed');
  let rest = `${answer}\n`;
  return all.filter(({ kind, text }, at) => {
    if (kind !== 'printed' || (at < lastRead && !rest.startsWith(text))) return false;
    rest = rest.slice(text.length);
    return true;
  });
}

function lastOf(pieces: readonly Piece[], { explanation }: Caused): Finding {
  const place = pieces.at(-1)?.place;
  const explanationFrom = say('place.last-print');
  const why = place && !explanation && { explanation: worded(explanationFrom), explanationFrom };
  return { ...at(place), ...why };
}
