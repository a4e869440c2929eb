import type { ItemResult, LineComment } from '../../results.ts';
import type { Extension } from '../late/times.ts';

/** What a person decided about one student. */
export interface Marks {
  /** By check id. They fill in a manual check, or replace an automatic one's score. */
  readonly points: ReadonlyMap<string, number>;
  /** The final score, to which no late penalty applies. */
  readonly override?: number;
  readonly extension?: Extension;
  /** ISO 8601. It replaces the time in the download. */
  readonly submitted?: string;
  readonly comment?: string;
  /** The code that says that these marks also hold for what has changed since they were typed. */
  readonly confirmed?: string;
  /** These two come from `redink review` alone. `points` already holds those of a check's items. */
  readonly items?: readonly GivenItem[];
  readonly lines?: ReadonlyMap<string, LineComment>;
}

export interface GivenItem extends ItemResult {
  readonly id: string;
  /** The points are a percentage of those that the automatic checks took. */
  readonly percent?: boolean;
}

export const noMarks: Marks = { points: new Map() };

/** Where both fill in a cell, the first counts. */
export function combine(first: Marks, second: Marks): Marks {
  return {
    points: new Map([...second.points, ...first.points]),
    override: first.override ?? second.override,
    extension: first.extension ?? second.extension,
    submitted: first.submitted ?? second.submitted,
    comment: first.comment ?? second.comment,
    confirmed: first.confirmed ?? second.confirmed,
  };
}

export const checkCell = (id: string): string => `check:${id}`;

export function without(cells: ReadonlySet<string>, marks: Marks): Marks {
  if (cells.size === 0) return marks;
  const kept = <Value>(cell: string, value: Value): Value | undefined =>
    cells.has(cell) ? undefined : value;
  return {
    ...marks,
    points: new Map([...marks.points].filter(([id]) => !cells.has(checkCell(id)))),
    override: kept('override', marks.override),
    extension: kept('extension', marks.extension),
    submitted: kept('submitted', marks.submitted),
    comment: kept('comment', marks.comment),
    items: marks.items?.filter(
      ({ id, check }) => !cells.has(check === undefined ? `adjustment:${id}` : checkCell(check)),
    ),
    lines: marks.lines && new Map([...marks.lines].filter(([id]) => !cells.has(`line:${id}`))),
  };
}

/** What the marks sheet needs to know of a check. */
export interface MarkableCheck {
  readonly id: string;
  readonly kind: string;
  readonly points: number;
  readonly extra?: boolean | undefined;
}
