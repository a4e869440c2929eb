// Changes only what differs, so that the focus, the scrolling and half-typed text all stay.
import morphdomModule from 'morphdom';
import { element } from '../../reports/html/dom.ts';
import type { Drawn } from '../protocol.ts';
import { showDocuments } from './documents.ts';
import { drafts, isTextField, nameInForm, unsent } from './drafts.ts';
import { narrowOffers } from './offers.ts';

// The package's types describe its CommonJS build.
const morphdom = morphdomModule as unknown as typeof morphdomModule.default;

const newNote = '.note.new textarea';
const openRow = '.rows [aria-current]';

export function paint({ bar, screen }: Drawn): void {
  const [note, row] = [document.querySelector(newNote), document.querySelector(openRow)];
  const focused = document.activeElement;
  morph(element('bar', HTMLElement), bar);
  morph(element('screen', HTMLElement), screen);
  for (const field of drafts.keys()) if (!field.isConnected) drafts.delete(field);
  narrowOffers();
  showDocuments();

  const [noteNow, rowNow] = [newNote, openRow].map((each) =>
    document.querySelector<HTMLElement>(each),
  );
  if (rowNow !== row) rowNow?.scrollIntoView({ block: 'nearest' });
  if (noteNow && noteNow !== note) noteNow.focus();
  // An element loses the focus where it is moved.
  else if (isTextField(focused) && focused.isConnected) focused.focus({ preventScroll: true });
  else if (document.activeElement === document.body)
    document.querySelector<HTMLElement>('.viewer')?.focus({ preventScroll: true });
}

function morph(target: HTMLElement, html: string): void {
  const wanted = document.createElement('div');
  wanted.innerHTML = html;
  for (const field of wanted.querySelectorAll('form [name]'))
    if (isTextField(field)) field.value = unsent.get(nameInForm(field)) ?? '';
  morphdom(target, wanted, { childrenOnly: true, onBeforeElUpdated: keepState });
}

/** False leaves the element as it is. */
function keepState(present: HTMLElement, wanted: HTMLElement): boolean {
  if (present.dataset.document) return false;
  if (present.matches('.line, .prose, .failure, select[name]') && present.isEqualNode(wanted))
    return false;
  if (present instanceof HTMLDetailsElement) wanted.toggleAttribute('open', present.open);
  if (isTextField(present) && isTextField(wanted) && !wanted.form) {
    const isIdle = drafts.get(present)?.saved === present.value;
    if (isIdle && wanted.value !== present.value.trim()) drafts.delete(present);
    const draft = drafts.get(present);
    const isServers = present.dataset.do
      ? !draft
      : present.dataset.place && present !== document.activeElement;
    if (!isServers) wanted.value = present.value;
    if (draft?.isRefused) wanted.ariaInvalid = 'true';
  }
  return true;
}
