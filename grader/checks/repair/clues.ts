// What failures say about where and how to edit.
import type { Clues } from '../../languages/mutation/proposals/proposal.ts';
import type { Place } from '../../model/errors.ts';
import type { Failure } from '../../model/results.ts';
import { fingerprintOf } from './progress.ts';
import type { Sight } from './sample.ts';

const mostFailures = 3;
const mostNumbers = 4;
const errorType = /^(?:\w+\.)*(\w*(?:Error|Exception))\b/;

/** The first few that differ from each other. */
export function failuresIn(sights: readonly Sight[]): Failure[] {
  const failing = sights.filter(({ passed }) => !passed);
  const distinct = new Map(failing.toReversed().map((sight) => [fingerprintOf([sight]), sight]));
  return failing
    .filter((sight) => distinct.get(sight.seen) === sight)
    .slice(0, mostFailures)
    .flatMap(({ failure }) => failure?.() ?? []);
}

export function cluesIn(sights: readonly Sight[], failures: readonly Failure[]): Clues {
  const error = sights.find((sight) => !sight.passed && sight.error)?.error;
  const steps = failures.map(({ transcript, input = [] }) => [transcript, ...input].join(' '));
  const numbers = steps.join(' ').match(/(?<![\w.])-?\d{1,6}\b/g) ?? [];
  return {
    missing:
      error?.missing ??
      /(?:variable|name|access) '([\w$]+)'|([\w$]+) is not (?:defined|a function)/
        .exec(error?.message ?? '')
        ?.slice(1)
        .find(Boolean),
    wantedError: failures.map(({ expected }) => errorType.exec(expected)?.[1]).find(Boolean),
    numbers: [...new Set(numbers.map(Number))].slice(0, mostNumbers),
    texts: failures.filter(({ actual, expected }) => actual !== '' && expected !== ''),
  };
}

/** How much likelier an edit is on a line that a failure names, most of all where it raised. */
export function suspicionOf(place: Place, failures: readonly Failure[]): number {
  const isHere = (other: Place | undefined): boolean =>
    other?.file === place.file && other.cell === place.cell && other.line === place.line;
  const weights = failures.map(({ location, reason }) =>
    isHere(location) ? (reason === 'mismatch' ? 0.5 : 1.8) : 0,
  );
  return Math.max(0, ...weights);
}
