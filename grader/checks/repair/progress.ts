// Whether an edit that does not mend the code brings it nearer, so that a second one may.
import { distance } from 'fastest-levenshtein';
import type { Sight } from './sample.ts';

const longestText = 1000;
const nothing = /^\s*$|^(None|undefined)\s*$/;

function worthOf({ passed, seen, error, wanted }: Sight, before: Sight | undefined): number {
  if (passed) return 1;
  if (error) return seen === before?.seen || error.type === 'Interrupted' ? 0 : 0.15;
  if (nothing.test(seen)) return 0.2;
  const length = Math.max(seen.length, wanted?.length ?? Infinity);
  if (wanted === undefined || length > longestText) return 0.3;
  return 0.6 - (0.3 * distance(seen, wanted)) / length;
}

/** From 0 to 1. It is 0 too where something that passed no longer does. */
export function progressOf(before: readonly Sight[], after: readonly Sight[]): number {
  if (before.some(({ passed }, index) => passed && !after[index]?.passed)) return 0;
  const worth = (sights: readonly Sight[]): number =>
    sights.reduce((sum, sight, index) => sum + worthOf(sight, before[index]), 0);
  const failing = before.filter(({ passed }) => !passed).length;
  return Math.max(0, worth(after) - worth(before)) / failing;
}

export function fingerprintOf(sights: readonly Sight[]): string {
  return sights.map(({ seen }) => seen).join('\0');
}
