// The script of the page. The server draws every screen: see screens/controls.ts.
import { element, keptSwitch, onClick } from '../../reports/html/dom.ts';
import { ask, go, goWith, intentOf, redraw, watchServer } from './connection.ts';
import { listenToFields, saveAll } from './fields.ts';
import { listenToForms } from './forms.ts';
import { listenToKeys } from './keys.ts';
import { listenToNotes } from './notes.ts';

keptSwitch('dark', matchMedia('(prefers-color-scheme: dark)').matches, (on) => {
  document.documentElement.dataset.theme = on ? 'dark' : 'light';
});
keptSwitch('hide-names', element('hide-names', HTMLInputElement).checked, redraw);

document.addEventListener('click', (event) => {
  const link = event.target instanceof Element && event.target.closest('a[href^="#"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  saveAll();
  go(link.getAttribute('href') ?? '');
});
// After the mouse, the keys scroll the file again, and Space does not press the same button.
document.addEventListener('click', ({ target, detail }) => {
  if (detail > 0 && target instanceof Element) target.closest<HTMLElement>('a, button')?.blur();
});
addEventListener('popstate', () => {
  saveAll();
  redraw();
});

onClick('go', (place) => go(place, { replace: true }));
onClick('show', (id) => document.getElementById(id)?.scrollIntoView());
onClick('do', (_, control) => {
  if (control instanceof HTMLButtonElement) ask(intentOf(control), { from: control });
});

document.addEventListener('input', ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  const { value, dataset } = target;
  if (dataset.do && target instanceof HTMLSelectElement) ask({ ...intentOf(target), text: value });
  if (!dataset.place) return;
  // A narrower list opens its own first student.
  const isNarrower = value !== '' && target.closest('.filters');
  goWith({ [dataset.place]: value, from: '', ...(isNarrower && { student: '', file: '' }) });
});

listenToFields();
listenToForms();
listenToNotes();
listenToKeys();
watchServer();
