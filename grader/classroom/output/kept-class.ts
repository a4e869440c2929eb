// What `publish` needs of a run, so that `redink review` needs neither download nor exercise.
import { join } from 'node:path';
import * as v from 'valibot';
import { InputError } from '../../model/errors.ts';
import { parseIfWhole, readIfPresent } from '../../system/files.ts';
import type { Download, Handin } from '../intake/handin.ts';
import type { Graded, HandinOutcome } from '../results.ts';
import type { Roster } from '../roster/roster.ts';
import type { ClassExercise } from '../scoring/class-exercise.ts';
import type { News } from '../scoring/last-run.ts';
import type { LatePolicy } from '../scoring/late/policy.ts';
import type { SheetFile } from '../sheets/open-sheet.ts';
import type { OutputFolder } from './folder.ts';
import type { KeptFile } from './kept-files.ts';
import { statePlace } from './places.ts';

const format = 1;
const name = 'class.json';

export interface KeptHandin extends Omit<Handin, 'open'> {
  readonly outcome?: HandinOutcome;
  readonly entries: readonly (readonly [string, Graded])[];
  readonly files: readonly KeptFile[];
}

export interface KeptClass extends Pick<Download, 'platform' | 'unassigned'> {
  readonly exercise: ClassExercise;
  readonly seed: number;
  readonly sandbox: string;
  readonly policy?: LatePolicy;
  readonly roster?: Roster;
  readonly column?: string;
  /** The second marks sheet as it was read. `file` is relative to the output folder. */
  readonly namedMarks?: SheetFile;
  readonly warnings: readonly string[];
  readonly news: News;
  readonly handins: readonly KeptHandin[];
}

export function keptClassPath(out: string): string {
  return join(out, statePlace, name);
}

export function writeKeptClass(folder: OutputFolder, kept: KeptClass): void {
  folder.writeState(name, { format, ...kept });
}

/** Undefined where the last run's redink kept none. */
export function readKeptClass(out: string): KeptClass | undefined {
  const file = keptClassPath(out);
  const json = readIfPresent(file)?.toString();
  if (json === undefined) return undefined;
  const stored = parseIfWhole(json);
  const lists = { handins: v.array(v.object({ id: v.string(), files: v.array(v.unknown()) })) };
  if (v.is(v.object({ format: v.literal(format), ...lists }), stored))
    return stored as unknown as KeptClass;
  const problem = v.is(v.object({ format: v.pipe(v.number(), v.gtValue(format)) }), stored)
    ? 'A newer redink wrote this folder. Update redink.'
    : 'This file is damaged. It holds no marks: run redink grade again to write it anew.';
  throw new InputError(problem, { file });
}
