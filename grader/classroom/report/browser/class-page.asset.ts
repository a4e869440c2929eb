// The script of report.html.
import type { NamedText } from '../../../model/results.ts';
import {
  draw,
  element,
  keptSwitch,
  onClick,
  onUnfold,
  readData,
  unfoldForPrint,
} from '../../../reports/html/dom.ts';
import { anonymousView } from '../anonymous.ts';
import { changeItems, changesPart } from '../changes.ts';
import { unpackClass, unpackSources, type PackedClass, type PackedSources } from '../data.ts';
import { membersPart, mistakesAtFirst, mistakesAtOnce, mistakesPart } from '../mistakes.ts';
import { queueItems, queuePart } from '../queue.ts';
import { namedView, type ClassView } from '../view.ts';
import { StudentDialog } from './student-dialog.ts';
import { StudentTable } from './student-table.ts';

const results = unpackClass(readData('class-data') as PackedClass);
const named = namedView(results);
let anonymous: ClassView | undefined;
let view = named;
let mistakesShown = mistakesAtFirst;

/** The largest part of the page, so it is not parsed until it is needed. */
let sources: PackedSources | undefined;

function filesOf(index: number): NamedText[] {
  return unpackSources((sources ??= readData('source-data') as PackedSources), index);
}

const cards = element('mistake-cards', HTMLElement);
const table = new StudentTable(view);

keptSwitch('hide-names', false, (hidden) => {
  view = hidden ? (anonymous ??= anonymousView(results, filesOf)) : named;
  draw(cards, mistakesPart(view, mistakesShown));
  draw(element('queue-lists', HTMLElement), [queuePart(view), changesPart(view)]);
  table.show(view);
});

keptSwitch('dark', matchMedia('(prefers-color-scheme: dark)').matches, (dark) => {
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
});

// It may open at once, after a reload, so it waits for the switch that hides names.
const dialog = new StudentDialog(() => view, filesOf);

unfoldForPrint('#queue details');
onUnfold('queue', (index) => queueItems(view, index));
onUnfold('changes', () => changeItems(view));
onUnfold('group', (index) => results.groups[index] && membersPart(view, results.groups[index]));

onClick('more-mistakes', () => {
  const firstNew = mistakesShown;
  mistakesShown += mistakesAtOnce;
  draw(cards, mistakesPart(view, mistakesShown));
  cards.querySelectorAll<HTMLElement>('.mistake')[firstNew]?.focus();
});

onClick('student', (index, button) => {
  const neighbours = button.closest('ul')?.querySelectorAll<HTMLElement>('[data-student]');
  const listed = new Set([...(neighbours ?? [])].map(({ dataset }) => Number(dataset.student)));
  const seats = neighbours ? view.seats.filter((seat) => listed.has(seat.index)) : table.seats;
  dialog.open(seats, Number(index));
});
