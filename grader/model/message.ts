// What is said about a submission, as an id and values. Code decides by those, never by the words.
import {
  catalogueOf,
  forInstructor,
  type Addressing,
  type MessageId,
} from './catalogue/catalogues.ts';
import type { english } from './catalogue/en/index.ts';
import { format } from './catalogue/format.ts';
import type { ValueNames } from './catalogue/value-names.ts';

export type { MessageId };

/** A student reads the language of a locale, such as a report's. The instructor reads English. */
export type Reader = { readonly locale: string } | 'instructor';

/** Who the sentences in the JSON report are worded for. */
export const inEnglish: Reader = { locale: 'en' };

/** A list is worded as a choice: "a, b or c". */
type Value = string | number | Message | readonly string[];

export interface Message {
  readonly id: MessageId;
  readonly values: Readonly<Record<string, Value>>;
}

type Names<Id extends MessageId> = Exclude<ValueNames<(typeof english)[Id]>, keyof Addressing>;
type Values<Id extends MessageId> = [Names<Id>] extends [never] ? [] : [Record<Names<Id>, Value>];

export function say<Id extends MessageId>(id: Id, ...[values]: Values<Id>): Message {
  return { id, values: values ?? {} };
}

export function worded({ id, values }: Message, reader: Reader = inEnglish): string {
  const { messages, rules, addressing } =
    reader === 'instructor' ? forInstructor : catalogueOf(reader.locale);
  const plain = (value: Value): string | number => {
    if (typeof value !== 'object') return value;
    if ('id' in value) return worded(value, reader);
    return new Intl.ListFormat(rules, { type: 'disjunction' }).format(value);
  };
  const entries = Object.entries(values).map(([name, value]) => [name, plain(value)] as const);
  return format(messages[id], rules, { ...addressing, ...Object.fromEntries(entries) });
}

/** `say` and `worded` in one, for a text that is shown and not kept. */
export function tell<Id extends MessageId>(reader: Reader, id: Id, ...values: Values<Id>): string {
  return worded(say(id, ...values), reader);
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
