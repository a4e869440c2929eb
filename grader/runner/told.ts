import type { WireError } from './protocol.ts';
import type { WireWatch } from './watch-messages.ts';

/** What a program's start-up piece tells its supervisor, which answers once it has all output. */
export interface Told extends WireWatch {
  /** Text that the program shows in order to ask. */
  readonly prompt?: string;
  /** The index of the line that it is about to read. */
  readonly reads?: number;
  /** As in a ProgramRun. */
  readonly unclosed?: boolean;
  /** What ends it, since nothing caught it. */
  readonly error?: WireError;
  /** What ended one cell of a notebook. */
  readonly cellError?: WireError;
}

/** Later reads need not be told, outside a dialogue, so that a long input stays quick. */
export const toldReads = 2000;
