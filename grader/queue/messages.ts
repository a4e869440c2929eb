// What travels between a run and its workers, as JSON. Each side checks what it reads.
import * as v from 'valibot';
import { allLanguages } from '../languages/registry.ts';
import type { Message } from '../model/message.ts';
import { possibleOf } from '../model/points.ts';
import type { Report } from '../model/results.ts';
import type { SubmittedFile } from '../model/submission.ts';
import { parseIfWhole } from '../system/files.ts';
import { isWindowsName } from '../text/file-names.ts';

const isWindows = process.platform === 'win32';
const forbidden = isWindows ? /[\0\\]/ : /\0/;
const innerPath = v.pipe(
  v.string(),
  v.check(
    (path) => !forbidden.test(path) && path.split('/').every((part) => !/^\.{0,2}$/.test(part)),
    'a path leads outside its folder',
  ),
);
const bytes = v.pipe(
  v.string(),
  v.transform((text): Uint8Array => Buffer.from(text, 'base64')),
);
const files = v.array(v.object({ path: innerPath, bytes }));
const id = v.pipe(v.string(), v.regex(/^[\w-]{1,80}$/));

/** An exercise, and all else that a run's jobs have in common. `entry` is what to load. */
export const exerciseFilesSchema = v.object({
  entry: innerPath,
  // These are written as they come. Of a hand-in, grading leaves out what the disk cannot hold.
  files: v.pipe(
    files,
    v.everyItem(
      ({ path }) => !isWindows || path.split('/').every(isWindowsName),
      'a file has a name that Windows cannot have',
    ),
  ),
  seed: v.pipe(v.number(), v.safeInteger()),
  locale: v.optional(v.string()),
  triesReference: v.optional(v.boolean()),
  runSkipped: v.optional(v.boolean()),
});

/** All that BullMQ holds of a job. `exercise` is a digest. For `aloneAtStall`, see retries.ts. */
export const ticketSchema = v.object({
  run: id,
  exercise: id,
  aloneAtStall: v.optional(v.number()),
});

const messageOutline = v.object({ id: v.string(), values: v.record(v.string(), v.unknown()) });
const message = v.custom<Message>((given) => v.is(messageOutline, given));

const statuses = ['passed', 'failed', 'needs-review', 'error'] as const;
const count = v.pipe(v.number(), v.minValue(0));
const text = v.string();
const checkSchema = v.pipe(
  v.object({
    ...{ id: text, title: text, kind: text, score: count, maxScore: count },
    extra: v.optional(count),
    status: v.picklist([...statuses, 'skipped']),
    examples: v.object({ passed: count, failed: count }),
    failures: v.array(v.object({ reason: text, transcript: text, expected: text, actual: text })),
    note: v.optional(text),
  }),
  v.check((check) => check.score <= possibleOf(check)),
);
const reportOutline = v.object({
  ...{ exercise: text, locale: text, sandbox: text, seed: count, score: count, maxScore: count },
  schema: v.literal(1),
  language: v.nullable(v.picklist(allLanguages)),
  entry: v.nullable(innerPath),
  status: v.picklist(statuses),
  checks: v.array(checkSchema),
  unchecked: v.array(v.object({ id: text })),
  warnings: v.array(text),
  note: v.optional(text),
});

const report = v.custom<Report>((given) => v.is(reportOutline, given));

/** With `graded`, the job is to find a repair for that report. */
export const submissionSchema = v.object({
  files,
  entry: v.optional(innerPath),
  warnings: v.optional(v.array(v.string())),
  warningsFrom: v.optional(v.array(v.nullable(message))),
  locale: v.optional(v.string()),
  graded: v.optional(report),
});

/** A `fault` concerns one job. A `problem`, with the exercise or the worker, ends the run. */
export const answerSchema = v.union(
  [v.object({ report }), v.object({ fault: text }), v.object({ problem: text })],
  'it is not a report',
);

export type ExerciseFiles = v.InferOutput<typeof exerciseFilesSchema>;
export type Ticket = v.InferOutput<typeof ticketSchema>;
export type Answer = v.InferOutput<typeof answerSchema>;

export function encode(message: { readonly files: readonly SubmittedFile[] }): string {
  const encoded = message.files.map(({ path, bytes }) => ({
    path,
    bytes: Buffer.from(bytes).toString('base64'),
  }));
  return JSON.stringify({ ...message, files: encoded });
}

export function decode<Schema extends v.GenericSchema>(
  schema: Schema,
  json: string,
  what: string,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, parseIfWhole(json));
  if (success) return output;
  throw new Error(`${what} arrived damaged: ${issues[0].message.slice(0, 200)}.`);
}
