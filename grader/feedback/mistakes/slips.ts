// Mistakes that a watched run saw happen, where they account for the failure.
import { formatLocation } from '../../model/errors.ts';
import { say } from '../../model/message.ts';
import type { Frame } from '../../model/results.ts';
import { slipIds, type Slip, type Watched } from '../../model/watched.ts';
import type { Diagnosis } from '../evidence.ts';

interface Circumstances {
  /** What the failure is put down to so far. */
  readonly diagnosis: string | undefined;
  /** What is wrong is a file that was written. */
  readonly isFile: boolean;
  /** The message of an error that was expected, and did not come. */
  readonly unraised?: string | undefined;
}

/** These tell what came of a mistake, and not what it was. */
const effects = /^(unread-input|asks-for-more-input|no-error-raised)$/;

export function slipBehind(
  watched: Watched | undefined,
  { diagnosis, isFile, unraised }: Circumstances,
): (Diagnosis & { readonly place: Frame }) | undefined {
  const accounts = ({ id, text = '' }: Slip): boolean => {
    if (id === 'unclosed-file') return isFile;
    if (id === 'caught-error') return text === unraised;
    return diagnosis === undefined || effects.test(diagnosis);
  };
  const slips = watched?.slips?.filter(accounts) ?? [];
  const [slip] = slipIds.flatMap((id) => slips.filter((each) => each.id === id));
  if (!slip) return undefined;
  const { id, place } = slip;
  return { id, place, explanation: say(`slip.${id}`, { at: formatLocation(place) }) };
}
