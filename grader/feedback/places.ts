// Which line of the student's code a wrong result came from.
import type { Failure, Frame } from '../model/results.ts';
import type { Overrun, Watched } from '../model/watched.ts';
import { withoutPointZero } from '../transcript/compare.ts';
import { numberPattern, writtenNumbersClose } from '../transcript/tolerance.ts';

const builds = /^(__(post_)?init__|constructor)$/;
const shows = /(^|\.)(__str__|__repr__|toString|repr)$/;

/** The last call that gave a value. One that only turns it into text counts where there is no other. */
export function lastReturn({ returns }: Watched): Watched['returns'][number] | undefined {
  const nameOf = ({ place }: Watched['returns'][number]): string => place.name ?? '';
  const giving = returns.filter((each) => !builds.test(nameOf(each)));
  return giving.findLast((each) => !shows.test(nameOf(each))) ?? giving.at(-1);
}

/** For a result that is read from a field, as `account.balance` is: the last line that set it. */
export function lastSetter(code: string, runs: readonly Watched[]): Frame | undefined {
  const field = /\.(\w+)\)*$/.exec(code.trim())?.[1];
  if (!field) return undefined;
  const change = String.raw`(\[.*\])? *([-+*/%]*=[^=]|\+\+|--)|\.(append|push|add|pop|remove)\(`;
  const sets = new RegExp(String.raw`\.${field}(${change})`);
  // Where lines are left out, the last may be among them.
  if (runs.some(({ walk }) => walk.goesOn ?? walk.skipped)) return undefined;
  const places = runs.flatMap(({ walk }) => walk.moments.flatMap(({ place }) => place ?? []));
  return places.findLast((place) => sets.test(place.code ?? ''));
}

/** The last return of the run, if this code calls that function. */
export function returnCalledIn(code: string, watched: Watched): Frame | undefined {
  const place = lastReturn(watched)?.place;
  const name = place?.name?.split('.').at(-1);
  return code.match(/[\w$]+(?=\()/g)?.some((called) => called === name) ? place : undefined;
}

export type Texts = Pick<Failure, 'expected' | 'actual' | 'leniency'>;

/**
 * Where in `actual` the first difference stands that the exercise does not allow: at its length where
 * it only lacks something. Undefined where a wildcard or a free layout leaves that open.
 */
export function firstDifference({ expected, actual, leniency = {} }: Texts): number | undefined {
  if (leniency.layout) return undefined;
  const { whitespace, tolerance, ellipsis } = leniency;
  const token = new RegExp(`${numberPattern.source}|${whitespace ? '\\s+|' : ''}[^]`, 'g');
  const wanted = (whitespace ? expected.trimStart() : expected).matchAll(token);
  // A language without floats of its own may print `2` for `2.0`.
  const isAlike = (want: string, got: string): boolean =>
    withoutPointZero(want) === got ||
    want === got ||
    (!!whitespace && (want + got).trim() === '') ||
    (tolerance !== undefined && /\d/.test(want) && writtenNumbersClose(want, got, tolerance));
  for (const { 0: got, index } of actual.matchAll(token)) {
    if (whitespace && index === 0 && got.trim() === '') continue;
    const want = wanted.next().value;
    if (want && ellipsis && want.input.startsWith('...', want.index)) return undefined;
    // What follows the break is the line too many.
    if (!want) return got === '\n' && index + 1 < actual.length ? index + 1 : index;
    if (isAlike(want[0], got)) continue;
    return (
      index +
      Math.max(
        0,
        [...got].findIndex((each, at) => each !== want[0][at]),
      )
    );
  }
  return actual.length;
}

/** The line that printed the first character that differs; else the one that gave the value. */
export function placeOfDifference(watched: Watched, texts: Texts): Frame | undefined {
  const { prints } = watched;
  const at = texts.actual === '' ? 0 : firstDifference(texts);
  if (at === undefined && prints.length > 1) return undefined;
  const printing = prints.find(({ end }) => end > (at ?? 0) && texts.actual.length > (at ?? 0));
  return printing?.place ?? lastReturn(watched)?.place;
}

/** The read past an array's end that explains an `undefined` or a `NaN`. `place` gave the result. */
export function overrunBehind(
  { overrun }: Watched,
  { expected, actual }: Texts,
  place: Frame | undefined,
): Overrun | undefined {
  const count = (text: string): number => text.match(/NaN|undefined/g)?.length ?? 0;
  if (!overrun) return undefined;
  if (overrun.spreads) return count(actual) > count(expected) ? overrun : undefined;
  const isThere = overrun.place?.file === place?.file && overrun.place?.line === place?.line;
  return isThere && count(actual || 'undefined') > count(expected) ? overrun : undefined;
}
