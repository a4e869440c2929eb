import { maximumOf } from '../../../model/points.ts';
import { digest } from '../../../system/digest.ts';
import type { Handin } from '../../intake/handin.ts';
import type { Joined } from '../../marking/join.ts';
import type { HandinOutcome } from '../../results.ts';
import type { Student } from '../../roster/class-list.ts';
import { shareWithinGroups } from './assign-marks.ts';
import type { GatheredMarks } from './gather-marks.ts';
import type { History, Judgement, StudentHistory } from './history.ts';
import { checkCell, noMarks, without, type MarkableCheck, type Marks } from './marks.ts';

export interface StandingMarks {
  /** Without those that were given for other work, or out of another maximum. */
  readonly marks: Marks;
  /** What was set aside, and how to settle it. */
  readonly stale?: string;
  readonly setAside: readonly Judgement[];
  /** A digest of today's work, and the code that confirms marks for it. */
  readonly work: string;
  readonly code: string;
  readonly review?: Joined;
}

interface Sources {
  readonly students: readonly Student[];
  readonly marks: GatheredMarks;
  /** The hand-ins whose code the output folder did not hold. It stands in for a missing history. */
  readonly unseen: ReadonlySet<Handin | undefined>;
  readonly outcomeOf: (student: Student) => HandinOutcome | undefined;
  /** The sheet's marks with those of `redink review`, and the code that was confirmed there. */
  readonly review?: (student: Student) => Joined & Pick<Marks, 'confirmed'>;
}

interface Judged extends StandingMarks {
  readonly student: Student;
}

/** Holds each typed mark against what it judged. Also gives the history for the next run. */
export function setAsideStale(
  { students, marks, unseen, outcomeOf, review: reviewOf }: Sources,
  checks: readonly MarkableCheck[],
  before: History,
): { standing: Map<Student, StandingMarks>; history: History } {
  const maxima = new Map(checks.map(({ id, points }) => [checkCell(id), points]));
  maxima.set('override', maximumOf(checks));
  const lastMaxima = new Map(before.maxima);
  // Where a column's title names the maximum, the sheet itself is held to it.
  const watched = new Set(['override', ...[...marks.untitled].map(checkCell)]);
  const byId = new Map(before.students.map((each) => [each.id, each]));
  const byRosterId = new Map(before.students.map((each) => [each.rosterId ?? '', each]));
  byRosterId.delete('');
  const left = new Set(before.students);
  const records: StudentHistory[] = [];
  const all: Judged[] = [];

  for (const student of students) {
    const { id, entry, handin } = student;
    const last = byRosterId.get(entry?.id ?? '') ?? byId.get(id) ?? byId.get(handin?.id ?? '');
    if (last) left.delete(last);
    const typed = marks.byStudent.get(student) ?? noMarks;
    const [review, outcome] = [reviewOf?.(student), outcomeOf(student)];
    const work = workOf(student, outcome) ?? last?.work ?? '';
    const seen = last?.work ?? (last && unseen.has(handin) ? 'other' : work);
    const code = `ok-${digest(JSON.stringify([work, [...maxima]])).slice(0, 5)}`;
    const judgements = new Map(last?.judgements.map((each) => [each.cell, each]));
    const isConfirmed = typed.confirmed === code || review?.confirmed === code;
    const hasChanged = (given: Judgement, outOf: number | undefined): boolean =>
      given.work !== work || (given.value !== 0 && given.outOf !== outOf);
    const inSheet = cellsOf(typed).flatMap(([cell, value]) => {
      const now = { cell, value, work, outOf: maxima.get(cell) };
      const known = judgements.get(cell);
      // A new mark was typed while looking at the last run, not at this one.
      const fresh = { ...now, work: seen, outOf: lastMaxima.get(cell) ?? now.outOf };
      const judged = isConfirmed ? now : known?.value === value ? known : fresh;
      const given = watched.has(cell) ? judged : { ...judged, outOf: now.outOf };
      judgements.set(cell, given);
      return hasChanged(given, now.outOf) && !review?.covered.has(cell) ? [given] : [];
    });
    // A mark that was given in a folder without a history does not know its work.
    const first = last && last.work === undefined ? seen : last?.first;
    // An adjustment makes up for what the checks gave then.
    const automatic = outcome && 'report' in outcome ? outcome.report.score : undefined;
    const inReview = (typed.confirmed === code ? [] : (review?.stamps ?? []))
      .map((stamp) => ({ ...stamp, work: stamp.work || (first ?? '') }))
      .filter((each) => hasChanged(each, isAdjustment(each) ? automatic : maxima.get(each.cell)));
    const setAside = [...inSheet, ...inReview];
    records.push({ id, rosterId: entry?.id, work, first, judgements: [...judgements.values()] });
    all.push({
      ...{ student, setAside, work, code, review },
      marks: without(new Set(setAside.map(({ cell }) => cell)), review?.marks ?? typed),
      stale: joined(describe(setAside, work, code), ...(review?.conflicts ?? []).map(inConflict)),
    });
  }
  return {
    standing: share(all),
    history: { maxima: [...maxima], students: [...left, ...records] },
  };
}

/** A group shares only the marks that stand, and waits for those that may yet be confirmed. */
function share(all: readonly Judged[]): Map<Student, StandingMarks> {
  const students = all.map(({ student }) => student);
  const shared = shareWithinGroups(
    new Map(all.map((each) => [each.student, each.marks])),
    students,
  );
  const unsettled = all.filter(({ student, stale }) => student.handin && stale);
  return new Map(
    all.map(({ student, stale, ...rest }) => {
      const marks = shared.get(student) ?? noMarks;
      const settled = new Set(['override', ...cellsOf(marks).map(([cell]) => cell)]);
      const awaited = unsettled.find(
        (each) =>
          each.student.handin === student.handin &&
          each.setAside.some(({ cell }) => !settled.has(cell)),
      );
      const waiting =
        awaited &&
        `Marks of ${awaited.student.name}, who is in this group, are set aside. Settle those first.`;
      return [student, { ...rest, marks, stale: stale ?? waiting }];
    }),
  );
}

/** Undefined where a fault of ours hides what was handed in. */
function workOf({ handin, entry }: Student, outcome?: HandinOutcome): string | undefined {
  if (!outcome) return 'nothing';
  if ('broken' in outcome) return undefined;
  if ('refused' in outcome) return digest(JSON.stringify([outcome.refused, handin?.submittedAt]));
  return entry?.draft ? `draft ${outcome.work}` : outcome.work;
}

/** The cells that are about the work. An extension and a comment are about the student. */
function cellsOf({ points, override, submitted }: Marks): [string, number | string][] {
  const cells = new Map<string, number | string>();
  for (const [id, value] of points) cells.set(checkCell(id), value);
  if (override !== undefined) cells.set('override', override);
  if (submitted !== undefined) cells.set('submitted', submitted);
  return [...cells];
}

function isAdjustment({ cell }: Judgement): boolean {
  return cell.startsWith('adjustment:');
}

function inConflict({ kind, key, why }: Joined['conflicts'][number]): string {
  return `The mark for ${kind === 'check' ? key : kind} does not count, as ${why}. Settle it in redink review.`;
}

function joined(...texts: readonly (string | undefined)[]): string | undefined {
  return texts.filter(Boolean).join(' ') || undefined;
}

function describe(stale: readonly Judgement[], work: string, code: string): string | undefined {
  if (stale.length === 0) return undefined;
  const basis = stale.every(isAdjustment) ? 'score of the checks' : 'maximum';
  const what = stale.every((each) => each.work === work) ? basis : 'hand-in';
  const label = (cell: string): string =>
    cell.replace(/^line:.*/, 'comment at').replace(/^check:|(?<=^adjustment):.*/, '');
  const cells = stale.map(({ cell, value }) => `${label(cell)} ${value}`).join(', ');
  const fix = `Change or clear that, or keep it with ${code} in a column "confirmed".`;
  return `The ${what} has changed since this was typed: ${cells}. ${fix}`;
}
