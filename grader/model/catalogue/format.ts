// The library's class starts Intl.NumberFormat for any message, which takes 30 ms.
// Its two halves start it only for a message that asks for it, with `#` or `number`.
import { parse, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { formatToParts, type Formats, type Formatters } from 'intl-messageformat';

/** Parsing a message, or making a formatter, takes far longer than using it. */
function kept<Given extends unknown[], Made>(
  make: (...given: Given) => Made,
): (...given: Given) => Made {
  const known = new Map<string, Made>();
  return (...given) => {
    const key = given
      .map((each) => (typeof each === 'string' ? each : JSON.stringify(each)))
      .join();
    const made = known.get(key) ?? make(...given);
    known.set(key, made);
    return made;
  };
}

/** A message is text, so `<` starts no tag. */
export const parsed = kept((message: string): MessageFormatElement[] =>
  parse(message, { ignoreTag: true }),
);

const formatters: Formatters = {
  getNumberFormat: kept(
    (rules, style) => new Intl.NumberFormat(rules, style as Intl.NumberFormatOptions),
  ),
  getDateTimeFormat: (...settings) => new Intl.DateTimeFormat(...settings),
  getPluralRules: kept((...settings) => new Intl.PluralRules(...settings)),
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
