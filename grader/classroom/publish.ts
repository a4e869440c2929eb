import { join } from 'node:path';
import { asNotes, noteIn } from '../model/message.ts';
import type { NamedText } from '../model/results.ts';
import type { GradedClass } from './class-options.ts';
import { gradesCsv } from './gradebook/grades-csv.ts';
import { importFile, type ImportPlan } from './gradebook/import-file.ts';
import type { Download, Handin } from './intake/handin.ts';
import { Decisions, finderFor } from './marking/decisions.ts';
import type { MarkingLog } from './marking/log.ts';
import { writeFeedback } from './output/feedback.ts';
import { OutputFolder } from './output/folder.ts';
import { writeMoodleFeedback } from './output/moodle-feedback.ts';
import { marksPlace, places } from './output/places.ts';
import { renderClassPage } from './report/class-page.ts';
import { groupFailures } from './report/groups.ts';
import type { ClassResults, StudentResult } from './results.ts';
import { aliasesOf } from './roster/class-list.ts';
import type { Roster } from './roster/roster.ts';
import { matchWarnings } from './roster/warnings.ts';
import { writeLastRun, type News } from './scoring/last-run.ts';
import { earlierDeadlines, timeWarnings } from './scoring/late/warnings.ts';
import { writeHistory } from './scoring/marks/history.ts';
import { type Marks } from './scoring/marks/marks.ts';
import { scoreClass, type Evidence, type ScoredStudent } from './scoring/score-class.ts';
import type { ScoringRules } from './scoring/score.ts';

/** How a class is scored, and where its grades go. */
export interface Rules extends ScoringRules {
  readonly roster?: Roster;
  readonly importPlan?: ImportPlan;
  /** The deadline in words, where only `knownLateness` is left of the policy. */
  readonly due?: string;
  readonly warnings: readonly string[];
}

export interface ClassRun extends Rules {
  readonly seed: number;
  /** The one that the results came from. */
  readonly sandbox: string;
  readonly download: Download;
  readonly folder: OutputFolder;
}

export interface Findings extends Evidence {
  readonly log: MarkingLog;
  readonly sources: ReadonlyMap<Handin, readonly NamedText[]>;
}

/** Scores the class from its results and marks, and writes the output files. It runs no code. */
export function publish(
  run: ClassRun,
  findings: Findings,
  newsOf: (students: readonly StudentResult[]) => News,
): Omit<GradedClass, 'kept'> & { readonly news: News } {
  const { exercise, folder, download, policy, importPlan } = run;
  const decisions = new Decisions(findings.log.refresh().actions, finderFor(findings.students));
  const { rows: scored, history } = scoreClass(run, findings, decisions);
  const rows = scored.map((row) => ({ ...row, entry: row.student.entry }));
  // Doubts about the roster name classmates, so they stay out of the feedback, as do void marks.
  const students = rows.map(({ student, result, stale }) => ({
    ...result,
    ...asNotes(result.overridden ? '' : stale, noteIn(result), student.unmatched),
  }));
  const unmatched = findings.students.filter((each) => each.handin && each.unmatched);
  const gradebook = importPlan && importFile(importPlan, rows, run.maxScore);
  const news = newsOf(students);

  const results: ClassResults = {
    schema: 1,
    exercise: exercise.name,
    title: exercise.title,
    seed: run.seed,
    sandbox: run.sandbox,
    reused: rows.filter(({ graded }) => graded?.reused).length,
    due: policy?.description ?? run.due,
    warnings: [
      ...news.warnings,
      ...findings.log.warnings,
      ...run.warnings,
      ...matchWarnings(findings.students, download.platform, run.roster),
      ...findings.marks.warnings,
      ...decisions.gone.map(
        (id) => `Nobody in this class is "${id}", so their marks from redink review are not used.`,
      ),
      ...rows.flatMap(reviewWarnings),
      ...rows.flatMap(({ result, marks }) => unusedPoints(result, marks)),
      ...(policy ? timeWarnings(students, policy, download.platform) : []),
      ...(policy ? earlierDeadlines(findings.students, policy) : []),
      ...(gradebook?.warnings ?? []),
      ...unmatched.map(({ id, unmatched: why }) => `${id}: ${why}`),
    ],
    unassigned: download.unassigned,
    changes: news.changes,
    students,
    groups: groupFailures(students),
  };

  const checkIds = exercise.checks.map(({ id }) => id);
  const sources = findings.students.map(
    ({ id, handin }) => [id, (handin && findings.sources.get(handin)) ?? []] as const,
  );
  const aliases = findings.students.map((each) => [each.id, aliasesOf(each)] as const);
  const pages = writeFeedback(folder, results, rows);
  const zipped = writeMoodleFeedback(folder, pages, results);
  if (gradebook) folder.write(gradebook.place, gradebook.text);
  folder.write(places.grades, gradesCsv(students, checkIds));
  folder.write(places.report, renderClassPage(results, new Map(sources), new Map(aliases)));
  folder.write(places.results, `${JSON.stringify(results, null, 2)}\n`);
  folder.removeStale();
  writeLastRun(folder, news.inputs, students);
  // A history that does not know the work would claim that it has changed.
  if (rows.every(({ graded }) => graded?.work !== '')) writeHistory(folder, history);

  const path = (place: string): string => join(folder.path, place);
  return {
    results,
    unmatched: unmatched.map(({ id }) => id),
    setAside: folder.setAside,
    news,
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

function reviewWarnings({ student: { id }, review, result, stale }: ScoredStudent): string[] {
  const replaced = (review?.replaced ?? []).map(
    ({ kind, key }) =>
      `${id}: A mark from redink review replaces ${key || kind} in the marks sheet.`,
  );
  // Without an override, the student's note says so.
  return result.overridden && review?.conflicts.length
    ? [...replaced, `${id}: ${stale}`]
    : replaced;
}

function unusedPoints({ id, score, status }: StudentResult, { points }: Marks): string[] {
  if (score !== null || status === 'error' || points.size === 0) return [];
  return [
    `${id}: Nothing was graded, so the points in the marks sheet give no score. An override does.`,
  ];
}
