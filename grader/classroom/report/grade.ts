import { say, tell, type Reader } from '../../model/message.ts';
import { possibleOf, sumOfPoints } from '../../model/points.ts';
import type { CheckResult } from '../../model/results.ts';
import { markup, type Markup } from '../../reports/html/markup.ts';
import { checksPart } from '../../reports/html/parts/check.ts';
import { repairsPart } from '../../reports/html/parts/repair.ts';
import { noticePart, remarksPart } from '../../reports/html/parts/report.ts';
import { scorePart } from '../../reports/html/parts/score.ts';
import { shownChecks, verdictIn } from '../../reports/verdicts.ts';
import { isPending } from '../../reports/wording.ts';
import type { StudentResult } from '../results.ts';
import { markedPart } from './marked.ts';

/** One student's grade in a class: a result, with what people and the late policy made of it. */
export function gradePart(
  student: StudentResult,
  reader: Reader,
  readerOf?: (check: CheckResult) => Reader,
): Markup {
  const from = reader === 'instructor' ? 'Comment' : tell(reader, 'grade.from-instructor');
  return markup`<div class="result">
    ${scorePart(student.score, student.maxScore, remarksOn(student, reader), reader)}
    ${noticePart(from, student.comment, 'comment')}
    ${remarksPart(student, reader)}${repairsPart(student, reader)}
    ${markedPart(student, reader)}
    <h2 class="${student.items || student.lineComments ? 'part' : 'spoken'}">${tell(reader, 'report.checks')}</h2>
    ${checksPart(shownChecks(student), [], reader, readerOf)}
  </div>`;
}

/** The points that a person has yet to give. */
export function pendingPoints({ checks, overridden }: StudentResult): number {
  if (overridden) return 0;
  return sumOfPoints(checks.filter(isPending).map((check) => possibleOf(check) - check.score));
}

/** Leaves out the checks that are neither passed nor failed, such as 1.5 of 2 manual points. */
export function tallyOf(student: StudentResult): { passed: number; count: number } {
  const counted = shownChecks(student).filter(
    (check) => !isPending(check) && !check.unscored && verdictIn(check) !== 'partial',
  );
  return {
    passed: counted.filter(({ status }) => status === 'passed').length,
    count: counted.length,
  };
}

export function lateness(minutes: number | null, reader: Reader = 'instructor'): string {
  const whole = Math.ceil(minutes ?? 0);
  const units = [
    [Math.floor(whole / 1440), 'days'],
    [Math.floor(whole / 60) % 24, 'hours'],
    [whole % 60, 'minutes'],
  ] as const;
  const time = units
    .filter(([count]) => count > 0)
    .map(([count, unit]) => tell(reader, `late.${unit}`, { count }))
    .join(' ');
  return time ? tell(reader, 'late.by', { time }) : tell(reader, 'late.late');
}

function remarksOn(student: StudentResult, reader: Reader): string[] {
  const { status, score, rawScore, maxScore, late } = student;
  if (status === 'missing' && score === null) return [tell(reader, 'grade.missing')];
  const tally = tallyOf(student);
  const pending = pendingPoints(student);
  const [broke, overridden] =
    reader === 'instructor'
      ? ['The grader broke, so this is not a grade.', 'A person set this score.']
      : [tell(reader, 'score.broke'), tell(reader, 'grade.set')];
  return [
    status === 'error' && score === null && broke,
    rawScore !== null && tally.count > 0 && tell(reader, 'grade.passed', tally),
    student.overridden && overridden,
    status === 'needs-review' && tell(reader, 'grade.in-review'),
    pending > 0 && tell(reader, 'points.pending', { points: pending }),
    score !== null &&
      rawScore !== null &&
      score !== rawScore &&
      tell(reader, 'grade.sum', { score: rawScore, maxScore }),
    late && handedIn(late, reader),
  ].filter((remark) => typeof remark === 'string');
}

function handedIn(
  { minutes, penalty }: NonNullable<StudentResult['late']>,
  reader: Reader,
): string {
  const late = lateness(minutes, reader);
  if (!penalty) return tell(reader, 'late.handed-in', { late });
  return tell(reader, 'late.costs', { late, points: say('score.points', { points: penalty }) });
}
