import type { Action, Change } from '../../classroom/marking/actions.ts';
import { Refused } from './cell-change.ts';
import type { Intent, IntentTo } from './intents.ts';
import { commentOnLine, typeMark } from './marking.ts';
import { addItem, changeItem, chooseStart, tickItem } from './rubric-changes.ts';
import { acceptDoubtful, chooseEntry, chooseOwners, pickValue, settleStale } from './settling.ts';
import type { Standing } from './standing.ts';

type Verb = Exclude<Intent['do'], 'undo'>;

const handlers: { readonly [Own in Verb]: (intent: IntentTo<Own>, at: Standing) => Change[] } = {
  type: typeMark,
  note: commentOnLine,
  tick: tickItem,
  add: addItem,
  edit: changeItem,
  start: chooseStart,
  pick: pickValue,
  stale: settleStale,
  accept: acceptDoubtful,
  entry: chooseEntry,
  owner: chooseOwners,
};

export function actionFor(
  intent: Intent,
  standing: Standing,
  author: string,
): Pick<Action, 'changes' | 'undoes'> {
  if (intent.do !== 'undo') return { changes: handlers[intent.do](intent as never, standing) };
  const target = standing.actions.findLast(({ id, by, undoes }) =>
    intent.action === undefined
      ? by === author && !undoes && !standing.decisions.undone.has(id)
      : id === intent.action,
  );
  if (!target) throw new Refused('There is nothing of yours to undo.');
  return { changes: [], undoes: target.id };
}
