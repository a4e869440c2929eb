// The items of one check, or the adjustments of the whole score.
import type { Cells } from '../../classroom/marking/cells.ts';
import type { Item } from '../../classroom/marking/rubric.ts';
import { signed } from '../../classroom/report/marked.ts';
import type { Student } from '../../classroom/roster/class-list.ts';
import type { ClassCheck } from '../../classroom/scoring/class-exercise.ts';
import { markup, type Content, type Markup } from '../../reports/html/markup.ts';
import { counted, decimal } from '../../reports/wording.ts';
import { asks, button, input, keyCap, onKey, optionsOf, textArea } from './controls.ts';
import type { Scene } from './scene.ts';

/** The digits, and then the letters that do nothing else. */
const itemKeys = '1234567890qwertyiosdghzxvbm';

/** By the order in which items were made, so that a new or removed one moves no other's key. */
function keyOf(item: Item, { standing, place }: Scene): string | undefined {
  const shown = [...standing.rubric.items.values()].filter(
    ({ check, group }) => !group && (place.check ?? check) === check,
  );
  return itemKeys[shown.indexOf(item)];
}

export function itemPoints({ points, percent }: Pick<Item, 'points' | 'percent'>): string {
  return signed(points) && signed(points) + (percent ? '%' : '');
}

export function itemsPart(scene: Scene, student: Student, check: ClassCheck | undefined): Markup {
  const { standing, place } = scene;
  const [key, cells] = [standing.keyOf(student), standing.decisions.of(student)];
  const name = check?.id ?? '/';
  const has = (item: Item): boolean => holds(cells, item);
  const items = standing.rubric.itemsOf(check?.id).filter((each) => !each.group || has(each));
  const isEditing = place.edit === name;
  const rows = items.map((item) => {
    if (isEditing) return markup`<li>${itemFields(item, holdersOf(item, scene))}</li>`;
    const press = keyOf(item, scene);
    return markup`<li><button type="button" class="item" aria-pressed="${String(has(item))}"${asks({ do: 'tick', students: [key], item: item.id, on: !has(item) })}${onKey(press)}>
      ${keyCap(press) || markup`<kbd></kbd>`}<span>${item.text}</span><b class="${item.points < 0 ? 'less' : 'gain'}">${itemPoints(item)}</b></button></li>`;
  });
  const start = check && standing.rubric.startOf(check);
  const hint = check ? (start === 'zero' ? '+1' : '−0.5') : '+1';
  const intent = { do: 'add' as const, check: check?.id, students: isEditing ? [] : [key] };
  const isTyped = check && cells.value('check', check.id)?.points !== undefined;
  const recount = button(
    'Count the items',
    { do: 'type', student: key, kind: 'check', key: name, text: '' },
    'quiet',
  );
  return markup`<ul class="rubric">${rows}</ul>
    ${isTyped && items.some(has) && markup`<p class="foot"><span>The typed points count, and the items only explain.</span>${recount}</p>`}
    <form class="add" id="add-${name}"${asks(intent)}>
      <input name="text" aria-label="A new item" placeholder="${check ? 'Add an item' : 'Add an adjustment'}" autocomplete="off"${onKey('a')}>
      <input name="points" class="number" aria-label="Its points" placeholder="${hint}" autocomplete="off">
      <button class="plain">Add</button>
    </form>
    ${items.length > 0 && footer(scene, check, name)}`;
}

function holds(cells: Cells, { id, check }: Item): boolean {
  return Boolean(
    check ? cells.value('check', check)?.items.includes(id) : cells.value('adjustment', id),
  );
}

function holdersOf(item: Item, { standing: { students, decisions } }: Scene): number {
  return students.filter((each) => holds(decisions.of(each), item)).length;
}

/** What is typed here changes the item for everybody who has it. */
export function itemFields(item: Item, holders = 0): Markup {
  const edit = { do: 'edit', item: item.id } as const;
  return markup`<div class="add wording">
    ${textArea({ id: `words-${item.id}`, label: 'The words of the item', value: item.text, intent: { ...edit, part: 'text' } })}
    ${button(holders > 0 ? `Remove from ${counted(holders, 'student')}` : 'Remove', { ...edit, part: 'removed', text: '' }, 'quiet')}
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
