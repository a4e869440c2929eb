import { type Message, say } from '../model/message.ts';
import type { Loaded, Observation, RaisedError } from '../model/observations.ts';
import type { Frame } from '../model/results.ts';
import type { Watched } from '../model/watched.ts';
import { stopped } from './limits.ts';
import type { Prepared } from './prepared.ts';
import type { Interruption, WireError, WireFrame, WireRun } from './protocol.ts';
import type { WireWatch, WireWatched } from './watch-messages.ts';

const shownFrames = 8;

/** Gives an observation's error a short trace in the student's own source. */
export function readable<Seen extends { error?: WireError }>(
  prepared: Prepared,
  seen: Seen,
): Seen & { error?: RaisedError } {
  if (!seen.error?.trace.length) return seen;
  const trace: Frame[] = [];
  for (const frame of seen.error.trace.flatMap((each) => prepared.locate(each) ?? [])) {
    const last = trace.at(-1);
    if (
      last?.file !== frame.file ||
      last.cell !== frame.cell ||
      last.line !== frame.line ||
      last.name !== frame.name
    )
      trace.push(frame);
    else
      trace[trace.length - 1] = {
        ...last,
        repeats: (last.repeats ?? 0) + (frame.repeats ?? 0) + 1,
      };
  }
  return { ...seen, error: { ...seen.error, trace: trace.slice(-shownFrames) } };
}

export function readableCells(
  prepared: Prepared,
  cells: WireRun['cellErrors'] = [],
): Pick<Loaded, 'cellErrors'> {
  const cellErrors = cells.map(({ error, interrupted }) => ({
    error: readable(prepared, { error }).error,
    interrupted: interrupted && interruptionOf(interrupted),
  }));
  return cellErrors.length > 0 ? { cellErrors } : {};
}

export function interruptionOf({ why, status = '' }: Interruption): Message {
  return say(`event.${why}`, { status });
}

/** What watching adds to an observation. An endless loop is a stop, though the harness goes on. */
export function watchOf(
  { watched, endless }: WireWatch,
  prepared: Prepared,
): Pick<Observation, 'watched' | 'stop'> {
  return {
    ...(watched && { watched: watchedOf(watched, prepared) }),
    ...(endless && {
      stop: {
        ...stopped(endless.fills ? 'memory' : 'timeout', say('stop.endless')),
        endless: placed(endless, prepared),
      },
    }),
  };
}

function watchedOf(wire: WireWatched, prepared: Prepared): Watched {
  const { returns, prints, changed, loop, cause, overrun, slips, walk } = wire;
  const located = <Each extends { place?: WireFrame }>({ place, ...rest }: Each) => ({
    ...rest,
    place: place && prepared.locate(place),
  });
  return {
    returns: returns.flatMap((each) => placed(each, prepared) ?? []),
    prints: prints.map(located),
    changed: changed && prepared.locate(changed),
    loop: loop && placed(loop, prepared),
    cause: cause && located(cause),
    overrun: overrun && located(overrun),
    slips: slips?.flatMap((each) => placed(each, prepared) ?? []),
    walk: { ...walk, moments: walk.moments.map(located) },
  };
}

function placed<Each extends { place: WireFrame }>({ place, ...rest }: Each, prepared: Prepared) {
  const frame = prepared.locate(place);
  return frame && { ...rest, place: frame };
}
