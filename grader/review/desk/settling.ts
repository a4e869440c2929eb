import { cellName, type Change } from '../../classroom/marking/actions.ts';
import { typedIn } from '../../classroom/marking/join.ts';
import type { StudentResult } from '../../classroom/results.ts';
import { claimKey, type Student } from '../../classroom/roster/class-list.ts';
import { isManual } from '../../model/check.ts';
import { possibleOf } from '../../model/points.ts';
import type { CheckResult } from '../../model/results.ts';
import { forClass, forStudent, found, Refused } from './cell-change.ts';
import type { IntentTo } from './intents.ts';
import { fileKey, type Standing } from './standing.ts';

/** Ends a conflict with one action's value, or without one, the sheet's or the exercise's. */
export function pickValue(intent: IntentTo<'pick'>, standing: Standing): Change[] {
  const { kind, key, action } = intent;
  const student = intent.student && found(standing.withKey(intent.student), 'student');
  const cells = student ? standing.decisions.of(student) : standing.decisions.ofClass;
  const picked = cells.live(kind, key).find((each) => each.action.id === action)?.change;
  const value = action === undefined ? null : found(picked, 'mark').value;
  const cell = { kind, key, value, yields: action === undefined };
  if (!student) return forClass(standing, cell, picked?.work);
  // To prefer one of two marks is not to say that it holds for work that has changed since.
  const basis = picked && { work: picked.work, outOf: picked.outOf };
  return forStudent(standing, student, cell).map((change) => ({ ...change, ...basis }));
}

/** Keeps the marks that were set aside for today's work, or clears them. */
export function settleStale(
  { student: key, keep }: IntentTo<'stale'>,
  standing: Standing,
): Change[] {
  const student = found(standing.withKey(key), 'student');
  const { setAside, review, code } = standing.rowOf(student);
  const [cells, sheet] = [standing.decisions.of(student), standing.sheetOf(student)];
  const inSheet = [
    ...[...sheet.points.keys()].map((id) => ({ kind: 'check' as const, key: id })),
    ...(['override', 'submitted'] as const).map((kind) => ({ kind, key: '' })),
  ].filter((name) => typedIn(sheet, name) && !review?.covered.has(cellName(name.kind, name.key)));
  const inReview = cells.names.filter(({ kind, key }) => review?.covered.has(cellName(kind, key)));
  const isStale = (name: Pick<Change, 'kind' | 'key'>): boolean =>
    setAside.some(({ cell }) => cell === cellName(name.kind, name.key));
  if (!keep)
    return [...inSheet, ...inReview]
      .filter(isStale)
      .flatMap((name) => forStudent(standing, student, { ...name, value: null }));
  return [
    ...inReview.filter(isStale).flatMap(({ kind, key }) => {
      return forStudent(standing, student, { kind, key, value: cells.value(kind, key) ?? null });
    }),
    ...(inSheet.some(isStale)
      ? forStudent(standing, student, { kind: 'confirmed', key: '', value: code })
      : []),
  ];
}

/** Gives full marks for every automatic check that waits for a person. */
export function acceptDoubtful(intent: IntentTo<'accept'>, standing: Standing): Change[] {
  const student = found(standing.withKey(intent.student), 'student');
  return doubtfulIn(standing.rowOf(student).result).flatMap((check) => {
    const value = { items: [], points: possibleOf(check) };
    return forStudent(standing, student, { kind: 'check', key: check.id, value });
  });
}

export function doubtfulIn({ checks }: StudentResult): CheckResult[] {
  return checks.filter((each) => each.status === 'needs-review' && !isManual(each));
}

export function chooseEntry(
  { student: key, file }: IntentTo<'entry'>,
  standing: Standing,
): Change[] {
  const student = found(standing.withKey(key), 'student');
  const { id } = found(student.handin, 'hand-in');
  const chosen = standing.filesOf(student).find((each) => fileKey(each) === file);
  const value = file === undefined ? null : found(chosen, 'file').path;
  return forClass(
    standing,
    { kind: 'entry', key: id, value },
    standing.rowOf(student).graded?.work,
  );
}

export function chooseOwners(intent: IntentTo<'owner'>, standing: Standing): Change[] {
  const student = found(standing.withKey(intent.student), 'student');
  const { owners } = intent;
  const isFree = (id: string): boolean =>
    standing.students.some(({ entry, handin }) => entry?.id === id && !handin);
  if (owners && !owners.every(isFree)) throw new Refused('Choose somebody who has no hand-in.');
  return forClass(standing, {
    kind: 'owner',
    key: found(claimOf(student), 'hand-in'),
    value: owners,
  });
}

/** The key of the cell that says whose hand-in this is. */
export function claimOf({ id, handin }: Student): string | undefined {
  const member = handin?.members?.find((each) => id === each.id || id.startsWith(`${each.id} (`));
  return handin && claimKey(handin, member ?? handin);
}
