// The records of a graded submission. `check --format json` prints a Report as it is.
import type { Location, Place } from './errors.ts';
import type { Message } from './message.ts';
import type { Walk } from './walk.ts';

/** Part of the JSON's format. All else about a language is in languages/registry.ts. */
export type Language = 'python' | 'javascript' | 'typescript' | 'java' | 'c' | 'cpp';

/** `error` is a fault of the grader or the exercise, never a grade. */
export type Status = 'passed' | 'failed' | 'needs-review' | 'error';

export type CheckKind = 'transcript' | 'property' | 'program' | 'tests' | 'files' | 'manual';

/** Why a run was cut short. */
export type StopReason =
  'timeout' | 'memory' | 'output-limit' | 'process-limit' | 'disk-limit' | 'crash';

export type Reason =
  StopReason | 'mismatch' | 'exception' | 'load' | 'missing' | 'source-limit' | 'rule';

export const hintLevels = ['none', 'line', 'fix'] as const;
export type Hints = (typeof hintLevels)[number];

/** A frame of the student's own code. */
export interface Frame {
  readonly file: string;
  /** As in a Place. */
  readonly cell?: number;
  readonly line: number;
  readonly name?: string;
  /** The text of the line. */
  readonly code?: string;
  /** How many more times the frame follows itself, in a recursion. */
  readonly repeats?: number;
}

export interface NamedText {
  readonly name: string;
  readonly text: string;
}

/** One or two small changes with which the code passed every visible check. */
export interface Repair extends Required<Location>, Pick<Place, 'cell'> {
  /** The place of the second change, where it takes two. */
  readonly also?: Place;
  /** Where the one change only adds code: on which side of the line that goes. */
  readonly adds?: 'before' | 'after';
  /** In the order in which they are made. A student gets them only with `hints: fix`. */
  readonly changes?: readonly RepairChange[];
}

/** What was wrong. docs/repairs.md says what each means. */
export type RepairKind =
  | ('boundary' | 'comparison' | 'condition' | 'guard' | 'operator' | 'bound' | 'constant')
  | ('string' | 'name' | 'label' | 'call' | 'conversion' | 'copy' | 'order' | 'surplus' | 'error')
  | ('result' | 'return' | 'print' | 'unused' | 'start' | 'statement' | 'loop' | 'indentation')
  | ('shared' | 'syntax');

export interface RepairChange extends Required<Location>, Pick<Place, 'cell'> {
  readonly kind: RepairKind;
  /** The whole lines that change, as they were and as they are. */
  readonly before: string;
  readonly after: string;
}

/** One cause of lost marks. Its texts are raw: each format escapes them in its own way. */
export interface Failure {
  readonly reason: Reason;
  /** The steps that lead here, with prompts, in the student's language; or a command line. */
  readonly transcript: string;
  /** Both are empty where there is nothing to compare. Neither has a final line break. */
  readonly expected: string;
  readonly actual: string;
  /** What happened, where the two texts don't say it. */
  readonly message?: string;
  /** Each `…From` is absent where the words are an author's own. */
  readonly messageFrom?: Message;
  /** The name of a recognised mistake, and a sentence about it. */
  readonly diagnosis?: string;
  readonly explanation?: string;
  readonly explanationFrom?: Message;
  /** The author's advice for this check. */
  readonly hint?: string;
  /** Set where `expected` is a pattern, so that what it matches is not shown as changed. */
  readonly leniency?: Leniency;
  /** The lines that were typed, and the files that the run was given. */
  readonly input?: readonly string[];
  readonly files?: readonly NamedText[];
  /** A dialogue as a terminal would show it, up to the turn that went wrong. */
  readonly screen?: string;
  /** The end of what a program wrote to standard error. */
  readonly errorOutput?: string;
  /** The compiler's warnings that may explain it, each with its line of code. */
  readonly compilerWarnings?: string;
  /** Outermost frame first. */
  readonly trace?: readonly Frame[];
  /** The place in the submission, where one is known. */
  readonly location?: Place;
  /** This run, line by line. At most two failures of a program have one, and no hidden check's. */
  readonly walk?: Walk;
  /** The same in all failures of one program's visible checks. */
  readonly repair?: Repair;
  /** Where the written examples that failed for this cause stand. */
  readonly examples?: readonly Location[];
  /** How many more examples failed for the same cause. */
  readonly repeats?: number;
  /** An earlier check that shows the same cause, so that it need not be shown again. */
  readonly sameAs?: string;
}

export interface Leniency {
  readonly ellipsis?: boolean;
  readonly whitespace?: boolean;
  /** See `writtenNumbersClose`. */
  readonly tolerance?: number;
  /** The layout is free, so the two texts are only shown side by side, with nothing marked. */
  readonly layout?: boolean;
}

export interface CheckResult {
  readonly id: string;
  readonly title: string;
  readonly kind: CheckKind;
  /** In an assignment: the id of the problem that it belongs to. */
  readonly problem?: string;
  /** A manual check is `needs-review` until a person gives its points. */
  readonly status: Status | 'skipped';
  readonly score: number;
  readonly maxScore: number;
  /** What an extra-credit check can earn. Its `maxScore` is 0. */
  readonly extra?: number;
  /** Steps that were run and compared. */
  readonly examples: { readonly passed: number; readonly failed: number };
  readonly failures: readonly Failure[];
  /** Where the check stands for several tests of a test file. */
  readonly tests?: readonly TestResult[];
  /** Why the check was skipped, needs review or broke. */
  readonly note?: string;
  readonly noteFrom?: Message;
  /** Students see no input or output of a hidden check: see `forStudent`. */
  readonly hidden?: boolean;
  /** The exercise's `hints`, where it sets them. They too are for `forStudent`. */
  readonly hints?: Hints;
}

export interface TestResult extends Pick<CheckResult, 'id' | 'title' | 'score' | 'maxScore'> {
  readonly status: 'passed' | 'failed';
}

/** A check that was not run here. It is in neither `score` nor `maxScore`. */
export interface UncheckedPoints {
  readonly id: string;
  readonly title: string;
  readonly points: number;
  readonly extra?: boolean | undefined;
  readonly reason: 'hidden' | 'unsupported';
}

export interface ProblemResult extends Pick<
  Report,
  'title' | 'entry' | 'language' | 'locale' | 'status' | 'score' | 'maxScore'
> {
  readonly id: string;
}

export interface Report {
  readonly schema: 1;
  readonly exercise: string;
  readonly title: string;
  /** Both are null where the submission has nothing gradable. */
  readonly language: Language | null;
  readonly entry: string | null;
  /** Also the language in which the formats for students are worded. */
  readonly locale: string;
  readonly seed: number;
  /** The isolation that was really used. */
  readonly sandbox: string;
  /** Pending manual points and missed extra credit don't keep a report from being `passed`. */
  readonly status: Status;
  readonly score: number;
  readonly maxScore: number;
  readonly checks: readonly CheckResult[];
  readonly unchecked: readonly UncheckedPoints[];
  /** Set for an assignment. `language`, `entry` and `locale` are then its first graded problem's. */
  readonly problems?: readonly ProblemResult[];
  /** Things that cost no marks, such as a demo call that throws. */
  readonly warnings: readonly string[];
  /** One for each warning: null where its words are not redink's own. */
  readonly warningsFrom?: readonly (Message | null)[];
  /** Why nothing could be graded, or what broke. */
  readonly note?: string;
  readonly noteFrom?: Message;
}
