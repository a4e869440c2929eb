// Cells and their values, in words.
import { isOf, type Change } from '../../classroom/marking/actions.ts';
import { withheld } from '../../classroom/report/anonymous.ts';
import type { Student } from '../../classroom/roster/class-list.ts';
import { clip } from '../../reports/clip.ts';
import { decimal } from '../../reports/wording.ts';
import { itemPoints } from './rubric-card.ts';
import { namesStudent, type Scene } from './scene.ts';

export function cellTitle({ standing }: Scene, { kind, key }: Pick<Change, 'kind' | 'key'>): string {
  const check = standing.checks.find(({ id }) => id === key)?.title ?? key;
  return {
    check,
    adjustment: `Adjustment “${standing.rubric.items.get(key)?.text ?? '?'}”`,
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

export function valueText(
  scene: Scene,
  change: Pick<Change, 'kind' | 'value'>,
  student?: Student,
): string {
  const whole = change as Change;
  const quoted = (text: string): string =>
    scene.isBlind && (!student || namesStudent(text, student)) ? withheld : `“${clip(text, 300)}”`;
  if (change.value === null) return 'cleared';
  if (isOf('check', whole) && whole.value) {
    const { items, points } = whole.value;
    const texts = items.map((id) => scene.standing.rubric.items.get(id)?.text ?? 'an unknown item');
    return [...(points === undefined ? [] : [decimal(points)]), ...texts].join('; ');
  }
  if (isOf('item', whole) && whole.value)
    return `“${whole.value.text}” ${whole.value.removed ? 'removed' : itemPoints(whole.value)}`;
  if (isOf('line', whole) && whole.value) return quoted(whole.value.text);
  if (isOf('comment', whole) && whole.value) return quoted(whole.value);
  if (isOf('start', whole)) return `count from ${whole.value === 'zero' ? '0' : 'full marks'}`;
  if (change.kind === 'adjustment') return 'given';
  if (change.kind === 'confirmed') return 'kept';
  if (scene.isBlind && ['entry', 'owner'].includes(change.kind)) return withheld;
  return [change.value as string | number | string[]].flat().join(', ') || 'nobody on the roster';
}
