// Runs a small failing case once more, line by line, to find its place in the student's code.
import { lastSetter, placeOfDifference, type Texts } from '../../feedback/places.ts';
import type { Finding } from '../../model/check.ts';
import type { Observation } from '../../model/observations.ts';
import type { Case } from '../../model/step.ts';
import type { Watched } from '../../model/watched.ts';
import type { Context } from '../context.ts';
import { wantsWalk } from '../walk.ts';
import {
  at,
  loopFinding,
  raisesAlike,
  resultFinding,
  watchedSeconds,
  watchFor,
  withoutAddresses,
} from '../watched.ts';
import type { StepsCheck } from './expectations.ts';
import type { Miss } from './judge-steps.ts';

/** `steps` are in the student's locale, and end with the missed one. */
export async function withWatched(
  check: StepsCheck,
  steps: Case,
  miss: Miss,
  context: Context,
): Promise<Miss> {
  const { runner, speller, budget } = context;
  const { stop, error, output } = miss.seen;
  const watch = watchFor(miss.seen);
  // The error is the step's own, or the proof has told all that there is to tell.
  const isKnown = stop ? stop.endless && !wantsWalk(check, context) : error?.trace.length === 0;
  if (!watch || isKnown) return miss;
  const {
    seen: [all = []],
  } = await budget.aside(watchedSeconds, () =>
    runner.runSteps([speller.commands(steps)], { watch }),
  );
  const last = all[steps.length - 1];
  if (!last?.watched) return miss;
  const printsAlike = withoutAddresses(last.output) === withoutAddresses(output);
  if (!stop && !(printsAlike && raisesAlike(last.error, error))) return miss;
  const changed = all.findLast(({ watched }) => watched?.changed)?.watched?.changed;
  const setter = lastSetter(
    steps.at(-1)?.source ?? '',
    all.flatMap(({ watched }) => watched ?? []),
  );
  const watched = {
    ...last.watched,
    changed,
    setter: hasOwnWork(last.watched) ? undefined : setter,
  };
  return { ...miss, seen: { ...miss.seen, watched } };
}

/** A getter that does more than return a field may itself be what is wrong. */
function hasOwnWork({ returns }: Watched): boolean {
  const { name = '', code = '' } = returns.at(-1)?.place ?? {};
  return /^get/i.test(name) && !/\breturn (this\.)?[a-z_]\w*;/i.test(code);
}

export function looksAlike(one: Observation, other: Observation): boolean {
  return (
    withoutAddresses(one.output) === withoutAddresses(other.output) &&
    withoutAddresses(one.error?.text) === withoutAddresses(other.error?.text)
  );
}

/** The place of a failure that has no trace, and for a loop or an overrun its diagnosis too. */
export function watchedPlace(
  seen: Observation,
  texts: Texts,
  diagnosis: string | undefined,
): Finding {
  const { stop, error, watched, output, echoAt } = seen;
  if (stop) return loopFinding(seen);
  if (!watched || error) return {};
  if (diagnosis === 'changed-operand') return at(watched.changed);
  const isAllExtra = diagnosis === 'extra-printing' || diagnosis === 'printed-instead-of-returned';
  const printed = {
    ...(!isAllExtra && texts),
    expected: isAllExtra ? '' : `${texts.expected}\n`,
    actual: output.slice(0, echoAt),
  };
  return resultFinding(watched, texts, watched.setter ?? placeOfDifference(watched, printed));
}
