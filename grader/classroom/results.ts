// The records of a graded class. `results.json` holds a ClassResults as it is.
import type { Place } from '../model/errors.ts';
import type { CheckResult, Language, Report, Status } from '../model/results.ts';
import type { Refusal } from '../model/submission.ts';
import type { Unassigned } from './intake/handin.ts';

export interface Graded {
  readonly report: Report;
  /** The fingerprint that the report is stored under. */
  readonly key: string;
  /** A digest of the hand-in's files alone. */
  readonly work: string;
  readonly reused: boolean;
}

/** What came of a hand-in. One that we failed to read is `broken`. */
export type HandinOutcome = Graded | Refusal | { readonly broken: string };

/** Whether several files could be the solution: a few that were each graded, or too many. */
export function entryDoubtOf({ noteFrom }: Report): 'few' | 'many' | undefined {
  if (noteFrom?.id === 'note.several-entries') return 'few';
  return noteFrom?.id === 'note.unclear-entry' ? 'many' : undefined;
}

/** An item of a rubric that a student was given. */
export interface ItemResult {
  /** Absent where it adjusts the whole score. */
  readonly check?: string;
  readonly text: string;
  readonly points: number;
}

/** Without a line, it is about the whole file. */
export interface LineComment extends Place {
  /** That line, with up to two above it. */
  readonly code?: string;
  readonly text: string;
}

export interface StudentResult {
  readonly id: string;
  readonly name: string;
  readonly status: Status | 'missing';
  /** After manual points, adjustments, overrides and the late policy. Null where there is no grade. */
  readonly score: number | null;
  /** The sum of the checks. */
  readonly rawScore: number | null;
  readonly maxScore: number;
  readonly checks: readonly CheckResult[];
  readonly language?: Language;
  readonly locale?: string;
  readonly submittedAt?: string;
  readonly late?: { readonly minutes: number | null; readonly penalty: number };
  /** What a person wrote about the work as a whole. */
  readonly comment?: string;
  readonly items?: readonly ItemResult[];
  readonly lineComments?: readonly LineComment[];
  /** What the items without a check add to the sum of the checks. */
  readonly adjustment?: number;
  /** Why this student needs a person, or has no grade. */
  readonly note?: string;
  readonly noteFrom?: Report['noteFrom'];
  readonly warnings: readonly string[];
  readonly warningsFrom?: Report['warningsFrom'];
  /** True where there is a score and nothing about it waits for a person. */
  readonly final?: boolean;
  /** True where a person set the score. */
  readonly overridden?: boolean;
  /** The id on the roster, where there is one and this student is on it. */
  readonly rosterId?: string;
  readonly email?: string;
  /** The group whose hand-in this student shares. */
  readonly group?: string;
}

/** A score that is not what the last complete run gave. */
export interface ScoreChange {
  readonly id: string;
  readonly name: string;
  readonly from: number | null;
  readonly to: number | null;
  readonly checks: readonly {
    readonly id: string;
    readonly from: number | null;
    readonly to: number | null;
  }[];
}

/** Students who have one fault. `check` and `transcript` are of its first student's failure. */
export interface FailureGroup {
  readonly title: string;
  readonly check: string;
  readonly transcript: string;
  /** Their ids. The first one's failure stands for the group. */
  readonly students: readonly string[];
}

export interface ClassResults {
  readonly schema: 1;
  readonly exercise: string;
  readonly title: string;
  readonly seed: number;
  readonly sandbox: string;
  /** How many results were kept from an earlier run. */
  readonly reused: number;
  readonly students: readonly StudentResult[];
  readonly groups: readonly FailureGroup[];
  readonly unassigned: readonly Unassigned[];
  readonly changes?: readonly ScoreChange[];
  /** The deadline, with its time zone. */
  readonly due?: string;
  readonly warnings: readonly string[];
}
