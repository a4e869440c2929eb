// What the grader and a compiler say to each other.
import * as v from 'valibot';
import type { Compiling } from '../model/exercise.ts';
import type { Language } from '../model/results.ts';

/** Gives `built`. Of the exercise it holds only the provided sources. */
export interface BuildRequest extends Compiling {
  readonly op: 'build';
  readonly language: Language;
  readonly entry: string;
  /** The likeliest to be needed come first. */
  readonly files: readonly { readonly path: string; readonly base64: string }[];
  /** The paths of those that are the exercise's. */
  readonly provided: readonly string[];
  /** Warnings are asked for only after a failure, as finding them is slow. */
  readonly wanted: 'program' | 'warnings';
}

const text = v.string();
const remark = v.object({ file: text, line: v.number(), message: text });

export const builtSchema = v.object({
  /** What is run. */
  files: v.array(v.object({ path: text, base64: text })),
  errors: v.array(remark),
  warnings: v.array(remark),
  /** Why the exercise's standard or flags cannot be used. */
  refusal: v.exactOptional(text),
  /** A program that the compiler needs for this language, and that is not installed. */
  lacks: v.exactOptional(text),
});

export type Built = v.InferOutput<typeof builtSchema>;
/** An error or a warning. Its line is 0 where it has none. */
export type CompilerRemark = v.InferOutput<typeof remark>;
