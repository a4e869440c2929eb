// Comments on lines.
import { onClick } from '../../reports/html/dom.ts';
import { goWith } from './connection.ts';
import { narrowOffers } from './offers.ts';
import { complain } from './toast.ts';

export function listenToNotes(): void {
  onClick('line', (line) => goWith({ line, note: crypto.randomUUID().slice(0, 13) }));

  // The field keeps the focus, so that the letters that found an earlier comment are not saved.
  document.addEventListener('mousedown', (event) => {
    if (event.target instanceof Element && event.target.closest('[data-offer]'))
      event.preventDefault();
  });
  onClick('offer', (_, offer) => {
    const field = offer.closest('.note')?.querySelector('textarea');
    if (!field) return;
    field.focus();
    field.value = offer.textContent ?? '';
    field.dispatchEvent(new Event('input', { bubbles: true }));
    field.blur();
    closeNote();
  });
  document.addEventListener('input', narrowOffers);
}

export function closeNote(): void {
  goWith({ note: '', line: '' });
}

/** `12` is a line of the file, and `3.12` one of a notebook's third cell. */
export function commentAt(field: HTMLInputElement | HTMLTextAreaElement): void {
  const typed = field.value.trim();
  const spot = typed.includes('.') ? typed : `0.${typed}`;
  const line = document.querySelector<HTMLElement>(`.line [data-line="${CSS.escape(spot)}"]`);
  if (!line)
    return complain(`There is no line "${typed}". In a notebook, 3.12 is line 12 of cell 3.`);
  field.value = '';
  line.click();
}
