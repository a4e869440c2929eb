import { toHtml, type Content } from './markup.ts';

export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page lacks #${id}.`);
  return found;
}

export function draw(target: Element, content: Content): void {
  target.innerHTML = toHtml(content);
}

export function readData(id: string): unknown {
  return JSON.parse(element(id, HTMLScriptElement).text);
}

/** Handles a click on any element with a `data-` attribute of this name, now or drawn later. */
export function onClick(name: string, handle: (value: string, target: Element) => void): void {
  document.addEventListener('click', (event) => {
    const target = event.target instanceof Element && event.target.closest(`[data-${name}]`);
    if (target) handle(target.getAttribute(`data-${name}`) ?? '', target);
  });
}

/** Draws the list in a `details` element when it is first opened. */
export function onUnfold(name: string, items: (index: number) => Content): void {
  const fill = ({ target }: Event): void => {
    if (!(target instanceof HTMLDetailsElement) || !target.open) return;
    const [index, list] = [target.dataset[name], target.querySelector('ul:empty')];
    if (index !== undefined && list) draw(list, items(Number(index)));
  };
  // The event does not bubble.
  document.addEventListener('toggle', fill, { capture: true });
}

/** `prepare` changes the page for paper, and gives the function that changes it back. */
export function onPrint(prepare: () => (() => void) | undefined): void {
  addEventListener('beforeprint', () => {
    // An open dialog is printed alone.
    const restore = document.querySelector('dialog[open]') ? undefined : prepare();
    if (restore) addEventListener('afterprint', restore, { once: true });
  });
}

export function unfoldForPrint(selector: string): void {
  onPrint(() => {
    const folded = document.querySelectorAll<HTMLDetailsElement>(`${selector}:not([open])`);
    for (const details of folded) {
      details.open = true;
      // The browser's own event would come too late for `onUnfold`.
      details.dispatchEvent(new Event('toggle'));
    }
    return () => folded.forEach((details) => (details.open = false));
  });
}

/** A switch that keeps its position over a reload, where the browser lets a file store it. */
export function keptSwitch(id: string, initial: boolean, apply: (on: boolean) => void): void {
  const input = element(id, HTMLInputElement);
  const key = `redink-${id}`;
  const stored = withStorage((storage) => storage.getItem(key));
  input.checked = stored ? stored === 'true' : initial;
  apply(input.checked);
  input.addEventListener('change', () => {
    withStorage((storage) => storage.setItem(key, String(input.checked)));
    apply(input.checked);
  });
}

function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
