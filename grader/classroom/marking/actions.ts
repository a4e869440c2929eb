// What `redink review` stores. An action is never changed or removed, so two copies merge by union.
import * as v from 'valibot';

export const actionFormat = 1;

const number = v.pipe(v.number(), v.finite());
const points = v.pipe(number, v.minValue(0));

/** With a kind and a key, a change names one cell: of a student, or of the class. */
const values = {
  /** By check id. Points that were typed count instead of those of the items. */
  check: v.object({ items: v.array(v.string()), points: v.optional(points) }),
  /** By the id of an item that is for no one check. */
  adjustment: v.literal(true),
  /** By an id of its own. Without a line it is about the whole file. */
  line: v.object({
    file: v.string(),
    cell: v.optional(number),
    line: v.optional(number),
    code: v.optional(v.string()),
    text: v.string(),
  }),
  override: points,
  extension: v.string(),
  submitted: v.string(),
  comment: v.string(),
  confirmed: v.string(),

  /** By item id. */
  item: v.object({
    check: v.optional(v.string()),
    text: v.string(),
    points: number,
    /** The points are a percentage of those that the automatic checks took. */
    percent: v.optional(v.boolean()),
    /** The group of students for which it was made. */
    group: v.optional(v.string()),
    removed: v.optional(v.boolean()),
  }),
  /** By check id: what its items count from. */
  start: v.picklist(['zero', 'full']),
  /** By hand-in id: the file to grade. */
  entry: v.string(),
  /** By `claimKey`: the roster ids of those whose hand-in it is. */
  owner: v.array(v.string()),
};

export type Kind = keyof typeof values;
export type Value<Of extends Kind> = v.InferOutput<(typeof values)[Of]>;

export const kinds = Object.keys(values) as Kind[];

const studentRef = v.object({
  id: v.string(),
  rosterId: v.optional(v.string()),
  /** Its id and name, since a student's own id may change with the roster. */
  handin: v.optional(v.string()),
});

const change = v.object({
  student: v.optional(studentRef),
  kind: v.picklist(kinds),
  key: v.string(),
  /** Null empties the cell. */
  value: v.unknown(),
  /** The actions whose value for this cell the author saw. */
  replaces: v.array(v.string()),
  /** What the author saw in the marks sheet or the exercise, and chose to replace. */
  over: v.optional(v.string()),
  /** The work that was judged, and what the points were out of. */
  work: v.optional(v.string()),
  outOf: v.optional(number),
});

export const actionSchema = v.object({
  format: v.literal(actionFormat),
  /** Ids sort by time, and are safe as file names. */
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,80}$/)),
  at: v.string(),
  by: v.string(),
  changes: v.array(
    v.pipe(
      change,
      v.check(({ kind, value }) => value === null || v.is(values[kind], value)),
    ),
  ),
  /** An action that now counts as never made. To undo an undo is to redo. */
  undoes: v.optional(v.string()),
});

export type Action = v.InferOutput<typeof actionSchema>;
export type StudentRef = v.InferOutput<typeof studentRef>;

export interface Change<Of extends Kind = Kind> extends v.InferOutput<typeof change> {
  readonly kind: Of;
  readonly value: Value<Of> | null;
}

export function isOf<Of extends Kind>(
  kind: Of,
  change: Change<Kind> | Change<Of>,
): change is Change<Of> {
  return change.kind === kind;
}

export function cellName(kind: Kind, key = ''): string {
  return key === '' ? kind : `${kind}:${key}`;
}

/** Such marks are shared by a team, and are set aside when the work changes. */
export function isAboutWork(kind: Kind): boolean {
  return ['check', 'adjustment', 'line', 'submitted'].includes(kind);
}
