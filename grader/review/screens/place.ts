// Where the page is. It stands in the address after the #, so Back and reloading work.
import * as v from 'valibot';

const text = v.optional(v.string());

export const placeSchema = v.object({
  view: v.fallback(v.optional(v.picklist(['mistakes', 'settle', 'history'])), undefined),
  student: text,
  /** The one check that is being marked. */
  check: text,
  search: text,
  /** Whom to list: the name of a filter, or the id of an item that they have. */
  only: text,
  /** Where a long list starts, if not at the open student. */
  from: text,
  file: text,
  /** Describes the file that was open for the last student. */
  like: text,
  source: text,
  /** The comment that is being written, and its cell and line. */
  note: text,
  line: text,
  /** The check whose rubric is being changed. */
  edit: text,
  group: text,
  /** Whom a group's new item is for: `all` or `none`, and then the keys of the exceptions. */
  picked: text,
  /** Shows files in which names cannot be hidden. */
  reveal: text,
  blind: text,
});

export type Place = v.InferOutput<typeof placeSchema>;

/** What a link leaves behind unless it says otherwise. */
const passing: Place = { note: undefined, line: undefined, from: undefined, blind: undefined };

export function linkTo(place: Place, changes: Place = {}): string {
  const entries = Object.entries({ ...place, ...passing, ...changes });
  const given = entries.filter((entry): entry is [string, string] => Boolean(entry[1]));
  return `#${new URLSearchParams(given).toString()}`;
}
