// The table of the kinds of check.
import type { Check } from '../model/check.ts';
import type { CheckKind } from '../model/results.ts';
import type { Case } from '../model/step.ts';
import type { Context, Setting } from './context.ts';
import { runFiles } from './files/files.ts';
import type { Outcome } from './outcome.ts';
import { planProgram, runProgram } from './program/program.ts';
import { sampleProgram } from './program/sample.ts';
import { planProperty, sampleOf } from './property/property-plan.ts';
import { runProperty, sampleProperty } from './property/property.ts';
import type { Sampled } from './repair/sample.ts';
import { planTranscript, stepsFor } from './transcript/transcript-plan.ts';
import { runTranscript, sampleTranscript } from './transcript/transcript.ts';

interface Kind<Own extends Check> {
  /** Works out what a class shares, so that an author's error comes before any grade. */
  plan?(check: Own, setting: Setting): Promise<unknown>;
  /** Absent where a person gives the points. */
  run?(check: Own, context: Context): Promise<Outcome>;
  runsCode(check: Own): boolean;
  /** Runs it, and where it fails gives a few cases to try edits on. Default: the whole check. */
  sample?(check: Own, context: Context): Promise<Sampled | undefined>;
  /** Set where it is about what was handed in, and not about what that does. */
  readonly judgesForm?: boolean;
  /** Set where planning asks any reference that there is. */
  readonly asksReference?: boolean;
  /** Its cases for this seed, which show the names that it asks for. */
  cases?(check: Own, seed: number): readonly Case[];
  /** How many examples fail where the code does not load. Default: one. */
  examples?(check: Own, setting: Setting): number;
  /** The files that it wants to see written. */
  written?(check: Own): readonly string[];
}

const kinds: { readonly [Name in CheckKind]: Kind<Extract<Check, { kind: Name }>> } = {
  transcript: {
    plan: planTranscript,
    run: runTranscript,
    sample: sampleTranscript,
    runsCode: () => true,
    asksReference: true,
    cases: ({ steps }) => [steps],
    examples: (check, { family }) => stepsFor(check, family.dialect).length,
    written: ({ steps }) => steps.flatMap(({ file }) => file ?? []),
  },
  property: {
    plan: planProperty,
    run: runProperty,
    sample: sampleProperty,
    runsCode: () => true,
    asksReference: true,
    cases: (check, seed) => sampleOf(check, seed).map(({ steps }) => steps),
  },
  program: {
    plan: planProgram,
    run: runProgram,
    sample: sampleProgram,
    runsCode: () => true,
    written: ({ runs = [] }) => runs.flatMap(({ input }) => input.collect ?? []),
  },
  tests: {
    run: async (...given) => (await import('./tests/tests.ts')).runTestsCheck(...given),
    sample: async (...given) => (await import('./tests/sample.ts')).sampleTests(...given),
    runsCode: () => true,
    examples: ({ tests }) => tests.length,
  },
  files: {
    run: runFiles,
    runsCode: ({ quiet, forbid, require }) => !!(quiet || forbid || require),
    judgesForm: true,
  },
  manual: { runsCode: () => false },
};

export function kindOf({ kind }: { readonly kind: CheckKind }): Kind<Check> {
  return kinds[kind];
}

export function runsCode(check: Check): boolean {
  return kindOf(check).runsCode(check);
}

export function casesOf(check: Check, seed: number): readonly Case[] {
  return kindOf(check).cases?.(check, seed) ?? [];
}
