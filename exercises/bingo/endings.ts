// How a run went wrong, if it did.
import type { ProgramRun } from 'redink';

/** A segmentation fault is to C what an exception is to the other languages. */
export function crashed({ error, stop }: ProgramRun): boolean {
  return !!error || stop?.reason === 'crash';
}

/** It ran into a limit, so it tells little and may have taken long. */
export function wasCutOff({ stop }: ProgramRun): boolean {
  return !!stop && stop.reason !== 'crash';
}
