// Errors and loops, explained with the values that the student's code had.
import { say, type Message } from '../../model/message.ts';
import type { Frame } from '../../model/results.ts';
import type { ErrorCause, Loop } from '../../model/watched.ts';
import { nearest } from '../../text/nearest.ts';
import type { Diagnosis, Evidence } from '../evidence.ts';

const blank = { whole: '', index: '', shown: '', length: 0, lacking: '', near: [] };
type Known = Required<Omit<ErrorCause, 'place'>> & Pick<ErrorCause, 'place'>;

/** What JavaScript calls the methods that a student knows from Python or Java. */
const otherNames = new Map([
  ['append', 'push'],
  ['contains', 'includes'],
  ['lower', 'toLowerCase'],
  ['upper', 'toUpperCase'],
  ['strip', 'trim'],
]);

const causes: Readonly<Record<ErrorCause['id'], readonly [string, (cause: Known) => Message]>> = {
  index: ['index-out-of-range', outOfRange],
  key: [
    'missing-key',
    ({ whole, index, code }) => say('mistake.key', { whole, index: index || code }),
  ],
  unset: ['variable-without-value', ({ code: name }) => say('mistake.unset', { name })],
  shadowed: ['variable-without-value', ({ code: name }) => say('mistake.shadowed', { name })],
  elsewhere: [
    'unknown-name',
    ({ code: name, whole: owner }) => say('mistake.elsewhere', { name, owner }),
  ],
  outside: [
    'unknown-name',
    ({ code: name, whole: owner }) => say('cause.outside', { name, owner }),
  ],
  'added-item': [
    'item-added-to-list',
    ({ whole, code, shown }) => say('mistake.added-item', { whole, code, shown }),
  ],
  'text-for-number': [
    'text-for-number',
    ({ code, shown }) => say('mistake.text-for-number', { code, shown }),
  ],
  'number-for-text': [
    'number-for-text',
    ({ code, shown }) => say('mistake.number-for-text', { code, shown }),
  ],
  'no-value': [
    'none-assigned',
    ({ code: name, whole: method, place }) =>
      say('cause.no-value', { name, method, line: lineOf(place) }),
  ],
  empty: ['property-of-nothing', ({ code, shown }) => say('cause.empty', { code, shown })],
  'no-method': ['not-a-function', noMethod],
  'not-callable': [
    'not-a-function',
    ({ code, shown }) => say('cause.not-callable', { code, shown }),
  ],
  constant: [
    'constant-assigned',
    ({ code: name, place }) => say('cause.constant', { name, line: lineOf(place) }),
  ],
  'too-early': [
    'variable-without-value',
    ({ code: name, place }) =>
      place
        ? say('cause.too-early-for', { name, line: lineOf(place) })
        : say('cause.too-early', { name }),
  ],
  'not-iterable': ['not-iterable', ({ code, shown }) => say('cause.not-iterable', { code, shown })],
};

export function causedError({ watched, error, expectedError }: Evidence): Diagnosis | undefined {
  // Without a trace, the error is the step's own.
  if (!watched?.cause || !error?.trace.length || error.type === expectedError?.type)
    return undefined;
  return causeDiagnosis(watched.cause);
}

export function causeDiagnosis(cause: ErrorCause): Diagnosis {
  const [id, explain] = causes[cause.id];
  const reason = explain({ ...blank, ...cause });
  const { lacking } = cause;
  return { id, explanation: lacking ? say('cause.lacking', { reason, lacking }) : reason };
}

function lineOf({ line = 0, cell }: Partial<Frame> = {}): Message {
  return cell === undefined ? say('place.line', { line }) : say('place.cell', { cell, line });
}

function noMethod({ code: method, whole, shown, near }: Known): Message {
  const reason =
    shown && shown !== whole
      ? say('cause.no-method-in', { whole, shown, method })
      : say('cause.no-method', { whole, method });
  const meant = near.find((name) => name === otherNames.get(method)) ?? nearest(method, near);
  return meant ? say('cause.has-method', { reason, meant }) : reason;
}

function outOfRange({ whole, code, index, length }: Known): Message {
  const position =
    code === index ? say('position.written', { index }) : say('position.computed', { code, index });
  return length === 0
    ? say('mistake.index-empty', { position, whole })
    : say('mistake.index', { position, whole, length, last: length - 1 });
}

/** `lines` is how long it was followed, where it was not proven endless. */
export function loopDiagnosis(
  { place, steady: all, tallies = [], outgrows }: Loop,
  lines?: number,
): Diagnosis {
  if (outgrows)
    return { id: 'endless-loop', explanation: say('mistake.endless-growth', { name: outgrows }) };
  const words = new Set(place.code?.match(/[\w$]+/g));
  // Those of the loop's condition tell most.
  const tested = all.filter(([name]) => words.has(name));
  const steady = (tested.length > 0 || lines ? tested : all.slice(0, 4))
    .map(([name, value]) => `\`${name} = ${value}\``)
    .join(', ');
  if (lines === undefined) {
    const names = tallies.map((name) => `\`${name}\``).join(', ');
    const why = names ? say('mistake.endless-tally', { names }) : say('mistake.endless');
    const explanation = steady ? say('mistake.endless-with', { why, steady }) : why;
    return { id: 'endless-loop', explanation };
  }
  const explanation = steady
    ? say('loop.long-with', { lines, steady })
    : say('loop.long', { lines });
  return { id: 'long-loop', explanation };
}
