// The bar at the top, and the screen under it.
import { isManual } from '../../model/check.ts';
import { markup, toHtml, type Content } from '../../reports/html/markup.ts';
import { olderAdvice } from '../folder/older-class.ts';
import type { Drawn } from '../protocol.ts';
import { asks, chooser, current, onKey } from './controls.ts';
import { historyScreen } from './history-screen.ts';
import { mistakesScreen } from './mistakes-screen.ts';
import { linkTo, type Place } from './place.ts';
import type { Scene, Screen } from './scene.ts';
import { countToSettle, settleScreen } from './settle-screen.ts';
import { isOpen } from './student-list.ts';
import { studentsScreen } from './students-screen.ts';

const screens: Readonly<Record<NonNullable<Place['view']>, (scene: Scene) => Screen>> = {
  mistakes: mistakesScreen,
  settle: settleScreen,
  history: historyScreen,
};

export function drawScreen(scene: Scene): Drawn {
  const { desk, place } = scene;
  scene.standing.scoreAll();
  const { content, chosen } = (place.view ? screens[place.view] : studentsScreen)(scene);
  return {
    revision: desk.revision,
    stamp: desk.stamp,
    place: linkTo({}, { ...place, ...chosen, blind: undefined }),
    bar: toHtml(bar(scene, chosen)),
    screen: toHtml([
      problemPart(scene),
      olderPart(scene),
      markup`<div class="columns" id="view-${place.view}">${content}</div>`,
    ]),
  };
}

function bar(scene: Scene, chosen: Place | undefined): Content {
  const { standing, place } = scene;
  const tab = (view: Place['view'], label: Content): Content =>
    markup`<a href="${scene.link({ ...chosen, view })}"${current(view === place.view)}>${label}</a>`;
  const waiting = countToSettle(scene);
  const checks = standing.checks
    .toSorted((one, other) => Number(isManual(other)) - Number(isManual(one)))
    .map(({ id, title }) => [id, title] as const);
  return markup`<nav class="tabs" aria-label="Screens">
      ${tab(undefined, 'Students')}${tab('mistakes', 'Mistakes')}
      ${tab('settle', ['To settle', waiting > 0 && markup` <span class="count">${waiting}</span>`])}
      ${tab('history', 'History')}
    </nav>
    ${!place.view && chooser('check', 'What to mark', place.check, [['', 'All checks'], ...checks])}
    ${progress(scene)}
    <span class="faint" id="saved">${filesState(scene)}</span>
    <button type="button" class="quiet"${asks({ do: 'undo' })}${onKey('u', 'Control+z')}>Undo</button>`;
}

function progress({ students, standing, place, desk }: Scene): Content {
  const rows = students.filter(({ handin }) => handin).map((each) => standing.rowOf(each));
  const done = rows.filter((row) => !isOpen(row, place.view ? undefined : place.check)).length;
  const { share } = desk.options;
  return markup`<label class="progress"><progress value="${done}" max="${rows.length || 1}"></progress>
    <span id="progress">${done} of ${rows.length} marked${share && ` in share ${share.part}/${share.of}`}</span></label>`;
}

function filesState({ desk: { publisher } }: Scene): string {
  if (publisher.last.isBusy) return 'Files wait for grade';
  if (publisher.last.problem) return 'Files are behind';
  return publisher.isUpToDate ? 'All saved' : 'Writing files…';
}

function problemPart({ desk, standing, isBlind }: Scene): Content {
  const problem = desk.problem ?? standing.opened.problem?.message ?? desk.publisher.last.problem;
  if (!problem) return null;
  const effect =
    'Your marks are saved, but the scores here and the output files may be wrong until this is put right.';
  return markup`<p class="banner" id="problem" role="alert">${effect} <b>${isBlind ? 'Show the names to read why.' : problem}</b></p>`;
}

function olderPart({ standing }: Scene): Content {
  if (!standing.opened.kept.older) return null;
  return markup`<details class="banner older" id="older"><summary>An older redink graded this folder. Run redink grade once more before you upload any of it.</summary>${olderAdvice}</details>`;
}
