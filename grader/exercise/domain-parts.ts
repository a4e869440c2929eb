// Values that are drawn together, where a later one may depend on the earlier ones.
import fc from 'fast-check';
import { memoize } from '../text/memoize.ts';
import type { Value } from '../transcript/literal.ts';
import { NoValues, type Scope } from './formula.ts';

/**
 * Values are drawn as plain integers and arrays, since fast-check can shrink those even where it
 * has not drawn them itself, as with the edges.
 */
export interface Values<Drawn = unknown, Result = Value> {
  readonly arbitrary: fc.Arbitrary<Drawn>;
  /** Where mistakes gather: the bounds, zero, the shortest and the longest. */
  readonly edges: readonly Drawn[];
  /** Every value, unless there are more than `most`. */
  all(most: number): readonly Drawn[] | undefined;
  value(drawn: Drawn): Result;
  /** The nearest to what was drawn under other bounds. A list that is too long keeps one end. */
  fit(drawn: Drawn, keeps: 'start' | 'end'): Drawn;
}

export interface Part {
  /** Absent in a tuple. */
  readonly name?: string;
  readonly uses: readonly string[];
  readonly valuesIn: (scope: Scope) => Values;
}

type Drawn = unknown[];

const mostTries = 200;

export function together(
  parts: readonly Part[],
  outer: Scope,
  mostEdges = 64,
): Values<Drawn, Value[]> {
  const placeOf = (name: string, before: number): number =>
    parts.slice(0, before).findIndex((part) => part.name === name);
  const sources = parts.map(({ uses }, index) =>
    uses.map((name) => placeOf(name, index)).filter((place) => place >= 0),
  );
  const fixed = parts.map((part, index) =>
    sources[index]?.length ? undefined : part.valuesIn(outer),
  );

  /** The values that are open to one part, after these. */
  function valuesAt(index: number, drawn: Drawn): Values {
    const scope = (name: string): Value => {
      const place = placeOf(name, index);
      return place < 0 ? outer(name) : valuesAt(place, drawn).value(drawn[place]);
    };
    return fixed[index] ?? (parts[index] as Part).valuesIn(memoize(scope));
  }

  function oneByOne(pick: (values: Values, index: number) => unknown): Drawn {
    const drawn: Drawn = [];
    for (const index of parts.keys()) drawn.push(pick(valuesAt(index, drawn), index));
    return drawn;
  }

  function combined(of: (values: Values) => readonly unknown[] | undefined, most: number) {
    let rows: Drawn[] = [[]];
    for (const index of parts.keys()) {
      const longer: Drawn[] = [];
      for (const row of rows) {
        const [values] = ifPossible(() => valuesAt(index, row));
        const next = values ? of(values) : [];
        if (!next || longer.length + next.length > most) return undefined;
        for (const each of next) longer.push([...row, each]);
      }
      rows = longer;
    }
    return rows;
  }

  function abreast(): Drawn[] {
    const length = Math.max(...fixed.map((values) => values?.edges.length ?? 3));
    return Array.from({ length }).flatMap((_, row) =>
      ifPossible(() => oneByOne(({ edges }) => edges[row % edges.length])),
    );
  }

  function generate(random: fc.Random, bias: number | undefined): fc.Value<Drawn> {
    for (let tries = 1; ; tries++) {
      const contexts: unknown[] = [];
      try {
        const drawn = oneByOne(({ arbitrary }) => {
          const { value, context } = arbitrary.generate(random, tries === 1 ? bias : undefined);
          contexts.push(context);
          return value;
        });
        return new fc.Value(drawn, contexts);
      } catch (error) {
        if (!(error instanceof NoValues) || tries === mostTries) throw error;
      }
    }
  }

  /** One part gets smaller, and those that depend on it follow. */
  function* smallerAt(index: number, drawn: Drawn, contexts: readonly unknown[], context: unknown) {
    for (const smaller of valuesAt(index, drawn).arbitrary.shrink(drawn[index], context)) {
      const follows = (at: number): boolean => at > index && !fixed[at];
      const changed = drawn.with(index, smaller.value);
      const kept = parts.map((_, at) => (follows(at) ? undefined : contexts[at]));
      const rows = (['start', 'end'] as const).flatMap((keeps) =>
        ifPossible(() =>
          oneByOne((values, at) => (follows(at) ? values.fit(changed[at], keeps) : changed[at])),
        ),
      );
      for (const row of new Map(rows.map((each) => [JSON.stringify(each), each])).values())
        yield new fc.Value(row, kept.with(index, smaller.context));
    }
  }

  function* shrink(drawn: Drawn, contexts: readonly unknown[] = []) {
    for (const index of parts.keys()) yield* smallerAt(index, drawn, contexts, contexts[index]);
    // What was too small for a part may fail after all, now that those that follow it have changed.
    for (const index of new Set(sources.flat()))
      if (contexts[index] !== undefined) yield* smallerAt(index, drawn, contexts, undefined);
  }

  const fit = (drawn: Drawn, keeps: 'start' | 'end'): Drawn =>
    oneByOne((values, index) => values.fit(drawn[index], keeps));
  const fits = (drawn: Drawn): boolean =>
    JSON.stringify(ifPossible(() => fit(drawn, 'start'))) === JSON.stringify([drawn]);
  const arbitrary = new Together(generate, shrink, fits);
  const edges = combined((values) => values.edges, mostEdges) ?? abreast();
  return {
    arbitrary,
    edges: edges.length > 0 ? edges : fc.sample(arbitrary, { seed: 1, numRuns: 1 }),
    all: (most) => combined((values) => values.all(most), most),
    value: (drawn) => drawn.map((each, index) => valuesAt(index, drawn).value(each)),
    fit,
  };
}

function ifPossible<Result>(work: () => Result): Result[] {
  try {
    return [work()];
  } catch (error) {
    if (error instanceof NoValues) return [];
    throw error;
  }
}

/** fast-check's own `chain` draws a dependent value anew at each shrink, and so loses the failure. */
class Together extends fc.Arbitrary<Drawn> {
  constructor(
    readonly generate: fc.Arbitrary<Drawn>['generate'],
    private readonly smaller: (drawn: Drawn, contexts?: Drawn) => IterableIterator<fc.Value<Drawn>>,
    private readonly fits: (drawn: Drawn) => boolean,
  ) {
    super();
  }

  canShrinkWithoutContext(value: unknown): value is Drawn {
    return Array.isArray(value) && this.fits(value);
  }

  shrink(drawn: Drawn, context: unknown): fc.Stream<fc.Value<Drawn>> {
    return fc.stream(this.smaller(drawn, context as Drawn | undefined));
  }
}
