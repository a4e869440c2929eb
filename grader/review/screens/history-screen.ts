import type { Action } from '../../classroom/marking/actions.ts';
import { markup, type Content } from '../../reports/html/markup.ts';
import { counted } from '../../reports/wording.ts';
import { asks, button, keyCap, onKey, pageOf } from './controls.ts';
import { cellTitle, valueText } from './describe.ts';
import type { Scene, Screen } from './scene.ts';

const mostTold = 3;
const clock = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** Everybody's actions, the latest first. */
export function historyScreen(scene: Scene): Screen {
  const { actions, decisions } = scene.standing;
  const made = actions
    .filter(({ undoes }) => !undoes)
    .sort((one, other) => (one.id < other.id ? 1 : -1));
  const rows = pageOf(scene, made, (action) => {
    const undoing = decisions.undone.has(action.id)
      ? actions.find(({ id, undoes }) => undoes === action.id && !decisions.undone.has(id))
      : undefined;
    const time = new Date(action.at);
    return markup`<li class="entry${undoing && ' undone'}">
      <span>${told(scene, action)}</span>
      <small>${action.by}${!isNaN(time.getTime()) && `, ${clock.format(time)}`}</small>
      ${button(undoing ? 'Redo' : 'Undo', { do: 'undo', action: (undoing ?? action).id })}</li>`;
  });
  return {
    content: markup`<section class="reading" id="history-${scene.place.from}"><h2>History</h2>
      ${made.length === 0 ? markup`<p class="faint">Nothing has been marked here yet.</p>` : markup`<ul class="card entries">${rows}</ul>`}
    </section>`,
  };
}

/** Says what an undo was about, since that may not be in view. */
export function undonePart(scene: Scene, undo: Action): Content {
  const isRedo = scene.standing.actions.find(({ id }) => id === undo.undoes)?.undoes;
  return markup`<span><b>${isRedo ? 'Redone.' : 'Undone.'}</b> ${told(scene, undo)}</span>
    ${!isRedo && markup`<button type="button" class="plain"${asks({ do: 'undo', action: undo.id })}${onKey('U')}>Redo${keyCap('U')}</button>`}`;
}

function told(scene: Scene, action: Action): Content {
  const { standing } = scene;
  const changes = standing.changesOf(action);
  const students = [...new Set(changes.flatMap((change) => standing.studentsOf(change)))];
  const [only] = students;
  const who =
    students.length > 1
      ? counted(students.length, 'student')
      : only && markup`<a href="${scene.linkToStudent(only)}">${scene.nameOf(only)}</a>`;
  const texts = changes.map(
    (change) =>
      `${cellTitle(scene, change)}: ${valueText(scene, change, standing.studentsOf(change)[0])}`,
  );
  return [who && [who, ' · '], [...new Set(texts)].slice(0, mostTold).join(' · ')];
}
