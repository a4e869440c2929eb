import type { Reader } from '../../model/message.ts';
import { possibleOf, sumOfPoints } from '../../model/points.ts';
import { markup, type Markup } from '../../reports/html/markup.ts';
import { checksPart } from '../../reports/html/parts/check.ts';
import { noticePart, warningsPart } from '../../reports/html/parts/report.ts';
import { decimal, scorePart } from '../../reports/html/parts/score.ts';
import { counted, isPending, notAGrade } from '../../reports/wording.ts';
import type { StudentResult } from '../results.ts';

/** One student's grade in a class: a result, with what people and the late policy made of it. */
export function gradePart(student: StudentResult, reader: Reader): Markup {
  const from = reader !== 'instructor' ? 'From your instructor' : 'Comment';
  return markup`<div class="result">
    ${scorePart(student.score, student.maxScore, remarksOn(student, reader))}
    ${noticePart(from, student.comment, 'comment')}
    ${noticePart('Note', student.note)}
    ${warningsPart(student.warnings)}
    <h2 class="spoken">Checks</h2>
    ${checksPart(student.checks, [], reader)}
  </div>`;
}

/** The points that a person has yet to give. */
export function pendingPoints({ checks, overridden }: StudentResult): number {
  if (overridden) return 0;
  return sumOfPoints(checks.filter(isPending).map((check) => possibleOf(check) - check.score));
}

export function lateness(minutes: number | null): string {
  if (minutes === null) return 'late';
  const whole = Math.ceil(minutes);
  const units = [
    [Math.floor(whole / 1440), 'day'],
    [Math.floor(whole / 60) % 24, 'hour'],
    [whole % 60, 'minute'],
  ] as const;
  const parts = units.filter(([count]) => count > 0).map(([count, unit]) => counted(count, unit));
  return [...parts, 'late'].join(' ');
}

function remarksOn(student: StudentResult, reader: Reader): string[] {
  const { status, score, rawScore, maxScore, checks, late } = student;
  if (status === 'missing' && score === null) return ['Nothing was handed in.'];
  const passed = checks.filter((check) => check.status === 'passed').length;
  const pending = pendingPoints(student);
  const broke = reader !== 'instructor' ? notAGrade : 'The grader broke, so this is not a grade.';
  const penalty = late?.penalty
    ? `, which costs ${counted(Number(decimal(late.penalty)), 'point')}`
    : '';
  return [
    status === 'error' && score === null && broke,
    rawScore !== null && `${passed} of ${counted(checks.length, 'check')} passed.`,
    student.overridden &&
      `${reader !== 'instructor' ? 'Your instructor' : 'The marks sheet'} set this score.`,
    status === 'needs-review' && 'A person has yet to review this.',
    pending > 0 &&
      `${counted(pending, 'point')} ${pending === 1 ? 'is' : 'are'} still to be marked by hand.`,
    score !== null &&
      rawScore !== null &&
      score !== rawScore &&
      `The checks add up to ${decimal(rawScore)}/${decimal(maxScore)}.`,
    late && `Handed in ${lateness(late.minutes)}${penalty}.`,
  ].filter((remark) => typeof remark === 'string');
}
