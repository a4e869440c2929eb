import { randomBytes } from 'node:crypto';
import type { Change, Value } from '../../classroom/marking/actions.ts';
import type { Item } from '../../classroom/marking/rubric.ts';
import { parseNumber } from '../../classroom/sheets/cells.ts';
import { roundPoints } from '../../model/points.ts';
import { forClass, forStudent, found, Refused } from './cell-change.ts';
import type { IntentTo } from './intents.ts';
import type { Standing } from './standing.ts';

export function tickItem({ students, item, on }: IntentTo<'tick'>, standing: Standing): Change[] {
  const given = found(standing.rubric.items.get(item), 'item');
  return [...tick(standing, students, given, on), ...heldStart(given.check, standing)];
}

/** Marks keep the start that they were given with, whatever is added to the exercise later. */
function heldStart(check: string | undefined, standing: Standing): Change[] {
  if (check === undefined || standing.decisions.ofClass.live('start', check).length > 0) return [];
  const text = standing.rubric.writtenStarts.get(check);
  return text ? chooseStart({ check, text }, standing) : [];
}

export function addItem(intent: IntentTo<'add'>, standing: Standing): Change[] {
  const { check, group, students } = intent;
  const id = `${check ?? ''}/${randomBytes(6).toString('hex')}`;
  const value = {
    check,
    group,
    text: wordsIn(intent.text),
    ...pointsIn(intent.points, check, standing),
  };
  const changes = forClass(standing, { kind: 'item', key: id, value });
  // As in an exercise, the first item with points says what they all count from.
  if (check && value.points !== 0 && standing.rubric.itemsOf(check).every(({ points }) => !points))
    changes.push(...chooseStart({ check, text: value.points > 0 ? 'zero' : 'full' }, standing));
  else changes.push(...heldStart(check, standing));
  return [...changes, ...tick(standing, students, { id, check }, true)];
}

export function changeItem({ item, part, text }: IntentTo<'edit'>, standing: Standing): Change[] {
  const now = found(standing.rubric.versionsOf(item)[0], 'item');
  const changed = {
    text: () => ({ text: wordsIn(text) }),
    points: () => pointsIn(text, now.check, standing),
    removed: () => ({ removed: true }),
  }[part]();
  return forClass(standing, { kind: 'item', key: item, value: { ...now, ...changed } });
}

export function chooseStart(
  { check, text }: Omit<IntentTo<'start'>, 'do'>,
  standing: Standing,
): Change[] {
  return forClass(standing, { kind: 'start', key: check, value: text });
}

function tick(
  standing: Standing,
  keys: readonly string[],
  { id, check }: Pick<Item, 'id' | 'check'>,
  on: boolean,
): Change[] {
  const students = keys.map((key) => found(standing.withKey(key), 'student'));
  // A change for one member is for the whole team.
  const firsts = new Map(students.map((student) => [student.handin ?? student, student]));
  return [...firsts.values()].flatMap((student) => {
    if (check === undefined)
      return forStudent(standing, student, { kind: 'adjustment', key: id, value: on || null });
    const before = standing.decisions.of(student).value('check', check);
    const others = (before?.items ?? []).filter(
      (each) => each !== id && standing.rubric.items.has(each),
    );
    const items = [...others, ...(on ? [id] : [])].sort();
    const points = before && ownPoints(before, check, standing);
    const value = items.length > 0 || points !== undefined ? { items, points } : null;
    return forStudent(standing, student, { kind: 'check', key: check, value, yields: !value });
  });
}

/** Typed points stay, unless the items came to the same: "Full", and then a deduction, deducts. */
function ownPoints(
  { items, points }: Value<'check'>,
  id: string,
  { checks, rubric }: Standing,
): number | undefined {
  const check = found(
    checks.find((each) => each.id === id),
    'check',
  );
  const given = rubric.itemsOf(id).filter((each) => items.includes(each.id));
  return points === check.points && points === rubric.pointsFor(check, given) ? undefined : points;
}

function wordsIn(text: string): string {
  if (text.trim() === '') throw new Refused('An item needs words, which the student will read.');
  return text.trim();
}

function pointsIn(
  typed: string,
  check: string | undefined,
  { checks, opened }: Standing,
): Pick<Value<'item'>, 'points' | 'percent'> {
  const text = typed.trim().replace(/^[−–]/, '-') || '0';
  const percent = (check === undefined && text.endsWith('%')) || undefined;
  const points = parseNumber(percent ? text.slice(0, -1).trim() : text);
  const whole =
    check === undefined
      ? opened.run.maxScore
      : found(
          checks.find(({ id }) => id === check),
          'check',
        ).points;
  const most = percent ? 100 : roundPoints(whole);
  if (points !== undefined && Math.abs(points) <= most)
    return { points: roundPoints(points), percent };
  const share = check === undefined ? ', or a share of the lost points, such as 50%' : '';
  throw new Refused(`"${typed}" should be a number from -${whole} to ${whole}${share}.`);
}
