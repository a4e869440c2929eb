import { tell, wordsFor, type Remark } from '../../model/message.ts';
import { draw, element, onClick } from '../../reports/html/dom.ts';
import { markup } from '../../reports/html/markup.ts';
import { onLocaleChange, student } from './locale.ts';

type Choices = Partial<Record<'undo' | 'add-data', () => void>>;

let shown: readonly Remark[] = [];
let offered: Choices = {};

onClick('choice', (name) => {
  const chosen = offered[name as keyof Choices];
  notify();
  chosen?.();
});
onLocaleChange(() => notify(shown, offered));

/** Shows one notice above the editor, with a button for each choice. Without a sentence, it clears. */
export function notify(said: Remark | readonly Remark[] = [], choices: Choices = {}): void {
  [shown, offered] = [[said].flat(), choices];
  const text = shown.map((each) => wordsFor(each, student)).join(' ');
  const buttons = (Object.keys(choices) as (keyof Choices)[]).map(
    (name) =>
      markup`<button type="button" class="link" data-choice="${name}">${tell(student, `choice.${name}`)}</button>`,
  );
  draw(
    element('notice', HTMLElement),
    text && markup`<p class="notice"><span>${text}</span>${buttons}</p>`,
  );
}
