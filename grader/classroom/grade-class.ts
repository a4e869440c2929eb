import { randomInt } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from '../model/errors.ts';
import type { NamedText } from '../model/results.ts';
import { entriesOf } from '../reports/wording.ts';
import type { ClassOptions, GradedClass } from './class-options.ts';
import { openDownload } from './intake/download.ts';
import type { Handin } from './intake/handin.ts';
import { Decisions, ownersIn } from './marking/decisions.ts';
import { MarkingLog } from './marking/log.ts';
import { OutputFolder } from './output/folder.ts';
import { KeptFiles } from './output/kept-files.ts';
import { languagesOf } from '../languages/registry.ts';
import { isWithin, marksPlace } from './output/places.ts';
import { folderFormat, settingsName } from './output/settings.ts';
import { SimilarityLayout } from './output/similarity.ts';
import type { ClassRun } from './publish.ts';
import { shownSources } from './report/shown-sources.ts';
import { listClass } from './roster/class-list.ts';
import { gradeRivalEntries } from './run/grade-entries.ts';
import { gradeHandins } from './run/grade-handins.ts';
import { openLocalPool, type Pool } from './run/pool.ts';
import { publishRun } from './run/publish-run.ts';
import { readInputs, type Inputs } from './run/read-inputs.ts';
import { repairHandins } from './run/repair-handins.ts';
import { checkNothingDropped, readLastRun } from './scoring/last-run.ts';
import { checkZoneKnown, timingOf } from './scoring/late/lateness.ts';
import { gatherMarks } from './scoring/marks/gather-marks.ts';
import { readHistory } from './scoring/marks/history.ts';
import { noMarks } from './scoring/marks/marks.ts';

/** No sandbox works here, and the caller did not ask to do without one. */
export class NoSandboxError extends InputError {
  constructor() {
    super("No sandbox works here, so the students' code could read and change all your files.");
  }
}

/** Grades a class into an output folder, or goes on where an earlier run stopped. */
export async function gradeClass(given: ClassOptions): Promise<GradedClass> {
  const prepared = await readInputs({ ...given, untrusted: true });
  const { options } = prepared;
  const { out, jobs, locale, python, sandbox, openPool = openLocalPool } = options;
  // Seed 1 gives the cases that students have already seen.
  const seed = options.seed ?? prepared.settings?.seed ?? randomInt(2, 2 ** 31);
  const secrets = [...prepared.inputs, out].map((path) => resolve(path));
  const ignore = secrets.filter((path) => !isWithin(options.download, path));

  const download = await openDownload(options.download, {
    ignore,
    languages: languagesOf(prepared.exercise),
  });
  let pool: Pool | undefined;
  let folder: OutputFolder | undefined;
  let leavesNothing = false;
  try {
    // The sandbox can only hide a folder that exists.
    const isNew = !existsSync(out);
    folder = await OutputFolder.open(out);
    checkNothingDropped(readLastRun(folder), options);
    pool = await openPool(prepared.exercise, {
      ...{ seed, jobs, locale, python, sandbox, secrets, untrusted: true },
      triesReference: !options.allowFailingReference,
    });
    if (pool.sandbox === 'none' && sandbox !== 'none') {
      leavesNothing = isNew;
      throw new NoSandboxError();
    }
    return await gradeInto({ ...prepared, seed, download, folder, sandbox: pool.sandbox }, pool);
  } finally {
    await Promise.all([folder?.release(), pool?.close(), download.close()]);
    if (leavesNothing) rmSync(out, { recursive: true });
  }
}

async function gradeInto(run: ClassRun & Inputs, pool: Pool): Promise<GradedClass> {
  const { options, exercise, settings, seed, download, folder } = run;
  const { handins } = download;
  const log = new MarkingLog(options.out);
  const students = listClass(download, run.roster, ownersIn(log.actions));
  const otherExercise = settings?.exercise === exercise.name ? undefined : settings?.exercise;
  const history = readHistory(folder);
  const marks = gatherMarks(
    {
      own: join(options.out, marksPlace),
      named: run.namedMarks,
      otherExercise,
      reviewed: log.actions.length > 0 ? log.path : undefined,
      earlierIds: new Set(history.students.map(({ id }) => id)),
    },
    students,
    exercise.checks,
  );
  const timings = students.map((each) => timingOf(each, marks.byStudent.get(each) ?? noMarks));
  if (run.policy) checkZoneKnown(timings, run.policy);
  const identity = { format: folderFormat, exercise: exercise.name, seed };
  folder.writeState(settingsName, { ...identity, kept: run.toKeep }, { flush: true });
  // Now rather than at the end, so that nothing typed during the run is overwritten.
  if (marks.extended !== undefined) folder.writeMarks(marks.extended);

  const similarity = new SimilarityLayout(folder, handins, exercise);
  const files = new KeptFiles(options.out, handins.length);
  const sources = new Map<Handin, readonly NamedText[]>();
  const outcomes = await gradeHandins(handins, pool, folder, {
    onProgress: options.onProgress,
    onGraded(handin, submission, report) {
      similarity.add(handin, submission, report);
      files.add(handin, submission);
      sources.set(handin, shownSources(submission, entriesOf(report), handins.length));
    },
  });
  similarity.finish();
  const decisions = new Decisions(log.actions);
  const entries = await gradeRivalEntries(outcomes, { files, decisions }, pool, folder);
  const evidence = { students, marks, history, outcomes, entries, unseen: similarity.unseen };
  const findings = { ...evidence, log, sources, files };
  const last = readLastRun(folder);
  const graded = publishRun(run, findings, last);
  if (options.repair === false) return graded;

  const { mended, warnings } = await repairHandins(outcomes, pool, folder, options.onProgress);
  if (mended.size + warnings.length === 0) return graded;
  return publishRun(
    { ...run, warnings: [...run.warnings, ...warnings] },
    { ...findings, outcomes: new Map([...outcomes, ...mended]) },
    last,
  );
}
