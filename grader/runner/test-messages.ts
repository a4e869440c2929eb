// What the grader and a harness say to each other about an instructor's test file.
import * as v from 'valibot';
import type { TestFile } from '../model/tests.ts';
import type { Watch } from '../model/watched.ts';

/**
 * Loads the test file, which imports the submission. Gives `loaded`, then `tested` for each test
 * that is wanted, in that order, and last `unloadable` if the file could not be loaded.
 */
export interface TestsRequest {
  readonly op: 'tests';
  readonly seed: number;
  /** Paths start at the entry file's folder. `files` are all that are the instructor's. */
  readonly file: string;
  readonly files: readonly string[];
  readonly framework: string;
  readonly specifier?: string | undefined;
  readonly subjects: readonly string[];
  readonly runsSkipped: boolean;
  /** The ids of the tests to run. Without it none is run, and the last event has `listed`. */
  readonly wanted?: readonly string[];
  /** For listing without a solution: the modules to make up, and the names that they must have. */
  readonly standIn?: { readonly modules: readonly string[]; readonly names: readonly string[] };
  readonly stopsAtFailure?: boolean;
  /** Follows the student's code line by line, which is slow. */
  readonly watch?: Watch | undefined;
}

const text = v.string();
const maybe = v.exactOptional;
const flag = maybe(v.boolean());
const amount = v.pipe(v.number(), v.finite());

export const listedSchema = v.object({
  id: text,
  title: text,
  lines: maybe(v.object({ file: text, first: amount, last: amount, isShared: flag })),
  /** The file itself says not to run it, or not to count it. */
  idle: flag,
  weight: maybe(amount),
  hidden: flag,
  /** Such as `1.2`. It sets the order of the checks. */
  number: maybe(text),
  errorText: maybe(text),
});

/** A value as its language writes it, and for a string also the text itself. */
const operand = v.object({ written: text, text: maybe(text), isEmpty: flag });

/** Only where it is known which of the two comes from the submission. */
export const comparedSchema = v.object({
  expected: operand,
  actual: operand,
  /** The expression that gave `actual`. */
  code: text,
  /** Something less than equality was asked for, so no difference is marked. */
  loose: flag,
  /** The instructor's own words for this failure. */
  remark: maybe(text),
});

export type Listed = v.InferOutput<typeof listedSchema>;
export type Compared = v.InferOutput<typeof comparedSchema>;

export function testsRequest(file: TestFile, seed: number): TestsRequest {
  const { entry, files, framework, specifier, subjects, runsSkipped } = file;
  const paths = files.map(({ path }) => path);
  return {
    op: 'tests',
    seed,
    file: entry,
    files: paths,
    framework,
    specifier,
    subjects,
    runsSkipped,
  };
}
