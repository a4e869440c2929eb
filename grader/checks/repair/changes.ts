// From the edits that were found to the record of a repair.
import { lineEnd, lineStart } from '../../languages/mutation/parts.ts';
import { placeIn } from '../../languages/sources.ts';
import type { Repair, RepairChange } from '../../model/results.ts';
import { lineFinder } from '../../text/lines.ts';
import type { Move } from './search.ts';

export function repairOf([first, second]: readonly [Move, ...Move[]]): Repair {
  const changes = [changeOf(first, first, first.candidate.at)];
  if (second) changes.push(changeOf(second, first, offsetBefore(first, second)));
  const [place, also] = changes
    .map(({ file, cell, line }) => ({ file, ...(cell !== undefined && { cell }), line }))
    .sort(
      (a, b) => a.file.localeCompare(b.file) || (a.cell ?? 0) - (b.cell ?? 0) || a.line - b.line,
    );
  const side = first.candidate.edits[0]?.text.startsWith('\n') ? 'after' : 'before';
  const adds = !second && changes[0]?.before === '' && side;
  return { ...(place as Repair), ...(also && { also }), ...(adds && { adds }), changes };
}

/** Where the second change stands in the code as it was handed in. */
function offsetBefore({ candidate: first }: Move, { candidate: second }: Move): number {
  let { at } = second;
  if (first.path !== second.path) return at;
  for (const { from, to, text } of first.edits.toSorted((one, other) => one.from - other.from)) {
    if (at <= from) break;
    at = at < from + text.length ? from : at - text.length + (to - from);
  }
  return at;
}

function changeOf({ candidate, from, to }: Move, first: Move, at: number): RepairChange {
  const { path, kind, edits } = candidate;
  const [old = '', fresh = '', original = ''] = [from, to, first.from].map((each) =>
    each.get(path),
  );
  const start = lineStart(old, Math.min(...edits.map((edit) => edit.from)));
  const end = lineEnd(old, Math.max(...edits.map((edit) => edit.to)));
  const [before, after] = withoutCommonLines(
    old.slice(start, end).split('\n'),
    fresh.slice(start, end + fresh.length - old.length).split('\n'),
  );
  const file = { path, bytes: new TextEncoder().encode(original) };
  return { ...placeIn(file, lineFinder(original)(at)), kind, before, after };
}

function withoutCommonLines(before: string[], after: string[]): [string, string] {
  const areAlike = (index: number): boolean =>
    before.length > 0 && before.at(index) === after.at(index);
  while (areAlike(-1)) for (const lines of [before, after]) lines.pop();
  while (areAlike(0)) for (const lines of [before, after]) lines.shift();
  return [before.join('\n'), after.join('\n')];
}
