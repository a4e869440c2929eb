// What the grader and a compiler say to each other.
import * as v from 'valibot';
import type { Compiling } from '../model/exercise.ts';
import type { Language } from '../model/results.ts';
import { listedSchema } from './test-messages.ts';

/** Gives `built`. Of the exercise it holds only the provided sources. */
export interface BuildRequest extends Compiling {
  readonly op: 'build';
  readonly language: Language;
  readonly entry: string;
  /** The likeliest to be needed come first. */
  readonly files: readonly { readonly path: string; readonly base64: string }[];
  /** The paths of those that are the exercise's. */
  readonly provided: readonly string[];
  /** For Java: the libraries, and the paths of the instructor's test files. */
  readonly jars?: BuildRequest['files'];
  readonly tests?: readonly string[];
  /** Warnings, and a copy that can be watched, are asked for only after a failure. */
  readonly wanted: 'program' | 'warnings' | 'watched';
}

const text = v.string();
const remark = v.object({ file: text, line: v.number(), message: text });

const flag = v.boolean();

/** Types are as the language writes them. A constructor's name is `<init>`. */
const classSignature = v.object({
  ...{ name: text, parents: v.array(text), isGeneric: flag, isEnum: flag },
  members: v.array(
    v.object({
      ...{ name: text, type: text, isStatic: flag },
      /** A field has none. */
      parameters: v.exactOptional(v.array(text)),
      isVariadic: v.exactOptional(flag),
    }),
  ),
});

export const builtSchema = v.object({
  /** What is run. */
  files: v.array(v.object({ path: text, base64: text })),
  errors: v.array(remark),
  warnings: v.array(remark),
  /** Errors in what the entry file does not need, each with the classes or the test that it cost. */
  leftOut: v.exactOptional(v.array(v.object({ ...remark.entries, names: v.array(text) }))),
  /** Those of the instructor's files, each with what its harness needs to run it. */
  tests: v.exactOptional(
    v.array(
      v.object({
        ...listedSchema.entries,
        source: text,
        className: text,
        method: text,
        bridge: text,
      }),
    ),
  ),
  signatures: v.exactOptional(v.array(classSignature)),
  /** Why the exercise's standard or flags cannot be used. */
  refusal: v.exactOptional(text),
  /** A program that the compiler needs for this language, and that is not installed. */
  lacks: v.exactOptional(text),
});

export type ClassSignature = v.InferOutput<typeof classSignature>;
export type Built = v.InferOutput<typeof builtSchema>;
/** An error or a warning. Its line is 0 where it has none. */
export type CompilerRemark = v.InferOutput<typeof remark>;
