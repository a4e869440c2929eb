import { join } from 'node:path';
import { asNotes, noteIn } from '../model/message.ts';
import type { NamedText } from '../model/results.ts';
import type { GradedClass, SettledOptions } from './class-options.ts';
import { gradesCsv } from './gradebook/grades-csv.ts';
import { importFile, type ImportPlan } from './gradebook/import-file.ts';
import type { Download, Handin } from './intake/handin.ts';
import { writeFeedback } from './output/feedback.ts';
import { OutputFolder } from './output/folder.ts';
import { writeMoodleFeedback } from './output/moodle-feedback.ts';
import { marksPlace, places } from './output/places.ts';
import { renderClassPage } from './report/class-page.ts';
import { groupFailures } from './report/groups.ts';
import type { ClassResults, HandinOutcome, StudentResult } from './results.ts';
import type { Student } from './roster/class-list.ts';
import type { Roster } from './roster/roster.ts';
import { matchWarnings } from './roster/warnings.ts';
import {
  changesSince,
  goneWarnings,
  optionalInputs,
  readLastRun,
  writeLastRun,
} from './scoring/last-run.ts';
import { earlierDeadlines, timeWarnings } from './scoring/late/warnings.ts';
import type { GatheredMarks } from './scoring/marks/gather-marks.ts';
import { writeHistory, type History } from './scoring/marks/history.ts';
import { type Marks } from './scoring/marks/marks.ts';
import { setAsideStale } from './scoring/marks/stale.ts';
import { scoreStudent, type ScoringRules } from './scoring/score.ts';

/** How a class is scored, and where its grades go. */
export interface Rules extends ScoringRules {
  readonly roster?: Roster;
  readonly importPlan?: ImportPlan;
  readonly warnings: readonly string[];
}

export interface ClassRun extends Rules {
  readonly options: SettledOptions;
  /** The settings that only the output folder gave, as flags. */
  readonly kept: readonly string[];
  readonly seed: number;
  /** The one that the results came from. */
  readonly sandbox: string;
  readonly download: Download;
  readonly folder: OutputFolder;
}

interface Findings {
  readonly students: readonly Student[];
  readonly marks: GatheredMarks;
  readonly history: History;
  readonly unseen: ReadonlySet<Handin>;
  readonly outcomes: ReadonlyMap<Handin, HandinOutcome>;
  readonly sources: ReadonlyMap<Handin, readonly NamedText[]>;
}

/** Scores the class from its results and marks, and writes the output files. It runs no code. */
export function publish(run: ClassRun, findings: Findings): GradedClass {
  const { exercise, folder, download, policy, importPlan } = run;
  const outcomeOf = ({ handin }: Student): HandinOutcome | undefined =>
    handin && findings.outcomes.get(handin);
  const { standing, history } = setAsideStale(
    { ...findings, outcomeOf },
    exercise.checks,
    findings.history,
  );
  const rows = [...standing].map(([student, given]) => {
    const outcome = outcomeOf(student);
    const graded = outcome && 'report' in outcome ? outcome : undefined;
    const result = scoreStudent(student, outcome, given, run);
    return { ...given, student, graded, result, entry: student.entry };
  });
  // Doubts about the roster name classmates, so they stay out of the feedback, as do void marks.
  const students = rows.map(({ student, result, stale }) => ({
    ...result,
    ...asNotes(result.overridden ? '' : stale, noteIn(result), student.unmatched),
  }));
  const unmatched = findings.students.filter((each) => each.handin && each.unmatched);
  const gradebook = importPlan && importFile(importPlan, rows, run.maxScore);
  const last = readLastRun(folder);
  const inputs = optionalInputs(run.options);

  const results: ClassResults = {
    schema: 1,
    exercise: exercise.name,
    title: exercise.title,
    seed: run.seed,
    sandbox: run.sandbox,
    reused: rows.filter(({ graded }) => graded?.reused).length,
    due: policy?.description,
    warnings: [
      ...last.inputs
        .filter((input) => !inputs.includes(input))
        .map((input) => `The last run had ${input}, and this one has none.`),
      ...goneWarnings(last, students),
      ...run.warnings,
      ...matchWarnings(findings.students, download.platform, run.roster),
      ...findings.marks.warnings,
      ...rows.flatMap(({ result, marks }) => unusedPoints(result, marks)),
      ...(policy ? timeWarnings(students, policy, download.platform) : []),
      ...(policy ? earlierDeadlines(findings.students, policy) : []),
      ...(gradebook?.warnings ?? []),
      ...unmatched.map(({ id, unmatched: why }) => `${id}: ${why}`),
    ],
    unassigned: download.unassigned,
    changes: changesSince(last, students),
    students,
    groups: groupFailures(students),
  };

  const checkIds = exercise.checks.map(({ id }) => id);
  const sources = findings.students.map(
    ({ id, handin }) => [id, (handin && findings.sources.get(handin)) ?? []] as const,
  );
  const pages = writeFeedback(folder, results, rows);
  const zipped = writeMoodleFeedback(folder, pages, results);
  if (gradebook) folder.write(gradebook.place, gradebook.text);
  folder.write(places.grades, gradesCsv(students, checkIds));
  folder.write(places.report, renderClassPage(results, new Map(sources)));
  folder.write(places.results, `${JSON.stringify(results, null, 2)}\n`);
  folder.removeStale();
  writeLastRun(folder, inputs, students);
  writeHistory(folder, history);

  const path = (place: string): string => join(folder.path, place);
  return {
    results,
    unmatched: unmatched.map(({ id }) => id),
    setAside: folder.setAside,
    kept: run.kept,
    files: {
      report: path(places.report),
      grades: path(places.grades),
      marks: path(marksPlace),
      feedback: pages.length > 0 ? path(places.feedback) : undefined,
      moodleFeedback: zipped ? path(places.moodleFeedback) : undefined,
      gradebook: gradebook && {
        path: path(gradebook.place),
        platform: gradebook.platform,
        title: gradebook.title,
        count: gradebook.count,
      },
    },
  };
}

function unusedPoints({ id, score, status }: StudentResult, { points }: Marks): string[] {
  if (score !== null || status === 'error' || points.size === 0) return [];
  return [
    `${id}: Nothing was graded, so the points in the marks sheet give no score. An override does.`,
  ];
}
