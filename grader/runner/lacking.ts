// Code that needs what WebAssembly lacks is neither passed nor failed.
import { InputError, type Location } from '../model/errors.ts';
import { say, worded, type Message } from '../model/message.ts';
import type { Lack } from '../sandbox/types.ts';

const otherWays =
  'Use the bubblewrap sandbox on Linux, or Docker, for which "redink doctor" has the commands. ' +
  'For code that you trust there is --sandbox none.';

/** The message is for where the code is the author's. The page has words of its own. */
export class Lacking extends InputError {
  constructor(
    readonly lack: Lack,
    readonly isAuthors = false,
    location?: Location,
  ) {
    const what = worded(say('page.lack', { ...lack }));
    super(
      `${location ? 'it' : 'The exercise'} needs ${what}, which the deno sandbox does not have.\n${otherWays}`,
      location,
    );
  }

  /** For a submission's report. */
  get note(): Message {
    return say('note.sandbox-lacks', { what: say('page.lack', { ...this.lack }) });
  }
}

/** For an error that came of running an author's file. */
export function asAuthors(error: unknown, file: string): unknown {
  return error instanceof Lacking && !error.isAuthors
    ? new Lacking(error.lack, true, { file })
    : error;
}
