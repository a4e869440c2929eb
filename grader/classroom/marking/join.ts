// Where the marks of `redink review` meet those of the sheet.
import { roundPoints } from '../../model/points.ts';
import type { LineComment } from '../results.ts';
import type { ClassCheck } from '../scoring/class-exercise.ts';
import { parseExtension, spellExtension } from '../scoring/late/times.ts';
import { without, type GivenItem, type Marks } from '../scoring/marks/marks.ts';
import { cellName, isAboutWork, isOf, type Change, type Kind } from './actions.ts';
import type { Cells } from './cells.ts';
import type { Rubric } from './rubric.ts';

type Name = Pick<Change, 'kind' | 'key'>;

export interface Joined {
  readonly marks: Marks;
  /** The cells in which the sheet's value does not count. */
  readonly covered: ReadonlySet<string>;
  /** Review's marks on the work, each with what it was given for. */
  readonly stamps: readonly Stamp[];
  /** Cells that count for nothing until a person picks a value. */
  readonly conflicts: readonly (Name & { readonly why: string })[];
  /** Values of the sheet that a person saw, and replaced. */
  readonly replaced: readonly (Name & { readonly typed: string })[];
}

export interface Stamp {
  readonly cell: string;
  readonly value: number | string;
  readonly work: string;
  readonly outOf?: number;
}

/** What one cell adds to a student's marks. */
interface Part {
  /** As `typedIn` would spell it. Absent where the cell is empty. */
  readonly value?: number | string;
  readonly items?: readonly GivenItem[];
  readonly doubt?: string;
}

/** The sheet's value for a cell, in one spelling. */
export function typedIn(sheet: Marks, { kind, key }: Name): string | undefined {
  const { points, override, extension, submitted, comment } = sheet;
  const cells: Partial<Record<Kind, number | string>> = {
    ...{ check: points.get(key), override, submitted, comment },
    extension: extension && spellExtension(extension),
  };
  return cells[kind]?.toString();
}

/** Where the two differ, review's mark counts only if it was given in sight of the sheet's. */
export function joinMarks(
  sheet: Marks,
  cells: Cells,
  checks: readonly ClassCheck[],
  rubric: Rubric,
): Joined {
  const [conflicts, replaced]: [Joined['conflicts'][number][], Joined['replaced'][number][]] = [
    [],
    [],
  ];
  const covered = new Set<string>();
  const stamps: Stamp[] = [];
  const standing: { change: Change; part: Part }[] = [];
  for (const name of cells.names) {
    const rivals = cells.rivals(name.kind, name.key);
    const change = rivals.at(-1)?.change;
    if (!change || name.kind === 'confirmed') continue;
    const [cell, typed] = [cellName(name.kind, name.key), typedIn(sheet, name)];
    const part = partOf(change, checks, rubric);
    const differs = typed !== undefined && typed !== part.value?.toString();
    const isUnseen = differs && change.over !== typed;
    const why =
      rivals.length > 1
        ? `${[...new Set(rivals.map(({ action }) => action.by))].join(' and ')} marked it in ${rivals.length} ways`
        : (part.doubt ??
          (isUnseen && part.value !== undefined && 'the marks sheet and review differ'));
    if (!why && isUnseen) continue;
    covered.add(cell);
    if (why) conflicts.push({ ...name, why });
    if (!why && differs) replaced.push({ ...name, typed });
    if (why || part.value === undefined) continue;
    standing.push({ change, part });
    if (isAboutWork(name.kind) || name.kind === 'override')
      stamps.push({ cell, value: part.value, work: change.work ?? '', outOf: change.outOf });
  }
  return {
    marks: withParts(without(covered, sheet), standing),
    covered,
    stamps,
    conflicts,
    replaced,
  };
}

function partOf(change: Change, checks: readonly ClassCheck[], rubric: Rubric): Part {
  if (isOf('line', change)) return { value: change.value?.line ?? change.value?.file };
  if (isOf('adjustment', change)) {
    const { items, doubt } = itemsCalled(change.value ? [change.key] : [], rubric);
    const [item] = items;
    return { items, doubt, value: item?.percent ? `${item.points}%` : item?.points };
  }
  if (!isOf('check', change)) return { value: (change.value as Part['value']) ?? undefined };

  const check = checks.find(({ id }) => id === change.key);
  if (!check || !change.value) return {};
  const { items, doubt } = itemsCalled(change.value.items, rubric);
  const { points: typed } = change.value;
  // The items then only explain, so their points would not add up.
  if (typed !== undefined)
    return { value: within(check, typed), items: items.map((each) => ({ ...each, points: 0 })) };
  if (items.length === 0) return { doubt };
  const noStart = rubric.startOf(check) ? undefined : 'its rubric counts from two starts';
  return { items, value: within(check, rubric.pointsFor(check, items)), doubt: doubt ?? noStart };
}

function itemsCalled(ids: readonly string[], rubric: Rubric) {
  const known = [...rubric.items.values()].filter(({ id }) => ids.includes(id));
  const doubt = known.some(({ isDisputed }) => isDisputed)
    ? 'one of its items was changed in two ways'
    : known.length < ids.length
      ? 'one of its items is no longer in the rubric'
      : undefined;
  return { items: known.filter(({ removed }) => !removed), doubt };
}

/** A check of a third of a point is marked in full with 0.33. */
function within({ points: most }: ClassCheck, points: number): number {
  return points >= roundPoints(most) ? most : Math.max(0, points);
}

function withParts(sheet: Marks, parts: readonly { change: Change; part: Part }[]): Marks {
  if (parts.length === 0) return sheet;
  const points = new Map(sheet.points);
  const lines = new Map<string, LineComment>();
  let marks = sheet;
  for (const { change, part } of parts) {
    if (isOf('check', change)) points.set(change.key, Number(part.value));
    else if (isOf('line', change) && change.value) lines.set(change.key, change.value);
    else if (isOf('extension', change))
      marks = { ...marks, extension: parseExtension(change.value ?? '') };
    else if (change.kind in singleCells) marks = { ...marks, [change.kind]: change.value };
  }
  return { ...marks, points, lines, items: parts.flatMap(({ part }) => part.items ?? []) };
}

const singleCells = { override: true, submitted: true, comment: true };
