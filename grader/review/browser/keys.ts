// A key waits until the screen shows what the keys before it did. So a quick "1 n 1" marks two
// students, and the letters after "c" go into the comment.
import { isTextField, type TextField } from './drafts.ts';
import { leave } from './fields.ts';
import { closeNote, commentAt } from './notes.ts';
import { isBusy, untilIdle } from './turns.ts';

const waiting: string[] = [];

export function listenToKeys(): void {
  document.addEventListener('keydown', (event) => {
    if (event.isComposing || (event.altKey && !event.getModifierState('AltGraph'))) return;
    const isCommand = (event.ctrlKey && !event.altKey) || event.metaKey;
    const key = isCommand ? `Control+${event.key}` : event.key;
    if (!isOurs(key)) return;
    event.preventDefault();
    if (event.repeat && waiting.length > 0) return;
    if (waiting.push(key) === 1) void pressAll();
  });
}

function isOurs(key: string): boolean {
  const focused = document.activeElement;
  if (waiting.length > 0 && /^(.|Enter|Escape|Backspace|Control\+Enter)$/u.test(key)) return true;
  if (isTextField(focused)) return ends(focused, key);
  if (focused?.matches('select[name]')) return false;
  if (key.startsWith('Arrow') && focused?.matches('input, select, pre')) return false;
  return controlFor(key) !== undefined || (isBusy() && /^\S$/u.test(key));
}

async function pressAll(): Promise<void> {
  for (let key = waiting[0]; key !== undefined; key = waiting[0]) {
    await untilIdle();
    waiting.shift();
    const focused = document.activeElement;
    if (isTextField(focused)) typeInto(focused, key);
    else press(controlFor(key));
  }
}

function press(control: HTMLElement | undefined): void {
  control?.scrollIntoView({ block: 'nearest' });
  if (!isTextField(control)) return control?.click();
  control.focus();
  if (control instanceof HTMLInputElement) control.select();
  else control.setSelectionRange(control.value.length, control.value.length);
}

function typeInto(field: TextField, key: string): void {
  if (ends(field, key)) return end(field, key);
  if (field.readOnly) return;
  const [start, stop] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
  if (key === 'Backspace')
    field.setRangeText('', start < stop ? start : Math.max(0, start - 1), stop);
  else if (/^(.|Enter)$/u.test(key))
    field.setRangeText(key === 'Enter' ? '\n' : key, start, stop, 'end');
  field.dispatchEvent(new Event('input', { bubbles: true }));
}

function ends(field: TextField, key: string): boolean {
  return (
    ['Escape', 'Control+Enter'].includes(key) ||
    (key === 'Enter' && field instanceof HTMLInputElement)
  );
}

function end(field: TextField, key: string): void {
  if (key !== 'Escape' && field.form) return field.form.requestSubmit();
  if (key !== 'Escape' && 'lineNumber' in field.dataset) commentAt(field);
  leave(field, key);
  if (field.closest('.note.new')) closeNote();
}

function controlFor(key: string): HTMLElement | undefined {
  const controls = [...document.querySelectorAll<HTMLElement>('[data-key]')];
  return controls.find(({ dataset }) => dataset.key?.split(' ').includes(key));
}
