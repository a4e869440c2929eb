// What the page can ask for. Each request becomes one action.
import * as v from 'valibot';
import { kinds } from '../../classroom/marking/actions.ts';

const text = v.pipe(v.string(), v.maxLength(50_000, 'That is too long.'));
const name = v.pipe(v.string(), v.maxLength(1000));
const [maybe, names] = [v.optional(name), v.optional(v.array(name), [])];
const count = v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)));
const intent = <const Verb extends string, Entries extends v.ObjectEntries>(
  verb: Verb,
  entries: Entries,
) => v.object({ do: v.literal(verb), ...entries });

export const intentSchema = v.variant('do', [
  intent('type', {
    student: name,
    kind: v.picklist(['check', 'override', 'extension', 'submitted', 'comment']),
    key: v.optional(name, ''),
    text,
  }),
  intent('note', { student: name, id: name, file: maybe, cell: count, line: count, text }),
  intent('tick', { students: names, item: name, on: v.boolean() }),
  intent('add', { check: maybe, group: maybe, students: names, text, points: name }),
  intent('edit', { item: name, part: v.picklist(['text', 'points', 'removed']), text }),
  intent('start', { check: name, text: v.picklist(['zero', 'full']) }),
  intent('pick', { student: maybe, kind: v.picklist(kinds), key: name, action: maybe }),
  intent('stale', { student: name, keep: v.boolean() }),
  intent('accept', { student: name }),
  intent('entry', { student: name, file: maybe }),
  intent('owner', { student: name, owners: v.nullable(names) }),
  intent('undo', { action: maybe }),
]);

export type Intent = v.InferOutput<typeof intentSchema>;
export type IntentTo<Verb extends Intent['do']> = Extract<Intent, { do: Verb }>;
