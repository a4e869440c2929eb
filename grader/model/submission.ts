import type { Message, Warned } from './message.ts';
import type { Language } from './results.ts';

export interface SubmittedFile {
  /** Relative, with forward slashes, and never leading outside the submission. */
  readonly path: string;
  readonly bytes: Uint8Array;
  /** A notebook with its stored output, for a person to read. It is never graded. */
  readonly original?: Uint8Array;
}

/** What one student handed in. */
export interface Submission {
  readonly files: readonly SubmittedFile[];
  /** The file to load. Where it is absent, the grader works it out. */
  readonly entry?: string;
  /** The only files that it may pick, where the others are for other problems. */
  readonly candidates?: readonly string[];
  /** The locale that the student chose. It decides where the code does not. */
  readonly locale?: string | undefined;
  /** What was left out or is otherwise worth telling; it ends up in the report. */
  readonly warnings?: readonly string[];
  readonly warningsFrom?: Warned['warningsFrom'];
}

/** A submission or a reference whose entry file is known. */
export interface Program {
  readonly files: readonly SubmittedFile[];
  readonly entry: string;
  readonly language: Language;
  /** What the exercise itself takes from whichever file defines it, each in all its spellings. */
  readonly needs?: readonly (readonly string[])[];
}

/** Why one hand-in cannot be graded, such as an archive past a limit. */
export interface Refusal {
  readonly refused: string;
  readonly refusedFrom?: Message;
}

/** A reference or a judge. `path` is its entry file, for messages. */
export interface AuthorsProgram extends Program {
  readonly path: string;
  /** The paths of those of its files that are another problem's. */
  readonly borrowed?: readonly string[];
}
