// From what kit/crash.c tells of a fatal signal to an error with a line and a cause.
import type { Crash } from '../../runner/crash-messages.ts';
import type { WireError, WireFrame } from '../../runner/protocol.ts';

/** The same on every Linux. */
const [SIGABRT, SIGFPE] = [6, 8];
const mostPlaces = 100;
const uncaught = /terminate called after throwing an instance of '(.*)'\n(?: +what\(\): +(.*))?/;

export function errorBehind(crash: Crash, errorOutput: string): WireError {
  const { overruns } = crash.told;
  const places = placesIn(crash.places);
  const trace = places.slice(overruns.length).flat().reverse();
  const [first, latest] = overruns.map((each, at) => ({ ...each, place: places[at]?.[0] }));
  const innermost = trace.at(-1);
  // An overrun may well overwrite the way back, and then no line of the crash is known.
  const overrun = innermost ? latest : first;
  const isCause =
    !innermost ||
    (innermost.file === overrun?.place?.file && innermost.line === overrun.place.line);
  if (overrun?.place && isCause) {
    const message = `index ${overrun.index}${overrun.length > 0 ? ` in an array of ${overrun.length}` : ''}`;
    return errorOf('IndexOutOfRange', message, innermost ? trace : [overrun.place]);
  }
  const [type, message = ''] = causeOf(crash.told, errorOutput, !!innermost);
  return errorOf(type, message, trace);
}

function causeOf(
  { signal, isNull, isStackFull }: Crash['told'],
  errorOutput: string,
  isPlaced: boolean,
): [type: string, message?: string] {
  if (signal === SIGFPE) return ['DivisionByZero'];
  if (signal !== SIGABRT)
    return [isStackFull ? 'StackOverflow' : isNull && isPlaced ? 'NullPointer' : 'BadAddress'];
  const [, thrown, what] = uncaught.exec(errorOutput) ?? [];
  if (thrown) return [thrown, what];
  const [, assertion] = /: Assertion `(.*)' failed/.exec(errorOutput) ?? [];
  if (assertion) return ['AssertionFailed', assertion];
  const isHeap = /^(free\(\)|malloc|realloc\(\)|munmap_chunk\(\)|double free|corrupted )/m.test(
    errorOutput,
  );
  return [isHeap ? 'DamagedHeap' : 'Aborted'];
}

function errorOf(type: string, message: string, trace: WireFrame[]): WireError {
  return { type, message, text: `${type}${message && `: ${message}`}\n`, trace };
}

/** For each address its line in the sources, or nothing for one in a library. */
function placesIn(said: string): WireFrame[][] {
  const lines = said.split('\n', 2 * mostPlaces);
  return Array.from({ length: lines.length / 2 }, (_, at) => {
    const [, file, line] = /^(?:\.\/)+(.*):([1-9]\d*)/.exec(lines[2 * at + 1] ?? '') ?? [];
    const name = lines[2 * at]?.replace(/\(.*/, '') ?? '';
    return file ? [{ file, line: Number(line), name }] : [];
  });
}
