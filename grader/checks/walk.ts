// Turns the moments of a watched run into what the pages step through.
import { lineIn } from '../languages/notebook/cells.ts';
import { textOf } from '../languages/sources.ts';
import type { Check, Finding } from '../model/check.ts';
import type { Frame } from '../model/results.ts';
import type { Excerpt, WalkStep } from '../model/walk.ts';
import { keptAtEachEnd, type Watched } from '../model/watched.ts';
import type { Context } from './context.ts';

// A class's results hold every walk, so a submission has few, and each has little source.
const mostWalks = 2;
const longestLine = 100;
/** Up to this many lines that did not run are shown between two that did. */
const widestGap = 3;
const definition = /^(def|class|import|from) |^@|\brequire\(/;

function walked({ once }: Context): Set<string> {
  return once('walks', () => new Set<string>());
}

/** Only the first failure of a check gets one, and none of a hidden check. */
export function wantsWalk({ id, hidden }: Pick<Check, 'id' | 'hidden'>, context: Context): boolean {
  return !hidden && !walked(context).has(id) && walked(context).size < mostWalks;
}

export function walkOf(
  watched: Watched | undefined,
  check: Pick<Check, 'id' | 'hidden'>,
  context: Context,
): Finding {
  if (!watched || !wantsWalk(check, context)) return {};
  const { moments, skipped = 0, goesOn } = watched.walk;
  // A file that the exercise provides is not the student's to step through.
  const files = context.program.files.filter(({ path }) =>
    moments.some(({ place }) => place?.file === path),
  );
  const own = new Map(files.map((file) => [file.path, textOf(file)]));
  const kept = moments.flatMap(({ place, ...rest }, index) =>
    place && own.has(place.file) && !(definition.test(place.code ?? '') && !rest.gives)
      ? { ...rest, place, isLate: index >= keptAtEachEnd }
      : [],
  );
  if (kept.length < 2) return {};
  const excerpts = excerptsOf(
    kept.map(({ place }) => place),
    own,
  );
  const steps = kept.map(({ place, variables, gives, isLate }, index): WalkStep => {
    const before = kept[index - 1];
    const changes = changesTo(new Map(variables), new Map(before?.variables));
    return {
      excerpt: excerpts.findLastIndex((each) => inSameUnit(each, place) && each.line <= place.line),
      line: place.line,
      ...(place.name && place.name !== '<module>' && { name: place.name }),
      ...(changes.length > 0 && { changes: Object.fromEntries(changes) }),
      ...(gives !== undefined && { gives }),
      ...(skipped > 0 && isLate && !before?.isLate && { skipped }),
    };
  });
  walked(context).add(check.id);
  return { walk: { excerpts, steps, ...(goesOn && { goesOn }) } };
}

function changesTo(now: ReadonlyMap<string, string>, before: ReadonlyMap<string, string>) {
  return [...new Set([...before.keys(), ...now.keys()])]
    .filter((name) => before.get(name) !== now.get(name))
    .map((name) => [name, now.get(name) ?? null] as const);
}

function inSameUnit(one: Omit<Frame, 'line'>, other: Omit<Frame, 'line'>): boolean {
  return one.file === other.file && one.cell === other.cell;
}

/** The stretches that ran, each with the line above it, which is often the function's own. */
function excerptsOf(places: readonly Frame[], texts: ReadonlyMap<string, string>): Excerpt[] {
  const ranges: { first: Frame; last: number }[] = [];
  const inOrder = places.toSorted(
    (one, other) =>
      Number(one.file > other.file) - Number(one.file < other.file) ||
      (one.cell ?? 0) - (other.cell ?? 0) ||
      one.line - other.line,
  );
  for (const place of inOrder) {
    const range = ranges.at(-1);
    if (range && inSameUnit(range.first, place) && place.line - range.last <= widestGap + 2)
      range.last = place.line;
    else ranges.push({ first: place, last: place.line });
  }
  return ranges.map(({ first: { file, cell, line: first }, last }) => {
    const source = texts.get(file) ?? '';
    const line = Math.max(1, first - 1);
    const start = (lineIn(source, { file, cell, line }) ?? line) - 1;
    const lines = source.split('\n').slice(start, start + last - line + 1);
    const text = lines.map((each) => clipped(each.trimEnd())).join('\n');
    return { file, ...(cell !== undefined && { cell }), line, text };
  });
}

function clipped(line: string): string {
  return line.length > longestLine ? `${line.slice(0, longestLine)}…` : line;
}
