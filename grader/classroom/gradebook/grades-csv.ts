import { roundPoints } from '../../model/points.ts';
import type { CheckResult } from '../../model/results.ts';
import { isPending } from '../../reports/wording.ts';
import type { StudentResult } from '../results.ts';
import { byteOrderMark, toCsv, type Cell } from '../sheets/write-sheet.ts';

const columns: Readonly<Record<string, (student: StudentResult) => Cell>> = {
  id: ({ id }) => id,
  name: ({ name }) => name,
  status: ({ status }) => status,
  score: ({ score }) => score,
  max_score: ({ maxScore }) => maxScore,
  final: ({ final }) => (final ? 'yes' : 'no'),
  raw_score: ({ rawScore }) => rawScore,
  submitted_at: ({ submittedAt }) => submittedAt,
  late_minutes: ({ late }) => late && (late.minutes ?? 'unknown'),
  late_penalty: ({ late }) => late?.penalty,
  roster_id: ({ rosterId }) => rosterId,
  email: ({ email }) => email,
  group: ({ group }) => group,
  comment: ({ comment }) => comment,
  note: ({ note }) => note,
};

/** One row for each student, and a column for each check. No grade is an empty cell. */
export function gradesCsv(students: readonly StudentResult[], checkIds: readonly string[]): string {
  const isAdjusted = students.some(({ adjustment }) => adjustment !== undefined);
  const header = [
    ...Object.keys(columns),
    ...checkIds.map((id) => `check:${id}`),
    ...(isAdjusted ? ['adjustment'] : []),
  ];
  const rows = students.map((student) => [
    ...Object.values(columns).map((cell) => cell(student)),
    ...checkIds.map((id) =>
      student.rawScore === null ? null : pointsOf(student.checks.find((each) => each.id === id)),
    ),
    ...(isAdjusted ? [student.adjustment] : []),
  ]);
  return byteOrderMark + toCsv([header, ...rows]);
}

function pointsOf(check: CheckResult | undefined): Cell {
  return check && (isPending(check) ? null : roundPoints(check.score));
}
