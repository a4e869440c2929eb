// The library's class starts Intl.NumberFormat for any message, which takes 30 ms.
// Its two halves start it only for a message that asks for it, with `#` or `number`.
import { parse, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { formatToParts, type Formats, type Formatters } from 'intl-messageformat';
import { remember } from '../../text/memoize.ts';

const known = new Map<string, MessageFormatElement[]>();

/** A message is text, so `<` starts no tag. */
export function parsed(message: string): MessageFormatElement[] {
  return remember(known, message, () => parse(message, { ignoreTag: true }));
}

const numberFormats = new Map<string, Intl.NumberFormat>();
const pluralRules = new Map<string, Intl.PluralRules>();

const formatters: Formatters = {
  getNumberFormat: (rules, style) =>
    remember(
      numberFormats,
      JSON.stringify([rules, style]),
      () => new Intl.NumberFormat(rules, style as Intl.NumberFormatOptions),
    ),
  getDateTimeFormat: (...settings) => new Intl.DateTimeFormat(...settings),
  getPluralRules: (...settings) =>
    remember(pluralRules, JSON.stringify(settings), () => new Intl.PluralRules(...settings)),
};

/** `{points, number, plain}` has the language's decimal mark, and no thousands separator. */
const formats: Formats = { number: { plain: { useGrouping: false } }, date: {}, time: {} };

export function format(
  message: string,
  rules: string,
  values: Readonly<Record<string, string | number>>,
): string {
  return formatToParts<string>(parsed(message), rules, formatters, formats, values)
    .map(({ value }) => value)
    .join('');
}
