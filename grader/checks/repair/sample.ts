// A few cases of a check that fails, which are quick enough to try each edit on.
import type { RaisedError } from '../../model/observations.ts';
import type { Failure } from '../../model/results.ts';
import type { Context } from '../context.ts';
import type { Outcome } from '../outcome.ts';

/** What came of one example, case, run or test. */
export interface Sight {
  readonly passed: boolean;
  /** What the code gave. It tells one way of failing from another. */
  readonly seen: string;
  readonly error?: Pick<RaisedError, 'type' | 'message' | 'missing'> | undefined;
  /** What it should have given, where that is a text. */
  readonly wanted?: string | undefined;
  /** As the report would show it. It is worked out only for code that is to be edited. */
  readonly failure?: (() => Failure | undefined) | undefined;
}

/** Code that was stopped, or not run at all, says nothing of how near it is to being right. */
export const unfinished: Sight = {
  passed: false,
  seen: '',
  error: { type: 'Interrupted', message: '' },
};

export type Sample = (context: Context) => Promise<readonly Sight[]>;

/** A sample, and what came of it for some code. */
export interface Sampled {
  readonly sample: Sample;
  readonly sights: readonly Sight[];
}

/** A whole check, seen as one. */
export function sightOfOutcome({ status, examples, failures: [failure] }: Outcome): Sight {
  const seen = [examples.passed, failure?.message, failure?.actual].join();
  return { passed: status === 'passed', seen, failure: () => failure };
}

export function allPassed(sights: readonly Sight[]): boolean {
  return sights.every(({ passed }) => passed);
}

export async function sampled(sample: Sample, context: Context): Promise<Sampled | undefined> {
  const sights = await sample(context);
  return allPassed(sights) ? undefined : { sample, sights };
}
