// From what an output folder keeps to what `scoreClass` and `publish` take.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { planImport } from '../../classroom/gradebook/plan-import.ts';
import type { Handin } from '../../classroom/intake/handin.ts';
import { FolderState } from '../../classroom/output/folder.ts';
import { readKeptFile, type KeptFile } from '../../classroom/output/kept-files.ts';
import { marksPlace } from '../../classroom/output/places.ts';
import type { ClassRun } from '../../classroom/publish.ts';
import { shownSources } from '../../classroom/report/shown-sources.ts';
import { listClass, type Owners, type Student } from '../../classroom/roster/class-list.ts';
import { gatherMarks } from '../../classroom/scoring/marks/gather-marks.ts';
import { readHistory } from '../../classroom/scoring/marks/history.ts';
import type { Evidence } from '../../classroom/scoring/score-class.ts';
import { openSheet, type SheetFile } from '../../classroom/sheets/open-sheet.ts';
import { isSource } from '../../languages/registry.ts';
import { InputError } from '../../model/errors.ts';
import { maximumOf } from '../../model/points.ts';
import type { NamedText } from '../../model/results.ts';
import { entriesOf } from '../../reports/wording.ts';
import { olderRules, olderStudents, type ReviewedClass } from './older-class.ts';

export interface OpenClass {
  readonly out: string;
  readonly kept: ReviewedClass;
  readonly run: Omit<ClassRun, 'folder'>;
  readonly evidence: Evidence;
  readonly files: ReadonlyMap<Handin | undefined, readonly KeptFile[]>;
  /** Why the marks sheets could not be read. `evidence` then lacks their marks. */
  readonly problem?: InputError;
}

/** A copy of the folder lacks the second sheet, so there it counts as the last run read it. */
export async function namedSheetOf(
  out: string,
  { namedMarks }: ReviewedClass,
): Promise<SheetFile | InputError | undefined> {
  if (!namedMarks) return undefined;
  const file = join(out, namedMarks.file);
  return existsSync(file) ? openSheet(file).catch(asProblem) : { ...namedMarks, file };
}

export function openClass(
  out: string,
  kept: ReviewedClass,
  named: SheetFile | InputError | undefined,
  owners: Owners,
): OpenClass {
  const { exercise, roster, column, platform, unassigned, seed, sandbox, policy, warnings } = kept;
  const handins = kept.handins.map((each) => ({
    ...each,
    open: () => Promise.resolve({ refused: 'Only redink grade reads a download.' }),
  }));
  const download = { platform, unassigned, handins, close: () => Promise.resolve() };
  const students = kept.older
    ? olderStudents(kept.older, handins)
    : listClass(download, roster, owners);
  const maxScore = maximumOf(exercise.checks);
  const importPlan = roster && planImport(roster, { ...exercise, maxScore, column });
  const history = readHistory(new FolderState(out));
  const earlierIds = new Set(history.students.map(({ id }) => id));
  const { marks, problem } = sheetsOf(students, () => {
    if (named instanceof InputError) throw named;
    const own = join(out, marksPlace);
    return gatherMarks({ own, named, earlierIds }, students, exercise.checks);
  });
  return {
    ...{ out, kept, problem },
    run: {
      ...{ exercise, maxScore, policy, roster, importPlan, warnings, seed, sandbox, download },
      ...(kept.older && olderRules(kept.older)),
    },
    evidence: {
      ...{ students, marks, history, unseen: new Set() },
      outcomes: new Map(handins.flatMap((each) => (each.outcome ? [[each, each.outcome]] : []))),
      entries: new Map(handins.map((each) => [each, new Map(each.entries)])),
    },
    files: new Map(handins.map((each) => [each, each.files])),
  };
}

/** A hand-in's source as the class report has it. */
export function sourcesOf({ out, evidence, files, kept }: OpenClass, handin?: Handin): NamedText[] {
  const outcome = handin && evidence.outcomes.get(handin);
  if (!outcome || !('report' in outcome)) return [];
  const sources = (files.get(handin) ?? [])
    .filter(({ path }) => isSource(path))
    .flatMap((file) => {
      const bytes = readKeptFile(out, file);
      return bytes ? { path: file.path, bytes } : [];
    });
  return shownSources({ files: sources }, entriesOf(outcome.report), kept.handins.length);
}

function sheetsOf(
  students: readonly Student[],
  gather: () => Evidence['marks'],
): { marks: Evidence['marks']; problem?: InputError } {
  try {
    return { marks: gather() };
  } catch (error) {
    const byStudent = new Map(students.map((each) => [each, { points: new Map() }]));
    return { marks: { byStudent, untitled: new Set(), warnings: [] }, problem: asProblem(error) };
  }
}

function asProblem(error: unknown): InputError {
  if (error instanceof InputError) return error;
  throw error;
}
