// Cells and their values, in words.
import { isOf, type Change, type Value } from '../../classroom/marking/actions.ts';
import { withheld } from '../../classroom/report/anonymous.ts';
import type { Student } from '../../classroom/roster/class-list.ts';
import { clip } from '../../reports/clip.ts';
import { decimal } from '../../reports/wording.ts';
import { itemPoints } from './rubric-card.ts';
import { namesStudent, type Scene } from './scene.ts';

export function cellTitle(scene: Scene, { kind, key }: Pick<Change, 'kind' | 'key'>): string {
  if (kind === 'adjustment') return `Adjustment “${itemText(scene, key)}”`;
  const check = scene.standing.checks.find(({ id }) => id === key)?.title ?? key;
  return {
    check,
    line: 'Comment on the work',
    override: 'Override',
    extension: 'Extension',
    submitted: 'Submitted',
    comment: 'General comment',
    confirmed: 'Marks from the sheet',
    item: 'Item',
    start: `Items of ${check}`,
    entry: 'File to grade',
    owner: 'Whose hand-in it is',
  }[kind];
}

/** Also of an item whose making was undone. */
function itemText({ standing: { rubric, actions } }: Scene, id: string): string {
  const made = (): Value<'item'> | null | undefined =>
    actions
      .flatMap(({ changes }) => changes as Change[])
      .find((change): change is Change<'item'> => isOf('item', change) && change.key === id)?.value;
  return (rubric.items.get(id) ?? made())?.text ?? 'an unknown item';
}

export function valueText(scene: Scene, change: Change, student?: Student): string {
  if (change.value === null) return 'no mark given here';
  if (isOf('check', change) && change.value) {
    const { items, points } = change.value;
    const texts = items.map((id) => itemText(scene, id));
    return [...(points === undefined ? [] : [decimal(points)]), ...texts].join('; ');
  }
  if (isOf('item', change) && change.value)
    return `“${change.value.text}” ${change.value.removed ? 'removed' : itemPoints(change.value)}`;
  if (isOf('line', change) && change.value) return quoted(scene, change.value.text, student);
  if (isOf('comment', change) && change.value) return quoted(scene, change.value, student);
  if (isOf('start', change)) return `count from ${change.value === 'zero' ? '0' : 'full marks'}`;
  if (change.kind === 'adjustment') return 'given';
  if (change.kind === 'confirmed') return 'kept';
  if (scene.isBlind && ['entry', 'owner'].includes(change.kind)) return withheld;
  return [change.value as string | number | string[]].flat().join(', ') || 'nobody on the roster';
}

/** A marker's own words, unless they would give a hidden name away. */
export function quoted({ isBlind }: Scene, text: string, student?: Student): string {
  return isBlind && (!student || namesStudent(text, student)) ? withheld : `“${clip(text, 300)}”`;
}
