// The items of one check, or the adjustments of the whole score.
import type { Item } from '../../classroom/marking/rubric.ts';
import { signed } from '../../classroom/report/marked.ts';
import type { Student } from '../../classroom/roster/class-list.ts';
import type { ClassCheck } from '../../classroom/scoring/class-exercise.ts';
import { markup, type Content, type Markup } from '../../reports/html/markup.ts';
import { decimal } from '../../reports/wording.ts';
import { asks, button, input, keyCap, onKey, optionsOf, textArea } from './controls.ts';
import type { Scene } from './scene.ts';

/** The digits, and then the letters that do nothing else. */
export const itemKeys = '1234567890qwertyiosdghzxvbm';

export function itemPoints({ points, percent }: Pick<Item, 'points' | 'percent'>): string {
  return signed(points) && signed(points) + (percent ? '%' : '');
}

/** `keys` hands out the key of each item. */
export function itemsPart(
  scene: Scene,
  student: Student,
  check: ClassCheck | undefined,
  keys: string[],
): Markup {
  const { standing, place } = scene;
  const [key, cells] = [standing.keyOf(student), standing.decisions.of(student)];
  const name = check?.id ?? '/';
  const has = ({ id }: Item): boolean =>
    check
      ? Boolean(cells.value('check', check.id)?.items.includes(id))
      : Boolean(cells.value('adjustment', id));
  const items = standing.rubric.itemsOf(check?.id).filter((each) => !each.group || has(each));
  const isEditing = place.edit === name;
  const rows = items.map((item) => {
    if (isEditing) return markup`<li>${itemFields(item)}</li>`;
    const press = keys.shift();
    return markup`<li><button type="button" class="item" aria-pressed="${String(has(item))}"${asks({ do: 'tick', students: [key], item: item.id, on: !has(item) })}${onKey(press)}>
      ${keyCap(press) || markup`<kbd></kbd>`}<span>${item.text}</span><b class="${item.points < 0 ? 'less' : 'gain'}">${itemPoints(item)}</b></button></li>`;
  });
  const start = check && standing.rubric.startOf(check);
  const hint = check ? (start === 'zero' ? '+1' : '−0.5') : '+1';
  const intent = { do: 'add' as const, check: check?.id, students: isEditing ? [] : [key] };
  return markup`<ul class="rubric">${rows}</ul>
    <form class="add" id="add-${name}"${asks(intent)}>
      <input name="text" aria-label="A new item" placeholder="${check ? 'Add an item' : 'Add an adjustment'}" autocomplete="off"${onKey('a')}>
      <input name="points" class="number" aria-label="Its points" placeholder="${hint}" autocomplete="off">
      <button class="plain">Add</button>
    </form>
    ${items.length > 0 && footer(scene, check, name)}`;
}

/** What is typed here changes the item for everybody who has it. */
export function itemFields(item: Item): Markup {
  const edit = { do: 'edit', item: item.id } as const;
  return markup`<div class="add wording">
    ${textArea({ id: `words-${item.id}`, label: 'The words of the item', value: item.text, intent: { ...edit, part: 'text' } })}
    ${button('Remove', { ...edit, part: 'removed', text: '' }, 'quiet')}
    ${input({ id: `worth-${item.id}`, label: 'The points of the item', value: itemPoints(item) || 0, intent: { ...edit, part: 'points' }, style: 'number' })}
  </div>`;
}

function footer(scene: Scene, check: ClassCheck | undefined, name: string): Content {
  const start = check && scene.standing.rubric.startOf(check);
  const from = {
    full: `Items count from ${decimal(check?.points ?? 0)}`,
    zero: 'Items count from 0',
  };
  if (scene.place.edit !== name)
    return markup`<p class="foot"><span>${start && from[start]}</span> <a href="${scene.link({ edit: name })}">Edit items</a></p>`;
  const choice =
    check &&
    markup`<select id="start-${name}" aria-label="What the items count from"${asks({ do: 'start', check: name })}>${optionsOf(start, Object.entries(from))}</select>`;
  return markup`<p class="foot">${choice} <span>A change is for everybody.</span> <a href="${scene.link({ edit: undefined })}">Done</a></p>`;
}
