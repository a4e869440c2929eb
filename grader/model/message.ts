// What is said about a submission, as an id and values. Code decides by those, never by the words.
import {
  catalogueOf,
  forInstructor,
  type Addressing,
  type Catalogue,
  type MessageId,
} from './catalogue/catalogues.ts';
import type { english } from './catalogue/en/index.ts';
import { format } from './catalogue/format.ts';
import type { ValueNames } from './catalogue/value-names.ts';

export type { MessageId };

/** Whoever reads the language of a locale. A report will do for one. */
export interface Student {
  readonly locale: string;
}

/** The instructor reads English. */
export type Reader = Student | 'instructor';

/** Who the sentences in the JSON report are worded for. */
export const inEnglish: Student = { locale: 'en' };

/** A list is worded as a choice: "a, b or c". */
type Value = string | number | Message | readonly string[];

export interface Message {
  readonly id: MessageId;
  readonly values: Readonly<Record<string, Value>>;
}

type Names<Id extends MessageId> = Exclude<ValueNames<(typeof english)[Id]>, keyof Addressing>;
type Values<Id extends MessageId> = [Names<Id>] extends [never] ? [] : [Record<Names<Id>, Value>];

/** The ids of the messages that have no values. */
export type Label = { [Id in MessageId]: Values<Id> extends [] ? Id : never }[MessageId];

export function say<Id extends MessageId>(id: Id, ...[values]: Values<Id>): Message {
  return { id, values: values ?? {} };
}

function catalogueFor(reader: Reader): Catalogue {
  return reader === 'instructor' ? forInstructor : catalogueOf(reader.locale);
}

/** The language that redink's sentences are in for this reader, such as `nl`. */
export function languageFor(reader: Reader): string {
  return catalogueFor(reader).language;
}

export function worded({ id, values }: Message, reader: Reader = inEnglish): string {
  const { messages, rules, addressing } = catalogueFor(reader);
  const plain = (value: Value): string | number => {
    if (typeof value !== 'object') return value;
    if ('id' in value) return worded(value, reader);
    return new Intl.ListFormat(rules, { type: 'disjunction' }).format(value);
  };
  // As in a record, a value that is English text may have what it was worded from beside it.
  const entries = Object.entries(values).map(
    ([name, value]) => [name, plain(values[`${name}From`] ?? value)] as const,
  );
  return format(messages[id], rules, { ...addressing, ...Object.fromEntries(entries) });
}

/** `say` and `worded` in one, for a text that is shown and not kept. */
export function tell<Id extends MessageId>(reader: Reader, id: Id, ...values: Values<Id>): string {
  return worded(say(id, ...values), reader);
}

/** A message, or words that are not ours to translate. */
export type Remark = Message | string;

export function wordsFor(remark: Remark, reader: Reader = inEnglish): string {
  return typeof remark === 'string' ? remark : worded(remark, reader);
}

/** A record's English `text` in the reader's language. A later redink may have written the record. */
export function reworded<Text extends string | undefined>(
  text: Text,
  from: Message | null | undefined,
  reader: Reader,
): Text | string {
  if (!text || !from) return text;
  const { language, messages } = catalogueFor(reader);
  return language !== 'en' && Object.hasOwn(messages, from.id) ? worded(from, reader) : text;
}

/** The same message, with each text among its values changed. */
export function withTexts({ id, values }: Message, change: (text: string) => string): Message {
  const changed = (value: Value): Value => {
    if (typeof value !== 'object') return typeof value === 'string' ? change(value) : value;
    return 'id' in value ? withTexts(value, change) : value.map(change);
  };
  const entries = Object.entries(values).map(([name, value]) => [name, changed(value)] as const);
  return { id, values: Object.fromEntries(entries) };
}

// A record holds both: the English for whoever reads the JSON, and what that was worded from.

export function asMessage(from: Message): { message: string; messageFrom: Message } {
  return { message: worded(from), messageFrom: from };
}

export function asNote(from: Message): { note: string; noteFrom: Message } {
  return { note: worded(from), noteFrom: from };
}

/** Several remarks as one note. */
export function asNotes(...given: readonly (Remark | false | undefined)[]): Noted {
  const [first, ...rest] = given.flatMap((remark) => remark || []);
  const all = first && rest.reduce((sum, next) => say('note.joined', { first: sum, next }), first);
  return typeof all === 'object' ? asNote(all) : { note: all, noteFrom: undefined };
}

export interface Noted {
  readonly note?: string | undefined;
  readonly noteFrom?: Message | undefined;
}

export function noteIn({ note, noteFrom }: Noted): Remark | undefined {
  return note && (noteFrom ?? note);
}

export interface Warned {
  readonly warnings?: readonly string[] | undefined;
  /** One for each warning: null where its words are not redink's own. */
  readonly warningsFrom?: readonly (Message | null)[] | undefined;
}

/** What is said twice is kept once. */
export function asWarnings(remarks: readonly Remark[]): Warned & { warnings: string[] } {
  const byText = new Map(remarks.map((remark) => [wordsFor(remark), remark]));
  const from = [...byText.values()].map((remark) => (typeof remark === 'string' ? null : remark));
  return { warnings: [...byText.keys()], ...(from.length > 0 && { warningsFrom: from }) };
}

export function warningsIn({ warnings = [], warningsFrom }: Warned): Remark[] {
  return warnings.map((text, index) => warningsFrom?.[index] ?? text);
}
