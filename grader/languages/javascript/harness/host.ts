import type { HarnessEvent, ProgramRequest, WireFile } from '../../../runner/protocol.ts';
import type { Pinned } from './pin.ts';
import type { Terminal } from './terminal.ts';

/** What the harness needs from where it runs: Node, or a browser's worker. */
export interface Host {
  send(event: HarnessEvent): void;
  /** Ends the harness at once. */
  leave(): never;
  /** Node's `util.inspect`. */
  readonly inspect: (value: unknown) => string;
  /** The working folder, with no final slash. */
  readonly root: string;
  /** Makes the working folder hold these files and no others, and goes to `folder` in it. */
  lay(files: readonly WireFile[], folder: string): void;
  /** Throws where the file does not exist. The path is absolute or from the current folder. */
  readFile(path: string, encoding?: 'latin1'): string;
  /** Gives the student's code a new `console` and `process` for a load or a run. */
  connect(session: Session): void;
  /** A module that is not the student's. Throws where there is none. */
  builtin(specifier: string): unknown;
  /** Settles after the promises that are ready. */
  afterPromises(): Promise<void>;
  /** Settles once real I/O is done too, or with false where that goes on. */
  idle(): Promise<boolean>;
  /** What comes next, if anything: a timer, or a line for a stream that waits for one. */
  next(isIdle: boolean): (() => void) | undefined;
}

export interface Session extends Pinned {
  readonly terminal: Terminal;
  readonly isMentioned: (word: string) => boolean;
  /** Set where the code is run as a whole program. */
  readonly program?: ProgramRequest | undefined;
  /** `process.argv` after the interpreter. */
  readonly argv: readonly string[];
  readonly exit: (code: number) => never;
  /** Takes an error that nothing caught, with its promise if it has one. */
  readonly uncaught: (error: unknown, promise?: unknown) => void;
  /** Takes such a promise once it is handled after all. */
  readonly handled: (promise: unknown) => void;
}
