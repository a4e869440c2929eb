// A field is saved when it is left, and a comment also at each pause in the typing.
import { remember } from '../../text/memoize.ts';
import { ask, askAtOnce, intentOf, redraw, shownRevision } from './connection.ts';
import { drafts, isTextField, type Draft, type TextField } from './drafts.ts';

const pause = 1000;

export function listenToFields(): void {
  document.addEventListener('input', ({ target: field }) => {
    if (!isTextField(field) || !field.dataset.do) return;
    const draft = remember(drafts, field, (): Draft => ({ revision: shownRevision() }));
    clearTimeout(draft.timer);
    draft.isRefused = false;
    if (field instanceof HTMLTextAreaElement) draft.timer = setTimeout(() => save(field), pause);
  });
  document.addEventListener('focusout', ({ target }) => isTextField(target) && save(target));
  addEventListener('pagehide', () => {
    for (const [field, { revision }] of drafts)
      askAtOnce({ ...intentOf(field), text: field.value }, revision);
  });
}

/** Before the screen changes. */
export function saveAll(): void {
  if (isTextField(document.activeElement)) document.activeElement.blur();
}

/** Escape gives up a text that was refused. */
export function leave(field: TextField, key: string): void {
  if (key === 'Escape' && drafts.get(field)?.isRefused) {
    drafts.delete(field);
    redraw();
  }
  field.blur();
}

function save(field: TextField): void {
  const draft = drafts.get(field);
  if (!draft) return;
  clearTimeout(draft.timer);
  const text = field.value;
  ask(
    { ...intentOf(field), text },
    {
      revision: draft.revision,
      onAnswer(isSaved) {
        const isLeft = document.activeElement !== field || !document.hasFocus();
        if (isSaved && isLeft && field.value === text) drafts.delete(field);
        if (isSaved) return void (draft.saved = text);
        Object.assign(draft, { isRefused: true, revision: shownRevision() });
        // So that the keys that follow do not go on to the next student.
        if (document.activeElement === document.body) field.focus();
      },
    },
  );
}
