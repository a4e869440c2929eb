// Writes a value into a cell, with all that a change must say of what its author saw.
import { isDeepStrictEqual } from 'node:util';
import {
  isAboutWork,
  type Change,
  type Kind,
  type Value,
} from '../../classroom/marking/actions.ts';
import { refOf } from '../../classroom/marking/decisions.ts';
import { typedIn } from '../../classroom/marking/join.ts';
import { spellItem } from '../../classroom/marking/rubric.ts';
import type { Student } from '../../classroom/roster/class-list.ts';
import type { Standing } from './standing.ts';

/** What was asked cannot be done. The message is for the person who asked. */
export class Refused extends Error {}

export interface Cell<Of extends Kind> {
  readonly kind: Of;
  readonly key: string;
  readonly value: Value<Of> | null;
  /** Empties the cell in favour of what the sheet or the exercise says. */
  readonly yields?: boolean;
}

/** A mark on a team's work is for each member, unless the sheet gives a member their own. */
export function forStudent<Of extends Kind>(
  standing: Standing,
  student: Student,
  cell: Cell<Of>,
): Change[] {
  const { kind, key, value, yields } = cell;
  const members = isAboutWork(kind) ? standing.teamOf(student) : [student];
  return members.flatMap((member): Change[] => {
    const typed = typedIn(standing.sheetOf(member), cell);
    const live = standing.decisions.of(member).live(kind, key);
    const isReplaced = live.some(({ change }) => change.over === typed);
    if (member !== student && typed !== undefined && !isReplaced) return [];
    const { work, graded } = standing.rowOf(member);
    const maxima: Partial<Record<Kind, number>> = {
      check: standing.checks.find(({ id }) => id === key)?.points,
      override: standing.opened.run.maxScore,
      adjustment: graded?.report.score,
    };
    const change = {
      kind,
      key,
      value,
      work,
      outOf: maxima[kind],
      over: yields ? undefined : typed,
    };
    return unlessSame({ ...change, student: refOf(member) }, live);
  });
}

export function forClass<Of extends Kind>(
  { decisions, rubric }: Standing,
  { kind, key, value, yields }: Cell<Of>,
  work?: string,
): Change[] {
  const item = rubric.written.get(key);
  const written: Partial<Record<Kind, string>> = {
    item: item && spellItem(item),
    start: rubric.writtenStarts.get(key),
  };
  const change = { kind, key, value, work, over: yields ? undefined : written[kind] };
  return unlessSame(change, decisions.ofClass.live(kind, key));
}

function unlessSame(
  change: Omit<Change, 'replaces'>,
  live: readonly { readonly action: { readonly id: string }; readonly change: Change }[],
): Change[] {
  const essence = ({ value, work, outOf, over }: typeof change): unknown =>
    JSON.parse(JSON.stringify({ value, work, outOf, over }));
  const isSame =
    live.length === 0
      ? change.value === null && change.over === undefined
      : live.every((each) => isDeepStrictEqual(essence(each.change), essence(change)));
  return isSame ? [] : [{ ...change, replaces: live.map(({ action }) => action.id) }];
}

export function found<Thing>(thing: Thing | undefined, what: string): Thing {
  if (thing === undefined) throw new Refused(`That ${what} is no longer there.`);
  return thing;
}
