// What the grader and a harness say to each other, one JSON message a line.
// A harness first sends `{done: true}`. Each request then gets events, up to one with `done`.
import * as v from 'valibot';
import type { ProgramInput } from '../model/observations.ts';
import type { Step } from '../model/step.ts';
import type { Watch } from '../model/watched.ts';
import { remember } from '../text/memoize.ts';
import { builtSchema, type BuildRequest } from './build-messages.ts';
import { crashSchema } from './crash-messages.ts';
import { parseFields, type ParseRequest } from './parse-messages.ts';
import { type TestsRequest, comparedSchema, listedSchema } from './test-messages.ts';
import { watchFields } from './watch-messages.ts';

export interface WireFile {
  readonly path: string;
  readonly base64: string;
  /** What is laid in its place for a whole program, so that an endless loop shows. */
  readonly probed?: string;
}

export interface Circumstances {
  /** The lines that are typed while the step runs. */
  readonly input?: readonly string[] | undefined;
  /** For JavaScript: the step's numbers and labels, so that steps of one shape share their code. */
  readonly constants?: readonly (number | string)[] | undefined;
  /** First lets earlier writes reach the disk, as an exit would. */
  readonly flush?: boolean;
  /** As in a Step. That of a case's last step counts. */
  readonly cell?: string | undefined;
}

/** A step's code, alone or with its circumstances. */
export type Command<Code = string> = Code | ({ readonly code: Code } & Circumstances);

export function commandFor(
  code: string,
  { input, file, cell }: Step,
  constants: Circumstances['constants'] = [],
): Command {
  if (file) return { code, input: [], flush: true, cell };
  return input || cell || constants.length > 0 ? { code, input, constants, cell } : code;
}

export type Batch = readonly (readonly Command[])[];

/** A batch in which each code stands once, and steps give its index. */
export interface WireBatch {
  readonly codes: readonly string[];
  readonly cases: readonly (readonly Command<number>[])[];
}

export function wireBatch(batch: Batch): WireBatch {
  const indexes = new Map<string, number>();
  const indexOf = (code: string): number => remember(indexes, code, () => indexes.size);
  const cases = batch.map((commands) =>
    commands.map((each) =>
      typeof each === 'string' ? indexOf(each) : { ...each, code: indexOf(each.code) },
    ),
  );
  return { codes: [...indexes.keys()], cases };
}

/** The part of `open` that all languages share. It hands the submission over, once. */
export interface OpenRequest {
  readonly op: 'open';
  readonly files: readonly WireFile[];
  readonly entry: string;
  readonly outputLimit: number;
  /** Whether, on Windows, a program's output gets a carriage return before each line break. */
  readonly addsReturns?: boolean;
}

/** Other text for the student's sources. Any request may bring it as `replacing`, and it then stays. */
export interface Replacement {
  readonly files: readonly WireFile[];
  /** A step is ended after about this many lines. */
  readonly mostLines: number;
}

/** Loads the module afresh and runs the cases. Gives `loaded`, then `seen` for every step. */
export interface StepsRequest extends WireBatch {
  readonly op: 'steps';
  readonly seed: number;
  /** Loads it again for each case. */
  readonly fresh: boolean;
  /** Reports each step at once, so that a hang or a crash can be placed. */
  readonly careful: boolean;
  readonly names: boolean;
  /** An error may be described as an earlier one was, and endless loops may end the batch early. */
  readonly bulk: boolean;
  readonly watch?: Watch | undefined;
  /** For Python: what a `compile` request gave for these codes. */
  readonly compiled?: string | undefined;
}

/** Gives `ran`. Where the system has processes, it goes to a supervisor, which runs no code itself. */
export interface ProgramRequest extends Omit<ProgramInput, 'enters'> {
  readonly op: 'program';
  readonly seed: number;
  readonly input: readonly string[];
  readonly watch?: Watch | undefined;
  /** The length of `input`. A watched program tells what it saw before it reads past that. */
  readonly lines: number;
}

/** What an author's judge is asked. `given` and `value` are literals of the portable dialect. */
export interface Question {
  readonly case: Readonly<Record<string, unknown>>;
  readonly given: Readonly<Record<string, string>>;
  readonly observed: Readonly<Record<string, unknown>>;
  readonly value: string;
  /** The reference's result, in the form of the submission's. */
  readonly expected?: Pick<Question, 'observed' | 'value'> | undefined;
  /** For a judge that plays: what it observed after each line that it has typed. */
  readonly later?: readonly Question['observed'][];
}

/** Gives a `verdict` for each question, then `loaded` and `traits`. */
interface JudgeRequest {
  readonly op: 'judge';
  readonly seed: number;
  readonly function: string;
  readonly questions: readonly Question[];
}

/** Gives `loaded`, and `found` where the docstrings could be read. */
interface DocstringsRequest {
  readonly op: 'docstrings';
}

/** Gives `compiled`. */
interface CompileRequest extends Pick<WireBatch, 'codes'> {
  readonly op: 'compile';
}

export type HarnessRequest = { readonly replacing?: Replacement | undefined } & (
  | OpenRequest
  | StepsRequest
  | ProgramRequest
  | TestsRequest
  | JudgeRequest
  | DocstringsRequest
  | CompileRequest
  | BuildRequest
  | ParseRequest
);

const text = v.string();
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const maybe = v.exactOptional;

const frame = v.object({
  file: text,
  line: count,
  column: maybe(count),
  name: maybe(text),
  repeats: maybe(count),
});

const raised = v.object({
  type: text,
  message: text,
  text,
  trace: v.pipe(v.array(frame), v.maxLength(100)),
  own: maybe(v.boolean()),
  syntax: maybe(v.boolean()),
  lacksInput: maybe(v.boolean()),
  missing: maybe(text),
  available: maybe(v.pipe(v.array(text), v.maxLength(1000))),
});

/** What happened on the screen, in order. A read that met the end of the input has no text. */
const parts = v.array(v.tuple([v.picklist(['printed', 'prompt', 'typed']), text]));

/** Far more steps than run between two reports, and few enough to validate at once. */
const mostAtOnce = 200_000;

const observed = v.object({
  output: text,
  echoAt: maybe(count),
  printAt: maybe(count),
  literal: maybe(text),
  converted: maybe(v.boolean()),
  characters: maybe(v.boolean()),
  /** Only where the step asked for input. */
  parts: maybe(parts),
  ...watchFields,
  error: maybe(raised),
});

const interrupted = v.object({
  why: v.picklist(['waits', 'floods', 'exits']),
  status: maybe(text),
});

const cellErrors = maybe(v.array(v.object({ error: raised, interrupted: maybe(interrupted) })));

const tested = v.object({
  id: text,
  outcome: v.picklist(['passed', 'failed', 'skipped', 'absent']),
  /** The start of what it printed. */
  output: text,
  /** Its trace has the frames of the instructor's files too. */
  error: maybe(raised),
  /** The error is a failed assertion of the test's. */
  asserted: maybe(v.boolean()),
  /** The error is the compiler's, so the test did not run. */
  uncompiled: maybe(v.boolean()),
  compared: maybe(comparedSchema),
  /** The variables that the failing statement ran with, where its code does not show them. */
  given: maybe(v.array(text)),
  /** Where the student's code returned the value that was wrong. */
  returned: maybe(frame),
  /** What the test gave itself, out of its weight. */
  score: maybe(v.pipe(v.number(), v.finite())),
  ...watchFields,
});

export const eventSchema = v.strictObject({
  done: maybe(v.literal(true)),
  /** A thread that steps or tests started is still there. */
  lingers: maybe(v.boolean()),
  /** Of the modules that the exercise requires, those that the interpreter lacks. */
  missing: maybe(v.array(text)),
  loaded: maybe(
    v.object({
      output: text,
      error: maybe(raised),
      interrupted: maybe(interrupted),
      cellErrors,
      names: maybe(v.array(text)),
    }),
  ),
  /** A number stands for what the request's step with that index gave: a short error alone. */
  seen: maybe(
    v.pipe(
      v.custom((list) => Array.isArray(list) && list.length <= mostAtOnce),
      v.array(v.lazy((each) => (typeof each === 'number' ? count : observed))),
    ),
  ),
  ran: maybe(
    v.object({
      parts,
      errorOutput: text,
      exitCode: count,
      signal: maybe(text),
      /** With one character for each byte. */
      files: v.record(text, text),
      cellErrors,
      error: maybe(raised),
      /** It has not ended: it waits for a line that it has yet to be given. */
      waits: maybe(v.boolean()),
      unclosed: maybe(v.boolean()),
      crash: maybe(crashSchema),
      /** A process that it started is still there. */
      lingers: maybe(v.boolean()),
      ...watchFields,
    }),
  ),
  /** The harness met a limit, and ends. `output` is the start of what the step printed. */
  gaveUp: maybe(v.object({ reason: v.picklist(['memory', 'output-limit']), output: text })),
  found: maybe(
    v.object({
      docstrings: v.array(v.object({ name: text, text, line: count })),
      imports: v.array(text),
      /** The files that the module opened to read while it loaded. */
      read: v.array(text),
    }),
  ),
  tested: maybe(tested),
  listed: maybe(v.array(listedSchema)),
  unloadable: maybe(raised),
  /** In place of `listed`: what a test file uses that the harness does not have. */
  unsupported: maybe(v.object({ name: text, frame })),
  compiled: maybe(v.pipe(text, v.hexadecimal())),
  built: maybe(builtSchema),
  ...parseFields,
  /** With `types` there is none yet: the judge types that line, or with null ends the input. */
  verdict: maybe(v.object({ passed: v.boolean(), message: text, types: maybe(v.nullable(text)) })),
  traits: maybe(v.object({ wantsReference: maybe(v.boolean()), plays: maybe(v.boolean()) })),
});

export type HarnessEvent = v.InferOutput<typeof eventSchema>;
export type Interruption = v.InferOutput<typeof interrupted>;
export type WireObservation = v.InferOutput<typeof observed>;
export type WireError = v.InferOutput<typeof raised>;
export type Tested = v.InferOutput<typeof tested>;
export type WireFrame = v.InferOutput<typeof frame>;

export type WireRun = NonNullable<HarnessEvent['ran']>;
export type Part = v.InferOutput<typeof parts>[number];
