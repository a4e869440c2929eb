import * as v from 'valibot';
import type { Report } from '../../model/results.ts';
import { digest } from '../../system/digest.ts';
import type { OutputFolder } from './folder.ts';

const storedSchema = v.object({ report: v.unknown(), seal: v.string() });

/** The report that an earlier run made for this hand-in under this key, if it is still whole. */
export function storedResult(folder: OutputFolder, id: string, key: string): Report | undefined {
  const stored = folder.readState(placeOf(id));
  if (!v.is(storedSchema, stored) || stored.seal !== sealOf(key, stored.report)) return undefined;
  // The key covers the version of redink, so a report under the right key has today's fields.
  return stored.report as Report;
}

/** The same, under whichever key it was stored. */
export function lastStoredResult(folder: OutputFolder, id: string): Report | undefined {
  const stored = folder.readState(placeOf(id));
  return v.is(v.object({ key: v.string() }), stored)
    ? storedResult(folder, id, stored.key)
    : undefined;
}

/** A fault of ours is not kept, so that the next run tries again. */
export function storeResult(
  folder: OutputFolder,
  id: string,
  key: string,
  report: Report,
  { searched = false } = {},
): void {
  if (report.status === 'error') return;
  folder.writeState(placeOf(id), { key, report, seal: sealOf(key, report), searched });
}

/** Whether the search for a repair has been made for the stored report. */
export function wasSearched(folder: OutputFolder, id: string): boolean {
  return v.is(v.object({ searched: v.literal(true) }), folder.readState(placeOf(id)));
}

function sealOf(key: string, report: unknown): string {
  return digest(JSON.stringify([key, report]));
}

function placeOf(id: string): string {
  return `results/${digest(id)}.json`;
}
