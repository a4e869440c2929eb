import { tell } from '../../model/message.ts';
import { element } from '../../reports/html/dom.ts';
import { student } from './locale.ts';

function problemWith(path: string, taken: readonly string[]): string {
  if (taken.some((other) => `${other}/`.startsWith(`${path}/`) || path.startsWith(`${other}/`)))
    return tell(student, 'page.name-taken');
  const isPlain = (part: string): boolean => /^(?!\.+$)[^\\\p{Cc}]{1,60}$/u.test(part);
  return path.split('/').every(isPlain) ? '' : tell(student, 'page.name-unfit');
}

/** Undefined where the student thinks better of it. */
export function askFileName(
  initial: string,
  taken: readonly string[],
): Promise<string | undefined> {
  const dialog = element('naming', HTMLDialogElement);
  const input = element('file-name', HTMLInputElement);
  const typed = (): string => input.value.trim().normalize('NFC');
  input.value = initial;
  input.oninput = () => input.setCustomValidity(problemWith(typed(), taken));
  input.setCustomValidity('');
  dialog.returnValue = '';
  dialog.showModal();
  input.select();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === 'save' ? typed() : undefined);
  });
}
