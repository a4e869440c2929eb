import type { RaisedError } from '../model/observations.ts';
import type { ExpectedError, Step } from '../model/step.ts';
import { portable } from '../model/step.ts';
import { typeOf, withoutModule } from './match-text.ts';
import { anyError, javaErrors, javaScriptErrors, type NativeErrors } from './native-errors.ts';
import { builtinNames } from './python-vocabulary.ts';

// What an expected error comes to in a language that lacks its type.

/** The types that an interpreter raises by itself. */
const accidents =
  /^((Range|Reference|Syntax|Type|URI|Name|UnboundLocal|Attribute|Recursion|StackOverflow)Error|(Arithmetic|ClassCast|\w*IndexOutOfBounds|NullPointer)Exception)$/;

export const pythonErrors = [...builtinNames].filter((name) =>
  /(Error|^Exception|Iteration)$/.test(name),
);

export interface Carrying {
  /** Whether the code is in another language than the portable dialect. */
  readonly carriedOver: boolean;
  /** What the exercise calls a portable name there. */
  readonly carriedNames: Readonly<Record<string, string>>;
  /** That language's, where it is not JavaScript. */
  readonly errors?: NativeErrors | undefined;
}

/** The expected text, with the type that this code must raise. Where any will do, that is its own. */
export function errorToRaise(
  { dialect }: Pick<Step, 'dialect'>,
  { text, fromJavaScript }: ExpectedError,
  error: RaisedError | undefined,
  { carriedOver, carriedNames, errors = javaScriptErrors }: Carrying,
): string {
  const type = typeOf(text);
  const orOwn = (written: string, otherwise: string): string => {
    const isMet = error && standsIn(error, written) && !errors.refuses?.(error, type);
    return withType(isMet ? error.type : otherwise, written);
  };
  const isPythons = pythonErrors.includes(type);
  const isOthers =
    !isPythons && !!fromJavaScript && (javaErrors.has(type) || javaScriptErrors.has(type));
  if (!carriedOver) return isOthers ? orOwn(text, 'Exception') : text;
  // A reference in JavaScript that declares one of Python's types asks for that very type.
  const isDeclared = fromJavaScript && errors === javaScriptErrors && !isOthers;
  if (dialect !== portable || isDeclared) return text;
  const isLacking = (isPythons || isOthers) && !errors.has(type);
  const named = Object.hasOwn(carriedNames, type) ? carriedNames[type] : isLacking && anyError;
  if (error && (!named || named === anyError) && errors.isSameEvent?.(error, text))
    return error.text;
  if (!named)
    return error?.own && errors.respells?.(type) === error.type ? withType(error.type, text) : text;
  // The quotes in `KeyError: 'b'` are Python's own doing.
  const isQuoted = !error || !text.includes(`: ${error.message}\n`);
  const written = isQuoted ? text.replace(/^KeyError: (['"])(.*)\1$/m, 'KeyError: $2') : text;
  return named === anyError ? orOwn(written, errors.counterpart(type)) : withType(named, written);
}

/** Where the message is free, an accident such as an undefined name must not pass for a refusal. */
function standsIn(error: RaisedError, expected: string): boolean {
  const isError = withoutModule(error.text).startsWith(error.type);
  const saysTheSame =
    error.message !== '' && withType(error.type, expected) === withoutModule(error.text);
  return isError && (saysTheSame || isDeliberate(error));
}

export function isDeliberate({ type, trace, missing }: RaisedError): boolean {
  const line = trace.at(-1)?.code ?? '';
  // A crash can happen on the very line that holds a `throw`.
  if (accidents.test(type)) return new RegExp(`\\b${type}\\b`).test(line);
  return missing === undefined && /\b(throw|raise|assert|reject)\b|(Error|Exception)\(/.test(line);
}

export function withType(type: string, error: string): string {
  return error.replace(/^[^:\n]*/, () => type);
}
