import { unscored } from '../../checks/report.ts';
import { isManual } from '../../model/check.ts';
import { asNote, asNotes, noteIn, say, type Remark } from '../../model/message.ts';
import { isLoss, possibleOf, roundPoints, scoreOf } from '../../model/points.ts';
import type { CheckResult, Report } from '../../model/results.ts';
import type { HandinOutcome, StudentResult } from '../results.ts';
import type { Student } from '../roster/class-list.ts';
import { adjusted, remarksIn } from './adjustments.ts';
import type { ClassCheck, ClassExercise } from './class-exercise.ts';
import { latenessOf, timingOf, type Lateness } from './late/lateness.ts';
import type { LatePolicy } from './late/policy.ts';
import type { Marks } from './marks/marks.ts';
import type { StandingMarks } from './marks/stale.ts';

export interface ScoringRules {
  readonly exercise: ClassExercise;
  readonly maxScore: number;
  readonly policy?: LatePolicy;
  /** Stands in for the policy, where an output folder has not kept that. */
  readonly knownLateness?: (student: Student, marks: Marks) => Lateness | undefined;
}

/** Joins what the checks found, what a person decided and the late policy into one grade. */
export function scoreStudent(
  student: Student,
  outcome: HandinOutcome | undefined,
  { marks, stale }: Pick<StandingMarks, 'marks' | 'stale'>,
  { exercise, maxScore, policy, knownLateness }: ScoringRules,
): StudentResult {
  const { id, name, email, group, handin, entry } = student;
  const { override, comment } = marks;
  const report = outcome && 'report' in outcome ? outcome.report : undefined;
  const { rawScore, checks, ...work } = workOf(outcome, marks, exercise.checks);
  const timing = timingOf(student, marks);
  const draft = handin && marks.submitted === undefined ? entry?.draft : undefined;
  const status = (draft ?? stale) && work.status !== 'error' ? 'needs-review' : work.status;
  const lateness = policy ? latenessOf(timing, policy) : knownLateness?.(student, marks);
  const earned = rawScore === null ? null : adjusted(checks, marks);

  const overridden = override !== undefined;
  const penalty = overridden ? 0 : roundPoints(Math.min(lateness?.cost ?? 0, earned ?? 0));
  const score = override ?? (earned === null ? null : roundPoints(earned - penalty));
  const undecided = !overridden && lateness?.cost === null;
  const open = undecided || status === 'needs-review' || checks.some(needsReview);
  const reviewed = score !== null && score >= maxScore ? 'passed' : 'failed';
  return {
    id,
    name,
    status: overridden && status === 'needs-review' ? reviewed : status,
    score,
    rawScore,
    maxScore,
    final: overridden || (score !== null && !open),
    overridden: overridden || undefined,
    rosterId: entry?.id,
    email,
    group,
    language: report?.language ?? undefined,
    locale: report?.language ? report.locale : undefined,
    submittedAt: timing.submittedAt,
    late: lateness && { minutes: lateness.minutes, penalty },
    comment,
    ...remarksIn(marks, checks),
    adjustment: overridden ? undefined : roundPoints((earned ?? 0) - (rawScore ?? 0)) || undefined,
    ...asNotes(
      work.note,
      draft && !overridden && say('grade.draft', { status: draft }),
      undecided && say(policy ? 'late.unknown' : 'marking.late-open'),
      !!stale && !overridden && say('grade.not-final'),
    ),
    warnings: report?.warnings ?? [],
    warningsFrom: report?.warningsFrom,
    checks,
  };
}

type Work = Pick<StudentResult, 'status' | 'rawScore' | 'checks'> & { note?: Remark };

/** What a hand-in is worth, with a person's points for its checks filled in. */
function workOf(
  outcome: HandinOutcome | undefined,
  marks: Marks,
  all: readonly ClassCheck[],
): Work {
  const nothing = { rawScore: null, checks: [] };
  if (!outcome) return { ...nothing, status: 'missing' };
  if ('refused' in outcome)
    return { ...nothing, status: 'needs-review', note: outcome.refusedFrom ?? outcome.refused };
  if ('broken' in outcome) return { ...nothing, status: 'error', note: outcome.broken };
  const { report } = outcome;
  const checks = [...report.checks, ...notRun(report, all)].map((check) =>
    marked(check, marks.points.get(check.id)),
  );
  const status = statusOf(report, checks);
  const gradable = status !== 'error' && report.language !== null;
  const sum = scoreOf(checks);
  const open = status === 'error' || status === 'needs-review';
  const cause = checks.find((check) => open && isAutomatic(check) && check.status === status);
  // The student reads this note too.
  const why =
    cause &&
    say('note.about', {
      title: cause.title,
      note: (!cause.hidden && noteIn(cause)) || say('grade.no-verdict'),
    });
  return { status, checks, rawScore: gradable ? sum : null, note: noteIn(report) ?? why };
}

/** The class has one maximum, so points that could not be checked wait for a person. */
function notRun({ unchecked }: Report, all: readonly ClassCheck[]): CheckResult[] {
  return all
    .filter(({ id }) => unchecked.some((each) => each.id === id))
    .map((check) => unscored(check, 'needs-review', say('note.not-run')));
}

function marked(check: CheckResult, points: number | undefined): CheckResult {
  if (points === undefined) return check;
  const passed = points === possibleOf(check);
  return {
    ...check,
    status: passed ? 'passed' : 'failed',
    score: points,
    failures: passed ? [] : check.failures,
    ...(isManual(check) ? { note: undefined, noteFrom: undefined } : asNote(say('note.marked'))),
  };
}

function statusOf(report: Report, checks: readonly CheckResult[]): Report['status'] {
  if (report.status === 'error' || report.language === null) return report.status;
  // The doubt is about the whole, such as which file to grade, and no check's points settle that.
  if (report.status === 'needs-review' && report.note !== undefined) return report.status;
  const automatic = checks.filter(isAutomatic);
  if (automatic.some(needsReview)) return 'needs-review';
  if (automatic.every((check) => report.checks.includes(check))) return report.status;
  return automatic.some(isLoss) ? 'failed' : 'passed';
}

function isAutomatic(check: CheckResult): boolean {
  return !isManual(check);
}

function needsReview({ status }: CheckResult): boolean {
  return status === 'needs-review';
}
