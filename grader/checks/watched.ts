// What a second, watched run adds to a failure, whether of a step, a test or a program.
import { explained } from '../feedback/diagnose.ts';
import { causeDiagnosis, loopDiagnosis } from '../feedback/mistakes/causes.ts';
import { overrunBehind, type Texts } from '../feedback/places.ts';
import type { Finding } from '../model/check.ts';
import { formatLocation } from '../model/errors.ts';
import type { Observation, RaisedError } from '../model/observations.ts';
import type { Frame } from '../model/results.ts';
import { hangLines, type Watch, type Watched } from '../model/watched.ts';
import { placeOf } from './load-failure.ts';

type Seen = Pick<Observation, 'stop' | 'error' | 'watched'>;

/** The time of its own that a watched run gets. */
export const watchedSeconds = 1;
const loopHead = /^(\w+: *)?(while|for|do)\b/;

/** Undefined where a second run could tell nothing. */
export function watchFor({ stop }: Seen): Watch | undefined {
  if (!stop) return 'result';
  // Code that waits is in no loop of its own, and would wait again.
  const hangs = ['timeout', 'output-limit', 'memory'].includes(stop.reason);
  return hangs && stop.messageFrom.id !== 'stop.waiting' ? 'hang' : undefined;
}

export function withoutAddresses(text: string | undefined): string | undefined {
  return text?.replace(/ at 0x[\da-f]+/gi, '');
}

/** JavaScript quotes the source in some messages, and the watched copy is another. */
export function raisesAlike(
  again: RaisedError | undefined,
  first: RaisedError | undefined,
): boolean {
  if (withoutAddresses(again?.text) === withoutAddresses(first?.text)) return true;
  const [one, other] = [again, first].map((error) => {
    const frame = error?.trace.at(-1);
    return frame && `${error?.type} ${formatLocation(frame)}`;
  });
  return first?.type === 'TypeError' && one !== undefined && one === other;
}

export function at(frame: Frame | undefined): Finding {
  return placeOf(frame && { trace: [frame] });
}

/** The loop behind a stop, if one is known. */
export function loopFinding({ stop, watched }: Seen): Finding {
  const loop = stop?.endless ?? watched?.loop;
  if (!stop || !loop || !(stop.endless ?? loopHead.test(loop.place.code ?? ''))) return {};
  return {
    ...at(loop.place),
    ...explained(loopDiagnosis(loop, stop.endless ? undefined : hangLines)),
  };
}

/** All failures at one endless loop have one cause. */
export function causeOfLoop({ stop }: Seen): string | undefined {
  return stop?.endless && `endless at ${formatLocation(stop.endless.place)}`;
}

/** `place` gave a wrong result, unless that came of a read past the end of an array. */
export function resultFinding(watched: Watched, texts: Texts, place: Frame | undefined): Finding {
  const overrun = overrunBehind(watched, texts, place);
  return overrun ? { ...at(overrun.place), ...explained(causeDiagnosis(overrun)) } : at(place);
}
