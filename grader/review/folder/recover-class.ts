// Works a class out from the output files, where the last run kept none.
import { join } from 'node:path';
import * as v from 'valibot';
import type { Handin } from '../../classroom/intake/handin.ts';
import type { OutputFolder } from '../../classroom/output/folder.ts';
import type { KeptHandin } from '../../classroom/output/kept-class.ts';
import { KeptFiles } from '../../classroom/output/kept-files.ts';
import { marksPlace, places } from '../../classroom/output/places.ts';
import { lastStoredResult } from '../../classroom/output/store.ts';
import { unpackSources, type PackedSources } from '../../classroom/report/data.ts';
import type { ClassResults, HandinOutcome, StudentResult } from '../../classroom/results.ts';
import type { ClassCheck } from '../../classroom/scoring/class-exercise.ts';
import { marksInput, readLastRun } from '../../classroom/scoring/last-run.ts';
import type { Lateness } from '../../classroom/scoring/late/lateness.ts';
import { readHistory } from '../../classroom/scoring/marks/history.ts';
import { noMarks, type Marks } from '../../classroom/scoring/marks/marks.ts';
import { toCsv } from '../../classroom/sheets/write-sheet.ts';
import { isManual } from '../../model/check.ts';
import { InputError } from '../../model/errors.ts';
import { possibleOf } from '../../model/points.ts';
import type { CheckResult, Report } from '../../model/results.ts';
import { digest } from '../../system/digest.ts';
import { parseIfWhole, readIfPresent } from '../../system/files.ts';
import { groupBy } from '../../text/group-by.ts';
import type { OlderStudent, ReviewedClass } from './older-class.ts';
import { openClass } from './open-class.ts';

const resultsSchema = v.object({
  schema: v.literal(1),
  warnings: v.array(v.string()),
  students: v.array(v.object({ id: v.string(), checks: v.array(v.object({ id: v.string() })) })),
});

export function recoverClass(folder: OutputFolder): ReviewedClass {
  const results = readResults(folder.path);
  const { students, seed, sandbox, unassigned, due, changes = [] } = results;
  const sources = readSources(folder.path);
  const history = new Map(readHistory(folder).students.map(({ id, work }) => [id, work]));
  const present = students.filter(({ status }) => status !== 'missing');
  const teams = groupBy(present, ({ id, group }) => JSON.stringify(group ? [group] : id));
  const files = new KeptFiles(folder.path, teams.length);
  const handins = teams.map(([first]): KeptHandin => {
    const handin = { id: first.group ?? first.id, name: first.group ?? first.name } as Handin;
    const texts = unpackSources(sources, students.indexOf(first));
    files.add(handin, {
      files: texts.map(({ name, text }) => ({ path: name, bytes: Buffer.from(text) })),
    });
    const work = history.get(first.id)?.replace(/^draft /, '') ?? '';
    return {
      ...{ ...handin, submittedAt: first.submittedAt, entries: [] },
      outcome: outcomeOf(first, results, work, lastStoredResult(folder, handin.id)),
      files: files.byHandin.get(handin) ?? [],
    };
  });
  const teamOf = new Map(teams.flatMap((team, at) => team.map((each) => [each, at])));
  const { inputs } = readLastRun(folder);
  const isAboutOne = (text: string): boolean =>
    students.some(({ id }) => text.startsWith(`${id}: `));
  const kept = {
    ...{ seed, sandbox, unassigned, handins, platform: 'folder' as const },
    exercise: { name: results.exercise, title: results.title, checks: checksOf(results) },
    // The others are worked out anew.
    warnings: results.warnings.filter((text) => !text.includes(marksPlace) && !isAboutOne(text)),
    news: { inputs, changes, warnings: [] },
    older: { due, students: students.map((each) => olderOf(each, results, teamOf.get(each))) },
  };

  const { evidence, problem } = openClass(folder.path, kept, undefined, new Map());
  if (problem) throw problem;
  const typed = [...evidence.marks.byStudent.values()];
  const withTimes = kept.older.students.map((each, at) => ({
    ...each,
    extension: typed[at]?.extension,
  }));
  return {
    ...kept,
    older: { due, students: withTimes },
    namedMarks: inputs.includes(marksInput)
      ? { file: 'the second marks sheet', text: otherMarks(students, typed, kept.exercise.checks) }
      : undefined,
  };
}

function readResults(out: string): ClassResults {
  const file = join(out, places.results);
  const results = parseIfWhole(readIfPresent(file)?.toString());
  if (v.is(resultsSchema, results)) return results as unknown as ClassResults;
  throw new InputError('This file is missing or damaged. Run redink grade to its end.', { file });
}

function readSources(out: string): PackedSources {
  const page = readIfPresent(join(out, places.report))?.toString() ?? '';
  const packed = parseIfWhole(/id="source-data">([^<]*)</.exec(page)?.[1]);
  const files = v.array(v.array(v.tuple([v.string(), v.number()])));
  const isWhole = v.is(v.object({ texts: v.array(v.string()), files }), packed);
  return isWhole ? packed : { texts: [], files: [] };
}

/** From the student who has most, with the titles of the exercise's own locale where possible. */
function checksOf({ students, exercise }: ClassResults): ClassCheck[] {
  const rank = ({ checks, locale = 'en' }: StudentResult): number =>
    2 * checks.length + Number(locale === 'en');
  const [{ checks = [] } = {}] = students.toSorted((one, other) => rank(other) - rank(one));
  if (checks.length === 0)
    throw new InputError(`Nobody's work on ${exercise} was graded. Run redink grade again.`);
  return checks.map((check) => {
    const { id, title, kind, hidden, extra } = check;
    return { id, title, kind, hidden, points: possibleOf(check), extra: extra !== undefined };
  });
}

function isMarked(check: CheckResult): boolean {
  if (isManual(check)) return check.status === 'passed' || check.status === 'failed';
  return check.note === 'A person gave these points.';
}

function outcomeOf(
  student: StudentResult,
  { exercise, title, seed, sandbox }: ClassResults,
  work: string,
  stored: Report | undefined,
): HandinOutcome {
  const { status, checks, note, language = null, locale = 'en', maxScore, warnings } = student;
  if (status === 'error') return { broken: note ?? 'The grader broke.' };
  if (checks.length === 0) return { refused: note ?? 'Nothing could be graded.' };
  const fits = stored?.checks.every((own) =>
    checks.some((each) => each.id === own.id && (isMarked(each) || each.score === own.score)),
  );
  const unmarked = checks.map((check): CheckResult =>
    isManual(check) ? { ...check, status: 'needs-review', score: 0 } : check,
  );
  const report: Report = (fits && stored) || {
    ...{ schema: 1, exercise, title, seed, sandbox, language, locale, maxScore, warnings },
    ...{ entry: null, unchecked: [], checks: unmarked, score: student.rawScore ?? 0 },
    status: status === 'missing' ? 'needs-review' : status,
    note: status === 'needs-review' ? note : undefined,
  };
  return { report, work, key: digest(JSON.stringify(report)), reused: true };
}

function olderOf(
  student: StudentResult,
  { warnings }: ClassResults,
  handin?: number,
): OlderStudent {
  const { id, name, email, group, rosterId, submittedAt, note = '' } = student;
  const unmatched = warnings
    .flatMap((text) => (text.startsWith(`${id}: `) ? text.slice(id.length + 2) : []))
    .find((why) => note.endsWith(why));
  const [, draft] = /In Moodle this work is "(.+?)", so/.exec(note) ?? [];
  const row = { line: 0, cells: [] };
  const entry =
    rosterId === undefined
      ? undefined
      : { id: rosterId, name, email, draft, row, aliases: [rosterId, ...(email ? [email] : [])] };
  return {
    id,
    name,
    email,
    group,
    handin,
    entry,
    unmatched,
    submittedAt,
    lateness: lateOf(student),
    drained:
      student.late && student.late.penalty === student.rawScore
        ? student.checks.map(({ id, score }) => [id, score] as const)
        : undefined,
  };
}

/** A penalty does not show where an override lifted it. */
function lateOf({ late, overridden, note = '' }: StudentResult): Lateness | undefined {
  if (!late) return undefined;
  const isUnknown = overridden || note.includes('does not say how late');
  return { minutes: late.minutes, cost: isUnknown ? null : late.penalty };
}

/** The marks that the results have and the folder's own sheet lacks. */
function otherMarks(
  students: readonly StudentResult[],
  typed: readonly Marks[],
  checks: readonly ClassCheck[],
): string {
  const rows = students.map((student, at) => {
    const own = typed[at] ?? noMarks;
    const unlike = <Value>(value: Value, other: unknown): Value | undefined =>
      value === other ? undefined : value;
    const points = checks.map(({ id }) => {
      const check = student.checks.find((each) => each.id === id && isMarked(each));
      return unlike(check?.score, own.points.get(id));
    });
    const override = unlike(student.overridden ? student.score : undefined, own.override);
    return [student.id, student.name, override, unlike(student.comment, own.comment), ...points];
  });
  return toCsv([['id', 'name', 'override', 'comment', ...checks.map(({ id }) => id)], ...rows]);
}
