// From what kit/crash.c tells of a fatal signal to an error with a line and a cause.
import { spawnSync } from 'node:child_process';
import { constants } from 'node:os';
import type { WireError, WireFrame } from '../../runner/protocol.ts';

interface Fatal {
  readonly signal: number;
  readonly isNull: boolean;
  readonly isStackFull: boolean;
  /** Addresses in the program, innermost first. */
  readonly frames: readonly string[];
  /** The first index that was out of range, and the first on the last line where one was. */
  readonly overruns: readonly Overrun[];
}

interface Overrun {
  readonly address: string;
  readonly index: number;
  /** 0 where it is not known. */
  readonly length: number;
}

const { SIGABRT, SIGFPE } = constants.signals;
const uncaught = /terminate called after throwing an instance of '(.*)'\n(?: +what\(\): +(.*))?/;

export function errorBehind(
  told: unknown,
  errorOutput: string,
  program: string,
  tools: string,
): WireError | undefined {
  if (!told) return undefined;
  const fatal = told as Fatal;
  const addresses = [...fatal.overruns.map(({ address }) => address), ...fatal.frames];
  const places = placesOf(addresses, program, tools);
  const trace = places.slice(fatal.overruns.length).flat().reverse();
  const [first, latest] = fatal.overruns.map((each, at) => ({ ...each, place: places[at]?.[0] }));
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
  const [type, message = ''] = causeOf(fatal, errorOutput, !!innermost);
  return errorOf(type, message, trace);
}

function causeOf(
  { signal, isNull, isStackFull }: Fatal,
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
function placesOf(addresses: readonly string[], program: string, tools: string): WireFrame[][] {
  const { stdout } = spawnSync('addr2line', ['-f', '-C', '-e', program], {
    env: { PATH: `${tools}:${process.env.PATH}` },
    input: addresses.map((each) => `${each}\n`).join(''),
    encoding: 'utf8',
  });
  const lines = (stdout as string | null)?.split('\n') ?? [];
  return addresses.map((_, at) => {
    const [, file, line] = /^(?:\.\/)+(.*):([1-9]\d*)/.exec(lines[2 * at + 1] ?? '') ?? [];
    const name = lines[2 * at]?.replace(/\(.*/, '') ?? '';
    return file ? [{ file, line: Number(line), name }] : [];
  });
}
