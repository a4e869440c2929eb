// The items of the exercise, with those that were added or changed while marking.
import { isDeepStrictEqual } from 'node:util';
import { sumOfPoints } from '../../model/points.ts';
import type { ClassCheck } from '../scoring/class-exercise.ts';
import type { Value } from './actions.ts';
import type { Cells } from './cells.ts';

export interface Item extends Value<'item'> {
  readonly id: string;
  /** It was changed in two ways, so it has no points until a person picks one. */
  readonly isDisputed?: boolean;
}

export class Rubric {
  /** As the exercise has them. */
  readonly written = new Map<string, Value<'item'>>();
  /** By check id. In an exercise, the first item with points says what they all count from. */
  readonly writtenStarts = new Map<string, Value<'start'>>();
  /** Those that were removed too. */
  readonly items = new Map<string, Item>();

  constructor(
    checks: readonly ClassCheck[],
    private readonly cells: Cells,
  ) {
    for (const { id: check, rubric = [] } of checks) {
      for (const { id, text, points } of rubric)
        this.written.set(`${check}/${id}`, { check, text, points });
      const first = rubric.find(({ points }) => points !== 0);
      if (first) this.writtenStarts.set(check, first.points > 0 ? 'zero' : 'full');
    }
    for (const id of new Set([...this.written.keys(), ...cells.keys('item')])) {
      const [first, other] = this.versionsOf(id);
      if (first) this.items.set(id, { ...first, id, isDisputed: other !== undefined });
    }
  }

  /** A change made here stands in for the exercise's item only as long as that stays as it was. */
  versionsOf(id: string): Value<'item'>[] {
    const written = this.written.get(id);
    const given = this.cells.rivals('item', id).map(({ change }) => change);
    const versions = given.flatMap(({ value }) => value ?? []);
    if (!written) return versions;
    const isReplaced = given.some(
      ({ over, value }) => over === spellItem(written) || isDeepStrictEqual(value, written),
    );
    return isReplaced && versions.length > 0 ? versions : [...versions, written];
  }

  /** Without a check, those that adjust the whole score. */
  itemsOf(check: string | undefined): Item[] {
    const all = [...this.items.values()];
    return all.filter((item) => item.check === check && (!item.removed || item.isDisputed));
  }

  /** Undefined where it is in conflict. That includes an exercise that has since turned round. */
  startOf({ id }: Pick<ClassCheck, 'id'>): Value<'start'> | undefined {
    const [given, rival] = this.cells.rivals('start', id).map(({ change }) => change);
    const written = this.writtenStarts.get(id);
    const hasTurned =
      written && given?.value && given.over && ![given.over, given.value].includes(written);
    return rival || hasTurned ? undefined : (given?.value ?? written ?? 'full');
  }

  pointsFor(check: ClassCheck, items: readonly Item[]): number {
    const start = this.startOf(check) === 'zero' ? 0 : check.points;
    return sumOfPoints([start, ...items.map(({ points }) => points)]);
  }
}

export function spellItem({ text, points }: Value<'item'>): string {
  return `${points} ${text}`;
}
