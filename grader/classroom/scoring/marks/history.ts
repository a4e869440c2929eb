import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { InputError } from '../../../model/errors.ts';
import type { FolderState, OutputFolder } from '../../output/folder.ts';
import { statePlace } from '../../output/places.ts';
import { readLastRun } from '../last-run.ts';

const place = 'marked.json';
const judgement = v.object({
  cell: v.string(),
  value: v.union([v.number(), v.string()]),
  work: v.string(),
  outOf: v.optional(v.number()),
});
const record = v.object({
  id: v.string(),
  rosterId: v.optional(v.string()),
  /** A digest of what the last run showed of this student, where that was kept. */
  work: v.optional(v.string()),
  /** The same, of the last run that did not keep it. */
  first: v.optional(v.string()),
  judgements: v.array(judgement),
});
const historySchema = v.object({
  /** By cell, as the last run had them. */
  maxima: v.array(v.tuple([v.string(), v.number()])),
  /** Those who have left too. */
  students: v.array(record),
});

/** What each typed mark was given for. */
export type History = v.InferOutput<typeof historySchema>;
export type StudentHistory = v.InferOutput<typeof record>;
export type Judgement = v.InferOutput<typeof judgement>;

export function readHistory(folder: FolderState): History {
  const file = join(folder.path, statePlace, place);
  if (!existsSync(file)) {
    const students = readLastRun(folder).students.map(({ id }) => ({ id, judgements: [] }));
    return { maxima: [], students };
  }
  const stored = folder.readState(place);
  if (v.is(historySchema, stored)) return stored;
  const problem = 'This file is damaged, so it is unknown which work the typed marks were for.';
  throw new InputError(`${problem} Delete it if they all hold for today's work.`, { file });
}

export function writeHistory(folder: OutputFolder, history: History): void {
  folder.writeState(place, history, { flush: true });
}
