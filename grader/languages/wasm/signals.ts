import * as v from 'valibot';
import { lackKinds } from '../../sandbox/types.ts';
import type { Signal } from './workers/messages.ts';

const shortText = v.pipe(v.string(), v.maxLength(200));
const schema: v.GenericSchema<Signal> = v.variant('kind', [
  v.object({
    kind: v.literal('ready'),
    name: shortText,
    pace: v.number(),
    snapshot: v.optional(v.instance(Uint8Array)),
  }),
  v.object({ kind: v.literal('clock'), paused: v.boolean() }),
  v.object({
    kind: v.literal('ended'),
    code: v.number(),
    errorOutput: v.string(),
    lack: v.optional(v.object({ what: v.picklist(lackKinds), name: shortText })),
  }),
]);

/** The student's code can post a message too. One that is no signal is its crash. */
export function readSignal(message: unknown): Signal {
  const read = v.safeParse(schema, message);
  return read.success ? read.output : { kind: 'ended', code: 1, errorOutput: '' };
}
