// A batch of steps as a request, and the replies to it as observations.
import type { Observation } from '../model/observations.ts';
import { remember } from '../text/memoize.ts';
import type { Prepared } from './prepared.ts';
import {
  wireBatch,
  type Batch,
  type HarnessEvent,
  type StepsRequest,
  type WireObservation,
} from './protocol.ts';
import { withoutQuestions } from './questions.ts';
import { isRepeatable } from './repeats.ts';
import { readingsOf } from './screen.ts';
import { readable, watchOf } from './traces.ts';

type Settings = Pick<StepsRequest, 'seed' | 'fresh' | 'careful' | 'names' | 'bulk' | 'watch'>;

const requests = new WeakMap<Batch, Map<string, StepsRequest>>();

/** A whole class gets the same request, so it is kept for as long as the batch is. */
export function stepsRequest(batch: Batch, settings: Settings, compiled?: string): StepsRequest {
  const known = remember(requests, batch, () => new Map<string, StepsRequest>());
  return remember(known, JSON.stringify(settings), () => ({
    op: 'steps',
    ...settings,
    compiled,
    ...wireBatch(batch),
  }));
}

function observationOf(wire: WireObservation, prepared: Prepared): Observation {
  if (!wire.watched && !wire.endless) return plainObservation(wire, prepared);
  const { watched, endless, ...seen } = wire;
  return {
    // The error is only how the harness ended the loop.
    ...(endless ? { output: seen.output } : plainObservation(seen, prepared)),
    ...watchOf({ watched, endless }, prepared),
  };
}

function plainObservation(
  seen: Omit<WireObservation, 'watched' | 'endless'>,
  prepared: Prepared,
): Observation {
  if (!seen.parts) return readable(prepared, seen);
  const { parts, ...rest } = seen;
  const { prompted, unprompted: withoutOpen } = readingsOf(parts);
  const { unasked } = prepared.printsPrompts ? withoutQuestions(parts) : {};
  const isShorter = unasked !== undefined && unasked.length < (withoutOpen?.length ?? Infinity);
  const unprompted = isShorter ? unasked : withoutOpen;
  return {
    ...readable(prepared, rest),
    ...(parts.some(([kind]) => kind === 'prompt') && { prompted }),
    ...(unprompted !== undefined && { unprompted }),
  };
}

/** One for each step that was reported, up to any that refers to what it may not. */
export function observationsIn(events: readonly HarnessEvent[], prepared: Prepared): Observation[] {
  const observations: Observation[] = [];
  for (const { seen = [] } of events) {
    for (const each of seen) {
      const observation =
        typeof each === 'number' ? observations[each] : observationOf(each, prepared);
      if (!observation || (typeof each === 'number' && !isRepeatable(observation)))
        return observations;
      observations.push(observation);
    }
  }
  return observations;
}
