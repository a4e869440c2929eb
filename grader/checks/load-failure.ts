// What a student is told about a module that does not load cleanly.
import { diagnose, explained } from '../feedback/diagnose.ts';
import type { Family } from '../languages/family.ts';
import type { Finding } from '../model/check.ts';
import { formatLocation, locationOf, type Place } from '../model/errors.ts';
import { asMessage, say, type Message, type Remark } from '../model/message.ts';
import type { Loaded, RaisedError } from '../model/observations.ts';
import type { Failure } from '../model/results.ts';
import type { Watched } from '../model/watched.ts';
import type { Context } from './context.ts';
import { asFailure } from './outcome.ts';

export function placeOf(
  error: Pick<RaisedError, 'trace'> | undefined,
): Pick<Failure, 'trace' | 'location'> {
  const innermost = error?.trace.at(-1);
  return error && innermost ? { trace: error.trace, location: locationOf(innermost) } : {};
}

/** A place as a value of a message. One in a notebook has words in it. */
export function namedPlace(place: Place): Remark {
  const { file, cell, line } = place;
  if (cell === undefined) return formatLocation(place);
  return line === undefined
    ? say('frame.in-cell', { file, cell })
    : say('frame.line-in-cell', { file, cell, line });
}

export function loadFailure(
  { stop, error, interrupted }: Loaded,
  { program, runner, family }: Context,
): Failure {
  const { entry } = program;
  if (stop || !error) {
    const message = say('load.stopped', { entry, event: stop?.messageFrom ?? say('event.failed') });
    return asFailure({
      reason: stop?.reason ?? 'load',
      ...asMessage(message),
      location: { file: entry },
    });
  }
  const place = placeOf(error);
  const at = place.location ? namedPlace(place.location) : entry;
  if (error.syntax) {
    const { interpreter } = runner.prepared;
    const message = say('load.syntax', {
      at,
      type: error.type,
      problem: error.message,
      interpreter,
    });
    return asFailure({ reason: 'load', ...asMessage(message), ...place });
  }
  const event = interrupted ?? say('event.raised', { error: error.text.trim() });
  return asFailure({
    reason: 'load',
    ...asMessage(say('load.broke-off', { at, event })),
    ...place,
    ...(!interrupted && explainedError(error, '', family)),
  });
}

/** The diagnosis of an error that no step led to. */
export function explainedError(
  error: RaisedError,
  printed: string,
  { idiom }: Family,
  watched?: Watched,
): Finding {
  return explained(
    diagnose({ idiom, code: '', expected: '', actual: error.text, error, printed, watched }),
  );
}

export function loadWarning({ error, interrupted }: Loaded, entry: string): Message | undefined {
  if (!error && !interrupted) return undefined;
  const at = namedPlace(error?.trace[0] ?? { file: entry });
  const [firstLine = ''] = error?.text.trim().split('\n') ?? [];
  const event = interrupted ?? say('event.raised', { error: firstLine.slice(0, 200) });
  return say('load.demo', { at, event });
}
