// What an exercise is made of. Each kind has a module that runs it.
import type { Dialogue, Turn } from './dialogue.ts';
import type { Location } from './errors.ts';
import type { ProgramInput, ProgramRun } from './observations.ts';
import type { Failure, Language, NamedText } from './results.ts';
import type { Case, Flags } from './step.ts';
import type { AuthorsProgram } from './submission.ts';
import type { Test } from './tests.ts';

export interface CheckBase {
  readonly id: string;
  readonly title: string;
  readonly points: number;
  /** Extra credit: the points add to the score, and not to the maximum. */
  readonly extra?: boolean | undefined;
  readonly hint?: string | undefined;
  /** Earlier checks: see `checksCalled`. Unless they all pass, this one is skipped. */
  readonly needs?: readonly string[] | undefined;
  /** Gives a share of the points for a share of the work, rounded down. */
  readonly partial?: boolean | undefined;
  readonly hidden?: boolean | undefined;
}

/** What an exercise may leave free in printed text. */
export const ignorable = ['case', 'order'] as const;

export interface Matching {
  readonly ignore?: readonly (typeof ignorable)[number][] | undefined;
  readonly flags?: Flags | undefined;
  /** How far a float may be off. */
  readonly tolerance?: number | undefined;
  /** Whether the wording of prompts counts. */
  readonly prompts?: boolean | undefined;
  /** False lets the value of a step count alone, whatever else is printed. */
  readonly printing?: boolean | undefined;
}

interface Written extends CheckBase {
  readonly location?: Location | undefined;
  /** For a check from checks.ts: where in the author's code an error was thrown. */
  readonly locate?: (error: unknown) => Location | undefined;
}

/** A Python function that decides, where several answers are right. */
export interface JudgeFile {
  readonly program: AuthorsProgram;
  readonly function: string;
}

interface Compared extends Written, Matching {
  readonly pythonJudge?: JudgeFile | undefined;
}

export interface TranscriptCheck extends Compared {
  readonly kind: 'transcript';
  /** Where there are steps in both dialects, a submission gets those in its own. */
  readonly steps: Case;
}

export interface Shrinkable<Self> {
  /** Simpler cases, the simplest first. */
  readonly smaller: () => Iterable<Self>;
}

export interface Candidate extends Shrinkable<Candidate> {
  readonly steps: Case;
}

export interface PropertyCheck extends Compared {
  readonly kind: 'property';
  /** The same seed gives the same cases. */
  readonly sample: (seed: number) => readonly Candidate[];
  /** The types of exception that the reference may raise on purpose. */
  readonly raises?: readonly string[] | undefined;
}

/** A regular expression that must be found in the output. */
export interface Pattern {
  readonly pattern: string;
  /** What it stands for, in the author's words. */
  readonly what?: string | undefined;
}

export interface RunCandidate extends Shrinkable<RunCandidate> {
  readonly run: ExpectedRun;
}

/** One run of a program. What is null comes from the reference; what is absent is not compared. */
export interface ExpectedRun {
  readonly input: ProgramInput;
  readonly output?: string | null;
  readonly writes?: Readonly<Record<string, string | null>>;
  readonly matches?: readonly Pattern[];
  readonly exitCode?: number;
  /** Set where the lines of `input` are typed turn by turn. */
  readonly dialogue?: readonly Turn[];
  readonly location?: Location;
  /** Set where the input is generated: the runs that this one stands for under a seed. */
  readonly sample?: (seed: number) => readonly RunCandidate[];
  /** For one of those, the literal of each placeholder. */
  readonly given?: Readonly<Record<string, string>>;
  /** What the reference did, for a judge that asks for it. */
  readonly reference?: Pick<ProgramRun, 'output' | 'files' | 'exitCode'>;
}

export interface ProgramCheck extends Compared {
  readonly kind: 'program';
  readonly runs?: readonly ExpectedRun[];
  readonly judge?: (program: StudentProgram) => Verdict | Promise<Verdict>;
}

export interface StudentProgram {
  readonly language: Language;
  /** The grading's seed, from which a judge derives its own. */
  readonly seed: number;
  readonly run: (input: ProgramInput) => Promise<ProgramRun>;
  /** Starts it, and settles when it first waits for a line that `input` does not have, or ends. */
  readonly talk: (input?: ProgramInput) => Promise<Dialogue>;
  /** A failure that shows this run's command line and input, and its exception or stop, if any. */
  readonly failure: (input: ProgramInput, run: ProgramRun, details?: Finding) => Finding;
  /** Does the work once for a submission, so that several checks can judge the same runs. */
  readonly once: <Result>(key: string, work: () => Promise<Result>) => Promise<Result>;
}

/** A failure as an author writes it. Its reason is `rule` unless it says otherwise. */
export type Finding = Partial<Failure>;

export interface Verdict {
  readonly status: 'passed' | 'failed' | 'needs-review';
  readonly failures?: readonly Finding[];
  /** Why a person must look. */
  readonly note?: string;
  /** From 0 to 1: the share of the points that a failed `partial` check still earns. */
  readonly credit?: number;
  readonly examples?: { readonly passed: number; readonly failed: number };
}

export interface Handed {
  readonly language: Language;
  readonly entry: NamedText;
  /** The comments, or the docstring, above the entry file's code. */
  readonly header: string;
  /** Every file, by path. A document's text is only readable where it is a text file. */
  readonly files: readonly NamedText[];
}

/** Which constructs a rule is about. */
export interface ConstructRule {
  readonly calls?: readonly string[] | undefined;
  readonly imports?: readonly string[] | undefined;
  readonly loops?: boolean | readonly string[] | undefined;
  readonly recursion?: boolean | undefined;
  /** Narrows it to one function or class, or to files of this name. */
  readonly function?: string | undefined;
  readonly file?: string | undefined;
}

export interface FileRules {
  /** Patterns with `*`, `?` and `{a,b}`. */
  readonly name?: string | undefined;
  readonly required?: readonly string[] | undefined;
  /** Regular expressions that the header comment must match, by what each stands for. */
  readonly header?: Readonly<Record<string, string>> | undefined;
  /** In bytes, for the entry file. */
  readonly size?: number | undefined;
  /** Loading the module must print nothing, ask nothing and raise nothing. */
  readonly quiet?: boolean | undefined;
  readonly forbid?: readonly ConstructRule[] | undefined;
  readonly require?: readonly ConstructRule[] | undefined;
}

export interface FilesCheck extends Written, FileRules {
  readonly kind: 'files';
  readonly judge?: (handed: Handed) => Verdict;
}

/** Its points are shared among its tests by weight. */
export interface TestsCheck extends Written {
  readonly kind: 'tests';
  readonly tests: readonly Test[];
}

export interface RubricItem {
  readonly id: string;
  readonly text: string;
  /** Below 0 for a deduction. */
  readonly points: number;
}

export interface ManualCheck extends Written {
  readonly kind: 'manual';
  /** For `redink review`. A pack leaves it out. */
  readonly rubric?: readonly RubricItem[] | undefined;
}

export type Check =
  TranscriptCheck | PropertyCheck | ProgramCheck | TestsCheck | FilesCheck | ManualCheck;
export type ComparedCheck = TranscriptCheck | PropertyCheck | ProgramCheck;

/** A check, or its result, whose points a person gives. */
export function isManual({ kind }: { readonly kind: string }): boolean {
  return kind === 'manual';
}

/** The check with this id; where there is none, all whose ids start with it and a dot. */
export function checksCalled<Each extends { readonly id: string }>(
  name: string,
  checks: readonly Each[],
): Each[] {
  const exact = checks.filter(({ id }) => id === name);
  return exact.length > 0 ? exact : checks.filter(({ id }) => id.startsWith(`${name}.`));
}

export function isTranscript(check: Check): check is TranscriptCheck {
  return check.kind === 'transcript';
}

/** The examples that the author wrote out. */
export function writtenSteps(check: Check): Case {
  return isTranscript(check) ? check.steps : [];
}

/** The tests of an instructor's file that it stands for. */
export function testsOf(check: Check): readonly Test[] {
  return check.kind === 'tests' ? check.tests : [];
}

export function judgeFileOf(check: Check): JudgeFile | undefined {
  return 'pythonJudge' in check ? check.pythonJudge : undefined;
}

/** Whether a function of checks.ts decides. */
export function hasCodeJudge(check: Check): boolean {
  return 'judge' in check && check.judge !== undefined;
}

export function isCompared(check: Check): check is ComparedCheck {
  return ['transcript', 'property', 'program'].includes(check.kind);
}

export function isProgram(check: Check): check is ProgramCheck {
  return check.kind === 'program';
}
