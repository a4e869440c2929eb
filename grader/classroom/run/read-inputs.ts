import { join } from 'node:path';
import { loadExercise } from '../../exercise/load.ts';
import { InputError } from '../../model/errors.ts';
import type { Exercise } from '../../model/exercise.ts';
import { maximumOf } from '../../model/points.ts';
import type { ClassOptions } from '../class-options.ts';
import { planImport } from '../gradebook/plan-import.ts';
import { isSamePlace, marksPlace, places } from '../output/places.ts';
import { checkApart, inspectFolder, type FolderSettings, type Kept } from '../output/settings.ts';
import type { Rules } from '../publish.ts';
import { extraTimeColumn, unusedExtraTime } from '../roster/extra-time.ts';
import { readRoster } from '../roster/read-roster.ts';
import type { Roster } from '../roster/roster.ts';
import { checkTimes } from '../roster/times.ts';
import { parseLatePolicy } from '../scoring/late/policy.ts';
import { openSheet, type SheetFile } from '../sheets/open-sheet.ts';
import { settle, type Settled } from './kept-settings.ts';

export interface Inputs extends Rules, Settled {
  readonly exercise: Exercise;
  /** Absent where the output folder is new. */
  readonly settings?: FolderSettings;
  /** The paths of the download, the roster and the marks. */
  readonly inputs: readonly string[];
  readonly namedMarks?: SheetFile;
}

/** Reads the inputs that need no download, and refuses bad ones before anything is written. */
export async function readInputs(given: ClassOptions): Promise<Inputs> {
  const settings = inspectFolder(given.out);
  const named = await namedExercise(given, settings?.kept);
  // One exercise's deadline and download are not another's.
  const isOther = named !== undefined && named.name !== settings?.exercise;
  const { options, toKeep, kept } = settle(given, isOther ? undefined : settings?.kept);
  const isAsGiven = options.python === given.python && options.runSkipped === given.runSkipped;
  const exercise = (isAsGiven && named) || (await loadExercise(options.exercise, options));
  const { name, title, checks } = exercise;
  const maxScore = maximumOf(checks);
  const policy = options.late && parseLatePolicy(options.late, maxScore);
  const roster = await rosterOf(options);
  const namedMarks = options.marks === undefined ? undefined : await openSheet(options.marks);
  if (roster && policy) checkTimes(roster);
  const importPlan =
    roster && planImport(roster, { name, title, maxScore, column: options.column });
  const inputs = [options.download, options.roster, options.marks].filter(
    (path) => path !== undefined,
  );
  checkApart(options.out, inputs);
  const warnings =
    roster?.kind === 'moodle-worksheet' && !importPlan
      ? [`The worksheet takes no points, so there is no ${places.moodleImport}.`]
      : [];
  if (roster && policy)
    warnings.push(...unusedExtraTime(roster.sheet, isMarksToo(roster, options)));
  return {
    ...{ options, toKeep, kept, settings, inputs, namedMarks },
    ...{ exercise, maxScore, policy, roster, importPlan, warnings },
  };
}

/** A test file may load only with the settings that are kept. It is then tried again with those. */
async function namedExercise(given: ClassOptions, kept: Kept = {}): Promise<Exercise | undefined> {
  try {
    return given.exercise === undefined ? undefined : await loadExercise(given.exercise, given);
  } catch (error) {
    if (error instanceof InputError && (kept.python ?? kept['run-skipped'])) return undefined;
    throw error;
  }
}

function isMarksToo({ sheet }: Roster, { marks, out }: ClassOptions): boolean {
  return [marks, join(out, marksPlace)].some((each) => each && isSamePlace(each, sheet.file));
}

async function rosterOf(options: ClassOptions): Promise<Roster | undefined> {
  if (options.roster === undefined) return undefined;
  const roster = readRoster(await openSheet(options.roster));
  const title = roster.sheet.titles[extraTimeColumn(roster.sheet)?.column ?? -1];
  if (title !== 'extension' || !isMarksToo(roster, options)) return roster;
  // One sheet may be both, and its column "extension" counts once.
  return { ...roster, entries: roster.entries.map((each) => ({ ...each, extraTime: undefined })) };
}
