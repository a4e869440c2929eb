// The records of a graded class. `results.json` holds a ClassResults as it is.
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

export interface StudentResult {
  readonly id: string;
  readonly name: string;
  readonly status: Status | 'missing';
  /** After manual points, overrides and the late policy. Null where there is no grade. */
  readonly score: number | null;
  /** The sum of the checks. */
  readonly rawScore: number | null;
  readonly maxScore: number;
  readonly checks: readonly CheckResult[];
  readonly language?: Language;
  readonly locale?: string;
  readonly submittedAt?: string;
  readonly late?: { readonly minutes: number | null; readonly penalty: number };
  /** What a person typed in the marks sheet. */
  readonly comment?: string;
  /** Why this student needs a person, or has no grade. */
  readonly note?: string;
  readonly noteFrom?: Report['noteFrom'];
  readonly warnings: readonly string[];
  readonly warningsFrom?: Report['warningsFrom'];
  /** True where there is a score and nothing about it waits for a person. */
  readonly final?: boolean;
  /** True where the score was typed in the marks sheet. */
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
