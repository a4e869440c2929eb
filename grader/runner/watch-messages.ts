// What a harness tells of code that it followed line by line, or that it found to be endless.
import * as v from 'valibot';
import { causeIds, keptAtEachEnd, mostPlaces, mostVariables, slipIds } from '../model/watched.ts';

const text = v.pipe(v.string(), v.maxLength(1000));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const maybe = v.exactOptional;
const some = <Item extends v.GenericSchema>(item: Item, most = mostPlaces) =>
  v.pipe(v.array(item), v.maxLength(most));
const place = v.object({
  file: v.string(),
  line: count,
  column: maybe(count),
  name: maybe(v.string()),
});

const loopSchema = v.object({
  place,
  steady: some(v.tuple([text, text])),
  tallies: maybe(some(text)),
  outgrows: maybe(text),
  fills: maybe(v.boolean()),
});

const cause = v.object({
  id: v.picklist(causeIds),
  code: v.string(),
  ...{ whole: maybe(v.string()), index: maybe(text), shown: maybe(text), length: maybe(count) },
  ...{ lacking: maybe(v.string()), near: maybe(some(text)), place: maybe(place) },
});

const short = v.pipe(v.string(), v.maxLength(200));
const moment = v.object({
  place,
  variables: some(v.tuple([short, short]), mostVariables),
  gives: maybe(short),
});

const watchedSchema = v.object({
  returns: some(v.object({ place, isEmpty: v.boolean() })),
  prints: some(v.object({ end: count, place: maybe(place) })),
  changed: maybe(place),
  loop: maybe(loopSchema),
  cause: maybe(cause),
  overrun: maybe(v.object({ ...cause.entries, spreads: v.boolean() })),
  slips: maybe(some(v.object({ id: v.picklist(slipIds), place, text: maybe(text) }))),
  walk: v.object({
    moments: some(moment, 2 * keptAtEachEnd),
    skipped: maybe(count),
    goesOn: maybe(v.boolean()),
  }),
});

/** What a step, a test and a run may each add to what they report. */
export const watchFields = { watched: maybe(watchedSchema), endless: maybe(loopSchema) };

export type WireLoop = v.InferOutput<typeof loopSchema>;
export type WireCause = v.InferOutput<typeof cause>;
export type WireWatched = v.InferOutput<typeof watchedSchema>;

export interface WireWatch {
  readonly watched?: WireWatched;
  readonly endless?: WireLoop;
}
