// What the supervisor of a C program passes on of a fatal signal.
import * as v from 'valibot';

export const crashSchema = v.object({
  told: v.object({
    signal: v.number(),
    isNull: v.boolean(),
    isStackFull: v.boolean(),
    /** The first index that was out of range, and the first on the last line where one was. */
    overruns: v.pipe(
      // The length is 0 where it is not known.
      v.array(v.object({ index: v.number(), length: v.number() })),
      v.maxLength(2),
    ),
  }),
  /** What addr2line says of each overrun, and then of each frame, innermost first. */
  places: v.pipe(v.string(), v.maxLength(1_000_000)),
});

export type Crash = v.InferOutput<typeof crashSchema>;
