import { worded } from '../model/message.ts';
import type { Failure } from '../model/results.ts';
import type { Diagnosis, Evidence, Recogniser } from './evidence.ts';
import { causedError } from './mistakes/causes.ts';
import { letterCase, lookAlike } from './mistakes/characters.ts';
import { movedPart } from './mistakes/drawing.ts';
import {
  asksForMore,
  endlessRecursion,
  errorNotRaised,
  windowsOnly,
  wrongError,
} from './mistakes/errors.ts';
import { foreignName, forgottenSelf, misspeltName, unknownName } from './mistakes/names.ts';
import { order } from './mistakes/order.ts';
import { alsoPrinted, notPrinted, notReturned, quoting } from './mistakes/values.ts';
import { finalLine, spacing, trailingSpace } from './mistakes/white-space.ts';

// In each list the first that answers wins, so the more specific come first.
const ofErrors: readonly Recogniser[] = [
  (evidence) => evidence.idiom.crash?.(evidence),
  endlessRecursion,
  asksForMore,
  windowsOnly,
  forgottenSelf,
  (evidence) => evidence.idiom.parameters?.(evidence),
  foreignName,
  causedError,
  misspeltName,
  notReturned,
  wrongError,
  unknownName,
];
const ofOutput: readonly Recogniser[] = [
  notReturned,
  alsoPrinted,
  (evidence) => evidence.idiom.defaultText?.(evidence),
  quoting,
  notPrinted,
  trailingSpace,
  finalLine,
  letterCase,
  lookAlike,
  movedPart,
  order,
  spacing,
];

/** Longer answers are no slip of a known kind, and reading them for a whole class is costly. */
const maxLength = 100_000;

/** Names the mistake behind a wrong answer, where the evidence leaves no doubt. */
export function diagnose(evidence: Evidence): Diagnosis | undefined {
  const { expected, actual, error, expectedError } = evidence;
  if (expected.length > maxLength || actual.length > maxLength) return undefined;
  if (expectedError && !error) return errorNotRaised(evidence);
  for (const recognise of error ? ofErrors : ofOutput) {
    const diagnosis = recognise(evidence);
    if (diagnosis) return diagnosis;
  }
  return evidence.idiom.carriedValue?.(evidence);
}

/** The fields of a failure that has this diagnosis, if any. */
export function explained(
  found: Diagnosis | undefined,
): Pick<Failure, 'diagnosis' | 'explanation' | 'explanationFrom'> {
  if (!found) return {};
  const { id, explanation } = found;
  return { diagnosis: id, explanation: worded(explanation), explanationFrom: explanation };
}
