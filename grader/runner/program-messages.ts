// A run of a program as a request, and the reply to it as a record.
import type { Limits } from '../model/limits.ts';
import type { ProgramInput, ProgramRun, Stop } from '../model/observations.ts';
import type { Watch } from '../model/watched.ts';
import { bytesIn } from '../text/bytes.ts';
import { limitBehind, stopBehind } from './limits.ts';
import type { Prepared } from './prepared.ts';
import { type ProgramRequest, type WireRun } from './protocol.ts';
import { withoutQuestions } from './questions.ts';
import { piecesOf, readingsOf } from './screen.ts';
import { toldReads } from './told.ts';
import { readable, readableCells, watchOf } from './traces.ts';

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

export function programRequest(
  { input = [], enters = 0, seed, ...rest }: ProgramInput,
  usualSeed: number,
  watch?: Watch,
): ProgramRequest {
  const lines = input.flatMap((line) => line.split('\n')).concat(Array<string>(enters).fill(''));
  return {
    ...rest,
    op: 'program',
    seed: seed ?? usualSeed,
    input: lines,
    lines: lines.length,
    watch,
  };
}

export function runOf(
  ran: WireRun,
  { input = [] }: ProgramInput,
  prepared: Prepared,
  limits: Limits,
): ProgramRun {
  const { parts, errorOutput, exitCode, signal, files, error, waits, unclosed, cellErrors } = ran;
  const watch = watchOf(ran, prepared);
  const read = parts.filter(([kind]) => kind === 'typed').length;
  const isKnown = read < toldReads && (read > 0 || !prepared.mayReadUntold);
  const stop =
    (error && limitBehind(error, limits)) ??
    (signal ? stopBehind({ code: null, signal, errorOutput }, limits) : undefined);
  return readable(prepared, {
    ...readingsOf(parts),
    ...(prepared.printsPrompts && withoutQuestions(parts)),
    ...{ errorOutput, exitCode, ...collected(files) },
    ...(isKnown && read < input.length && { unread: input.length - read }),
    ...(waits && { waits }),
    ...readableCells(prepared, cellErrors),
    ...(unclosed && { unclosed }),
    ...(error && { error }),
    ...(stop && { stop }),
    ...watch,
    ...(watch.watched && { pieces: piecesOf(parts, watch.watched.prints) }),
  });
}

function collected(sent: WireRun['files']): Pick<ProgramRun, 'files' | 'fileBytes'> {
  const all = Object.entries(sent).map(([name, bytes]) => [name, bytesIn(bytes)] as const);
  const textOf = (bytes: Uint8Array): string => utf8.decode(bytes).replace(/\r\n?/g, '\n');
  return {
    files: Object.fromEntries(all.map(([name, bytes]) => [name, textOf(bytes)])),
    ...(all.length > 0 && { fileBytes: Object.fromEntries(all) }),
  };
}

export const emptyRun: ProgramRun = {
  output: '',
  prompted: '',
  screen: '',
  errorOutput: '',
  exitCode: 1,
  files: {},
};

/** `output` is the start of what the program printed, where that is known. */
export function stoppedRun(stop: Stop, output: string): ProgramRun {
  return { ...emptyRun, output, prompted: output, screen: output, stop };
}
