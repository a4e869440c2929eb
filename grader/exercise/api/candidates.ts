import fc from 'fast-check';
import type { Candidate, Shrinkable } from '../../model/check.ts';
import type { Case } from '../../model/step.ts';
import { smallerTwins } from './twins.ts';

/** Hands over each value with what fast-check needs to shrink it later. */
class WithContext<Value> extends fc.Arbitrary<fc.Value<Value>> {
  constructor(private readonly inner: fc.Arbitrary<Value>) {
    super();
  }

  generate(random: fc.Random, bias: number | undefined): fc.Value<fc.Value<Value>> {
    return new fc.Value(this.inner.generate(random, bias), undefined);
  }

  canShrinkWithoutContext(value: unknown): value is fc.Value<Value> {
    return value instanceof fc.Value;
  }

  shrink(): fc.Stream<fc.Value<fc.Value<Value>>> {
    return fc.Stream.nil();
  }
}

export type Shrunk<Made> = Made & Shrinkable<Shrunk<Made>>;

/** The shrinking is driven from outside, since cases must go to the harness in batches. */
export function drawCandidates<Value, Made extends object>(
  arbitrary: fc.Arbitrary<Value>,
  { always = [], runs, seed }: { always?: readonly Value[]; runs: number; seed: number },
  make: (value: Value) => Made,
): Shrunk<Made>[] {
  const twinsOf = ({ value_ }: fc.Value<Value>): fc.Stream<fc.Value<Value>> =>
    fc
      .stream(smallerTwins(value_))
      .filter((value) => arbitrary.canShrinkWithoutContext(value))
      .map((value) => new fc.Value(value, undefined));
  const candidate = (drawn: fc.Value<Value>): Shrunk<Made> => ({
    ...make(drawn.value),
    smaller: () =>
      arbitrary.shrink(drawn.value_, drawn.context).join(twinsOf(drawn)).map(candidate),
  });
  return [
    ...always.map((value) => new fc.Value(value, undefined)),
    ...fc.sample(new WithContext(arbitrary), { seed, numRuns: runs }),
  ].map(candidate);
}

export function randomCandidates<Value>(
  arbitrary: fc.Arbitrary<Value>,
  runs: number,
  seed: number,
  stepsOf: (value: Value) => Case,
): Candidate[] {
  return drawCandidates(arbitrary, { runs, seed }, (value) => ({ steps: stepsOf(value) }));
}

/** Of cases that are all tried, the smallest that fails is shown as it is. */
export function fixedCandidates(cases: readonly Case[]): Candidate[] {
  return cases.map((steps) => ({ steps, smaller: () => [] }));
}
