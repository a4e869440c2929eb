// Runs edited copies of one program, all in one harness, and counts what that costs.
import type { Check } from '../../model/check.ts';
import type { SubmittedFile } from '../../model/submission.ts';
import { newOnce, type Context } from '../context.ts';
import { kindOf } from '../kinds.ts';
import { LoadFailed, Undecided } from '../outcome.ts';
import {
  sampled,
  sightOfOutcome,
  unfinished,
  type Sample,
  type Sampled,
  type Sight,
} from './sample.ts';

/** The text of each source that may be edited, by path. */
export type Sources = ReadonlyMap<string, string>;

/** The lines that a step may run: for most samples, and for a whole check or a heavy sample. */
export const [fewLines, manyLines] = [2000, 100_000];

export class Bench {
  constructor(
    private readonly context: Context,
    private readonly checks: readonly Check[],
    private readonly signal: AbortSignal | undefined,
  ) {}

  /** In tries of a small Python function. */
  get effort(): number {
    return this.context.runner.effort;
  }

  /** A sample of the first check that the code fails; undefined where it passes them all. */
  async examine(sources: Sources): Promise<Sampled | undefined> {
    await this.put(sources, manyLines);
    const context = { ...this.context, once: newOnce() };
    for (const check of this.checks) {
      const whole = wholeOf(check);
      const found = await (kindOf(check).sample?.(check, context) ?? sampled(whole, context)).catch(
        (error: unknown) => ({ sample: whole, sights: [unrun(error)] }),
      );
      if (found) return found;
    }
    return undefined;
  }

  async run(sample: Sample, sources: Sources, mostLines: number): Promise<readonly Sight[]> {
    if (!(await this.put(sources, mostLines))) return [unfinished];
    return sample({ ...this.context, once: newOnce() }).catch((error: unknown) => [unrun(error)]);
  }

  private put(sources: Sources, mostLines: number): Promise<boolean> {
    this.signal?.throwIfAborted();
    return this.context.runner.replace(filesOf(sources), mostLines);
  }
}

export function filesOf(sources: Sources): SubmittedFile[] {
  return [...sources].map(([path, text]) => ({ path, bytes: new TextEncoder().encode(text) }));
}

function wholeOf(check: Check): Sample {
  return async (context) => {
    const outcome = await kindOf(check).run?.(check, context);
    return outcome ? [sightOfOutcome(outcome)] : [];
  };
}

function unrun(error: unknown): Sight {
  if (error instanceof Undecided) return unfinished;
  if (!(error instanceof LoadFailed)) throw error;
  const { failure } = error;
  const message = failure.message ?? '';
  return { passed: false, seen: message, error: { type: 'load', message }, failure: () => failure };
}
