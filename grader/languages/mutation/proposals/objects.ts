// A method changes its object and returns it, where it should give a new one.
import { childAs, childrenAs, nearestOf, partsOf, type Part } from '../parts.ts';
import { without } from './lines.ts';
import { statementsIn, type Proposer } from './proposal.ts';

/** `a, b = c, d` has two. */
function assignedIn(statement: Part): (readonly [target: string, value: string])[] {
  const spread = (part: Part | undefined): readonly Part[] =>
    part?.kind === 'list' ? part.children : part ? [part] : [];
  const target = childAs(statement, 'target');
  const value = childAs(statement, 'value');
  const values = target?.kind === 'list' ? spread(value) : [value];
  return spread(target).map(({ text }, index) => [text, values[index]?.text ?? '']);
}

export const newObject: Proposer = (part, { phrases }) => {
  const { self } = phrases;
  const type = part.kind === 'function' ? nearestOf(part, 'class') : undefined;
  const statements = statementsIn(part);
  const result = childAs(statements.at(-1), 'value');
  if (!type?.scope || statements.at(-1)?.kind !== 'return' || result?.text !== self) return [];

  const ofSelf = (statement: Part): boolean =>
    statement.kind === 'assignment' &&
    assignedIn(statement).every(([target]) => target.startsWith(`${self}.`));
  const initialiser = statementsIn(type).find(({ scope }) => scope === phrases.initialiser);
  const kept = statementsIn(initialiser).filter(ofSelf).flatMap(assignedIn);
  const fields = childrenAs(initialiser, 'parameter')
    .flatMap((each) => partsOf(each).find((name) => name.kind === 'name') ?? [])
    .filter(({ text }) => text !== self)
    .map(({ text }) => kept.find(([, value]) => value === text)?.[0] ?? `${self}.${text}`);

  const changes = statements.filter(ofSelf);
  const values = new Map(changes.flatMap(assignedIn));
  const args = fields.map((field) => values.get(field) ?? field).join(', ');
  const made = { from: result.from, to: result.to, text: phrases.construct(type.scope, args) };
  const edits = [...changes.map((each) => without(each, phrases)), made];
  return changes[0] ? [{ kind: 'copy', cost: 2, at: changes[0].from, edits }] : [];
};
