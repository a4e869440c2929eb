// What was seen of a step, a test or a program that was followed line by line.
import type { Frame } from './results.ts';

/** `hang` gives up after `hangLines` lines, and tells of the loop that was running in the last. */
export type Watch = 'result' | 'hang';
export const hangLines = 20_000;
export const lastLines = 2000;
export const mostPlaces = 500;
/** The bounds of a run that can be stepped through. */
export const keptAtEachEnd = 20;
export const mostVariables = 8;

type Variables = readonly (readonly [name: string, value: string])[];

export interface Watched {
  /** The end of each call that the step itself made. `isEmpty` is `None` or `undefined`. */
  readonly returns: readonly { readonly place: Frame; readonly isEmpty: boolean }[];
  /** Who printed the output up to each `end`, where that is known. A program's prompts count. */
  readonly prints: readonly { readonly end: number; readonly place?: Frame | undefined }[];
  /** The first line that changed something that such a call was given. */
  readonly changed?: Frame | undefined;
  /** Where the step reads a field: the last line that set it, in this step or an earlier one. */
  readonly setter?: Frame | undefined;
  readonly loop?: Loop | undefined;
  readonly cause?: ErrorCause | undefined;
  readonly overrun?: Overrun | undefined;
  readonly slips?: readonly Slip[] | undefined;
  readonly walk: {
    readonly moments: readonly Moment[];
    /** How many are left out after the first `keptAtEachEnd`. */
    readonly skipped?: number;
    /** The run went on after the last one. */
    readonly goesOn?: boolean;
  };
}

/** A line that is about to run or, with `gives`, has returned that. */
export interface Moment {
  readonly place: Frame | undefined;
  readonly variables: Variables;
  readonly gives?: string;
}

export interface Loop {
  readonly place: Frame;
  /** The variables that stayed the same from round to round, with their values. */
  readonly steady: Variables;
  /** Of an endless loop: the variables that it keeps changing, and never looks at. */
  readonly tallies?: readonly string[];
  /** Or the list that it goes over, and adds to in each round. */
  readonly outgrows?: string;
  /** What grows is a list or a text, so it would fill the memory. */
  readonly fills?: boolean;
}

export const slipIds = [
  ...['unclosed-file', 'caught-error', 'closed-input'],
  ...['equals-overload', 'strings-compared', 'leftover-line'],
] as const;

/** A well-known mistake that was seen to happen. `text` is the message of an error that was thrown. */
export interface Slip {
  readonly id: (typeof slipIds)[number];
  readonly place: Frame;
  readonly text?: string;
}

export const causeIds = [
  ...['index', 'key', 'unset', 'shadowed', 'elsewhere', 'outside', 'added-item', 'no-value'],
  ...['text-for-number', 'number-for-text'],
  ...['empty', 'no-method', 'not-callable', 'constant', 'too-early', 'not-iterable'],
] as const;

/** Why a line raised its error. `code` and `whole` are source, and `index` and `shown` their values. */
export interface ErrorCause {
  readonly id: (typeof causeIds)[number];
  readonly code: string;
  readonly whole?: string;
  readonly index?: string;
  readonly shown?: string;
  readonly length?: number;
  /** In JavaScript: what is `undefined`, since that index or key does not exist. */
  readonly lacking?: string;
  /** A method of `whole` that may have been meant. */
  readonly near?: readonly string[];
  /** Another line that has a part in it. */
  readonly place?: Frame | undefined;
}

/** A read past the end of an array, which raised nothing. */
export interface Overrun extends ErrorCause {
  /** Its `undefined` went straight into a sum or a text. */
  readonly spreads: boolean;
}
