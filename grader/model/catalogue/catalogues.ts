// The languages that redink speaks. Each has a folder, with a file of ICU messages for each subject.
import { english } from './en/index.ts';
import { dutch } from './nl/index.ts';

export type MessageId = keyof typeof english;

/** The values that depend on who is reading. Any message may use them. */
export type Addressing = Readonly<Record<'YourCode' | 'yourCode' | 'ofYours', string>>;

export interface Catalogue {
  /** For `lang` on a page. */
  readonly language: string;
  /** Whose rules plurals, numbers and lists follow. */
  readonly rules: string;
  readonly messages: Readonly<Record<MessageId, string>>;
  readonly addressing: Addressing;
}

const fallback: Catalogue = {
  language: 'en',
  rules: 'en-GB',
  messages: english,
  addressing: { YourCode: 'Your code', yourCode: 'your code', ofYours: ' of yours' },
};

export const catalogues: readonly Catalogue[] = [
  fallback,
  {
    language: 'nl',
    rules: 'nl',
    messages: dutch,
    addressing: { YourCode: 'Je code', yourCode: 'je code', ofYours: ' van jouw uitvoer' },
  },
];

export const forInstructor: Catalogue = {
  ...fallback,
  addressing: { YourCode: 'The code', yourCode: 'the code', ofYours: '' },
};

/** The language of a locale, without its region. */
export function primaryOf(locale: string): string {
  return locale.toLowerCase().replace(/[-_].*/s, '');
}

/** `nl-BE` gets Dutch, and a language without a catalogue gets English. */
export function catalogueOf(locale: string): Catalogue {
  return catalogues.find(({ language }) => language === primaryOf(locale)) ?? fallback;
}
