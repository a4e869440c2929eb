// What a harness saw. It holds no verdict: the grader compares.
import type { Message } from './message.ts';
import type { Frame, StopReason } from './results.ts';
import type { Loop, Watched } from './watched.ts';

export interface RaisedError {
  /** The name of its class, without a module. */
  readonly type: string;
  readonly message: string;
  /** As doctest compares it: `module.Type: message`, notes, and a final line break. */
  readonly text: string;
  /** The student's own frames, outermost first. */
  readonly trace: readonly Frame[];
  /** Its class is one of the student's own. */
  readonly own?: boolean;
  /** A file of the submission could not be compiled; the last frame says where. */
  readonly syntax?: boolean;
  /** It came of a read past the end of the input, in a language that has no EOFError. */
  readonly lacksInput?: boolean;
  /** For a name or attribute that does not exist: that name, and the ones that do. */
  readonly missing?: string;
  readonly available?: readonly string[];
}

/** What ended one cell of a notebook. The cells below it still ran. */
export interface CellError {
  readonly error: RaisedError;
  readonly interrupted?: Message | undefined;
}

export interface Stop {
  readonly reason: StopReason;
  /** Completes "This step …": "used more than 1 s of processor time". */
  readonly message: string;
  readonly messageFrom: Message;
  /** Set where the harness proved this loop endless, ended the code at once, and goes on. */
  readonly endless?: Loop | undefined;
}

export interface Observation {
  /** Standard output, with the echo of the step's value at its end. */
  readonly output: string;
  /** Where in `output` that echo starts. Absent where nothing was echoed. */
  readonly echoAt?: number;
  /** Where the step's own `print` starts to write, after anything that its arguments printed. */
  readonly printAt?: number;
  /** The value as a plain Python literal, where its echo is not one (a Counter, a numpy float).
   * Without an echo: a map or a set that the step printed, and whose order says nothing. */
  readonly literal?: string;
  /** Another language's values were written as Python's, so a list may stand for a tuple. */
  readonly converted?: boolean;
  /** Each text in the echoed value was of a type for one character. */
  readonly characters?: boolean;
  /** Standard output with `input()` prompts left in, where there were any. */
  readonly prompted?: string;
  /** As in a ProgramRun. */
  readonly unprompted?: string;
  readonly watched?: Watched;
  readonly error?: RaisedError;
  readonly stop?: Stop;
}

export interface ProgramInput {
  readonly args?: readonly string[];
  /** The lines that are typed. */
  readonly input?: readonly string[];
  /** How many more prompts get Enter after those lines, before the input ends. */
  readonly enters?: number;
  /** As between pipes, not at a terminal: Node gets all lines at once, and Python holds output back. */
  readonly piped?: boolean;
  /** The input does not end after these lines. A program that reads on is left waiting. */
  readonly staysOpen?: boolean;
  /** The program that was left waiting goes on, with the lines that it has yet to get. */
  readonly continues?: boolean;
  /** Text files that are laid beside the program, by name. */
  readonly files?: Readonly<Record<string, string>>;
  /** Seeds every source of randomness. */
  readonly seed?: number;
  /** Makes the clock follow from the seed, for programs that seed themselves from it. */
  readonly pinClock?: boolean;
  /** Files to read back afterwards. */
  readonly collect?: readonly string[];
  /** Seconds of processor time, where less than the exercise's limit for a step is enough. */
  readonly seconds?: number;
}

/** A stretch of a program's screen, with the line that showed it. */
export interface Piece {
  readonly kind: 'printed' | 'prompt' | 'typed';
  readonly text: string;
  readonly place?: Frame | undefined;
}

export interface ProgramRun {
  /** Standard output without the prompts of `input()` and its JavaScript counterparts. */
  readonly output: string;
  /** Standard output with those prompts. */
  readonly prompted: string;
  /** `output` without the unfinished lines that stood before a read, where there were any. */
  readonly unprompted?: string;
  /** In a language without a call that prompts: `output` without the questions before its reads. */
  readonly unasked?: string;
  /** There too: `output` without lines and line breaks that may well belong to its prompts. */
  readonly looseReadings?: readonly string[];
  /** There too: what it printed after its last read. */
  readonly afterReads?: string;
  /** `output` with the line break that only ends a prompt at the end of the input, where there is one. */
  readonly verbatim?: string;
  /** As a terminal shows it: prompts, typed lines and standard output. */
  readonly screen: string;
  readonly errorOutput: string;
  readonly exitCode: number;
  /** The collected files that exist, as text. */
  readonly files: Readonly<Record<string, string>>;
  /** The same files, byte for byte. */
  readonly fileBytes?: Readonly<Record<string, Uint8Array>>;
  /** How many of the typed lines it never read, where that is known and there are any. */
  readonly unread?: number;
  /** It has not ended, and waits for a line. */
  readonly waits?: boolean;
  /** It ended only with its input: it asked for nothing more, but left its reader open. */
  readonly unclosed?: boolean;
  readonly cellErrors?: readonly CellError[];
  /** Both are set only in a run that redink watched, to explain a failure. */
  readonly watched?: Watched;
  readonly pieces?: readonly Piece[];
  /** An exception that ended the program. */
  readonly error?: RaisedError;
  readonly stop?: Stop;
}

/** How loading a module went. What was defined before an error is still graded. */
export interface Loaded {
  /** The start of what it printed. */
  readonly output: string;
  readonly error?: RaisedError;
  /** Set where the harness ended top-level code that "waits for input", say. */
  readonly interrupted?: Message;
  readonly stop?: Stop;
  readonly cellErrors?: readonly CellError[];
  /** Its functions, classes and their members, where they were asked for. */
  readonly names?: readonly string[];
}
