// The page's script knows no screen. A control says what it asks for in `data-do`, where it leads
// in `href`, `data-go` or `data-place`, and which key presses it in `data-key`.
import { markup, type Content, type Markup } from '../../reports/html/markup.ts';
import type { Intent } from '../desk/intents.ts';
import type { Scene } from './scene.ts';

/** A field adds its `text`, and a form its named fields. */
export function asks(intent: Partial<Intent>): Markup {
  return markup` data-do="${JSON.stringify(intent)}"`;
}

export function onKey(...keys: readonly (string | undefined | false)[]): Content {
  const given = keys.filter(Boolean).join(' ');
  return given && markup` data-key="${given}"`;
}

export function keyCap(key: string | undefined | false): Content {
  return key && markup`<kbd aria-hidden="true">${key}</kbd>`;
}

export function button(label: Content, intent: Partial<Intent>, style = 'plain'): Markup {
  return markup`<button type="button" class="${style}"${asks(intent)}>${label}</button>`;
}

export interface Field {
  /** A field that is being typed in survives a redrawing under the same id. */
  readonly id: string;
  readonly label: string;
  readonly value: string | number | undefined;
  readonly intent: Partial<Intent>;
  readonly hint?: string | number;
  readonly key?: string | false;
  readonly style?: string;
}

export function input({ id, label, value, intent, hint, key, style }: Field): Markup {
  return markup`<input id="${id}" class="${style}" aria-label="${label}" value="${value}" placeholder="${hint}" autocomplete="off"${asks(intent)}${onKey(key)}>`;
}

export function textArea({ id, label, value, intent, hint, key }: Field): Markup {
  return markup`<textarea id="${id}" rows="2" aria-label="${label}" placeholder="${hint}"${asks(intent)}${onKey(key)}>${value}</textarea>`;
}

/** Changes one part of the page's place. */
export function chooser(
  name: string,
  label: string,
  chosen: string | undefined,
  options: readonly (readonly [value: string, text: string])[],
): Markup {
  return markup`<select id="${name}" aria-label="${label}" data-place="${name}">${optionsOf(chosen, options)}</select>`;
}

export function optionsOf(
  chosen: string | undefined,
  options: readonly (readonly [value: string, text: string])[],
): Content {
  return options.map(
    ([value, text]) =>
      markup`<option value="${value}"${value === (chosen ?? '') && ' selected'}>${text}</option>`,
  );
}

export function current(isIt: boolean): Content {
  return isIt && markup` aria-current="true"`;
}

export function notice(title: string, body: Content, actions?: Content): Markup {
  return markup`<section class="notice ask"><b>${title}</b> <span>${body}</span>
    ${actions && markup`<div class="actions">${actions}</div>`}</section>`;
}

const rowsAtOnce = 80;

/** The rows of a long list from `place.from`, or else around `open`, with links to the others. */
export function pageOf<Item>(
  scene: Scene,
  items: readonly Item[],
  row: (item: Item) => Content,
  open = 0,
): Content {
  const asked = Number(scene.place.from) - 1;
  const start = asked >= 0 && asked < items.length ? asked : open - (open % rowsAtOnce);
  const end = start + rowsAtOnce;
  const more = (label: string, at: number): Markup =>
    markup`<li class="onward"><a href="${scene.link({ from: String(Math.max(0, at) + 1) })}">${label}</a></li>`;
  return [
    start > 0 && more(`The ${start} before`, start - rowsAtOnce),
    items.slice(start, end).map(row),
    end < items.length && more(`The other ${items.length - end}`, end),
  ];
}
