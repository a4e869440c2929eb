import { ask, intentOf } from './connection.ts';
import { isTextField, nameInForm, unsent } from './drafts.ts';

export function listenToForms(): void {
  document.addEventListener('input', ({ target }) => {
    if (isTextField(target) && target.form) unsent.set(nameInForm(target), target.value);
  });
  document.addEventListener('submit', (event) => {
    event.preventDefault();
    submit(event.target as HTMLFormElement);
  });
}

const sending = new Set<HTMLFormElement>();

function submit(form: HTMLFormElement): void {
  // A second click must not add a second item.
  if (sending.has(form)) return;
  sending.add(form);
  const data = new FormData(form);
  const fields = [...form.querySelectorAll<HTMLInputElement>('[name]')];
  const values = fields.map(
    ({ name, dataset }) => [name, 'list' in dataset ? data.getAll(name) : data.get(name)] as const,
  );
  function onAnswer(isSaved: boolean): void {
    sending.delete(form);
    if (!isSaved) return;
    for (const field of fields) unsent.delete(nameInForm(field));
    form.querySelector<HTMLElement>(':focus')?.blur();
  }
  ask({ ...intentOf(form), ...Object.fromEntries(values) }, { from: form, onAnswer });
}
