import { TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { catalogueOf } from '../../grader/model/catalogue/catalogues.ts';
import { parsed } from '../../grader/model/catalogue/format.ts';
import { fixture } from '../support/grade.ts';

export function elementsOf(elements: readonly MessageFormatElement[]): MessageFormatElement[] {
  return elements.flatMap((element) => [
    element,
    ...('options' in element ? Object.values(element.options) : []).flatMap(({ value }) =>
      elementsOf(value),
    ),
  ]);
}

const wordsIn = (text: string): string[] => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

function vocabularyOf(locale: string): Set<string> {
  const elements = Object.values(catalogueOf(locale).messages).flatMap((text) =>
    elementsOf(parsed(text)),
  );
  return new Set(
    elements.flatMap((each) => (each.type === TYPE.literal ? wordsIn(each.value) : [])),
  );
}

const [english, dutch] = [vocabularyOf('en'), vocabularyOf('nl')];

/** The words of a text that only the English catalogue has. Those of the student's `code` don't count. */
export function englishIn(text: string, code = ''): string[] {
  const own = new Set(wordsIn(code));
  return [...new Set(wordsIn(text))].filter(
    (word) => english.has(word) && !dutch.has(word) && !own.has(word),
  );
}

/** One of Domino's fixtures as a Dutch student would have written it, without its comments. */
export function dutchDomino(path: string): string {
  return fixture(`domino/${path}`)
    .replace(/^(#|\/\/).*|"""[^]*?"""|\/\*[^]*?\*\//gm, '')
    .replaceAll('rotate', 'draai')
    .replaceAll('invalid number of pips', 'ongeldig aantal ogen')
    .replaceAll('domino tiles do not match', 'dominostenen passen niet');
}

/** Domino's starter, in which the student has written only the test of the pips. */
export function begun(starter: string, message: string): string {
  const test = `assert 0 <= min(a, b) and max(a, b) <= 6, "${message}"`;
  return starter.replace(/def __init__.*\n.*/, `def __init__(self, a, b):\n        ${test}`);
}
