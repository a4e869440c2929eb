import { TYPE } from '@formatjs/icu-messageformat-parser';
import { describe, expect, test } from 'vitest';
import { catalogueOf, catalogues } from '../../grader/model/catalogue/catalogues.ts';
import { parsed } from '../../grader/model/catalogue/format.ts';
import { say, tell, worded } from '../../grader/model/message.ts';
import { elementsOf } from './support.ts';

const english = catalogueOf('en');

function valuesOf(message: string): string[] {
  const names = elementsOf(parsed(message)).flatMap((element) =>
    element.type === TYPE.literal || element.type === TYPE.pound ? [] : [element.value],
  );
  return [...new Set(names)].filter((name) => !(name in english.addressing)).sort();
}

function valuesById(messages: Readonly<Record<string, string>>): Record<string, string[]> {
  return Object.fromEntries(Object.entries(messages).map(([id, text]) => [id, valuesOf(text)]));
}

describe.each(catalogues)('the catalogue for $language', ({ messages }) => {
  test('has each English entry and no other, parsed, with the same values', () => {
    expect(valuesById(messages)).toEqual(valuesById(english.messages));
  });

  test('has no apostrophe that turns a value into text', () => {
    expect(Object.values(messages).filter((text) => /'[{}#]/.test(text))).toEqual([]);
  });
});

test('a regional locale gets its language, and an unknown one English', () => {
  const said = ['nl-BE', 'NL_nl', 'fr', 'constructor'].map((locale) =>
    tell({ locale }, 'wanted.any-loop'),
  );
  expect(said).toEqual(['een lus', 'een lus', 'a loop', 'a loop']);
});

test('values stay as they are: no separator in a number, no syntax in a text', () => {
  expect(worded(say('output.line-extra', { number: 12345, given: "<b>'{x}' #" }))).toBe(
    `Line 12345, "<b>'{x}' #", should not be there.`,
  );
});

test('messages and lists within a message are in the language of the reader', () => {
  const construct = say('wanted.call', { names: ['min', 'max', 'sum'] });
  expect(tell({ locale: 'nl' }, 'rule.wanted', { construct })).toBe(
    'Je moet een aanroep van min, max of sum gebruiken.',
  );
});
