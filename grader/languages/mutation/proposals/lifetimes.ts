// A value that is made once, and so is shared by all calls or objects, is made anew for each.
import { childAs, isStatement, partsOf, type Part } from '../parts.ts';
import { before, without } from './lines.ts';
import { statementsIn, type Proposer } from './proposal.ts';

const start = /^(?:(?:let|const|var) )?(\w+) *= *(\[\]|\{\}|set\(\)|0|''|"");?$/;

/** From the top level into a function that uses it, or from a class into its constructor. */
const madeInside: Proposer = (part, { root, phrases }) => {
  const [, name = '', value = ''] = start.exec(part.text) ?? [];
  const owner = isStatement(part) ? part.parent?.parent : undefined;
  if (!name || !(owner === root || owner?.kind === 'class')) return [];
  const isUser = (each: Part): boolean =>
    owner === root
      ? partsOf(each).some(({ text }) => text === name)
      : childAs(each, 'label')?.text === phrases.initialiser;
  const made = owner === root ? part.text : `${phrases.self}.${name} = ${value}${phrases.end}`;
  return statementsIn(owner)
    .filter((each) => each.kind === 'function' && isUser(each))
    .flatMap((each) => statementsIn(each).slice(0, 1))
    .map((first) => {
      const edits = [without(part, phrases), before(first, made)];
      return { kind: 'shared', cost: 2, at: part.from, edits };
    });
};

/** A list as a parameter's default value becomes a variable. */
const madeForEachCall: Proposer = (part, { phrases }) => {
  const [first] = part.kind === 'function' ? statementsIn(part) : [];
  const head = first ? part.source.slice(part.from, first.from) : '';
  const found = /, *(\w+) *= *(\[\]|\{\})(?=\))/.exec(head);
  if (!first || !found) return [];
  const [whole, name = '', value = ''] = found;
  const from = part.from + found.index;
  const edits = [
    { from, to: from + whole.length, text: '' },
    before(first, phrases.declare(name, value)),
  ];
  return [{ kind: 'shared', cost: 1.5, at: from, edits }];
};

export const lifetimeProposers = [madeInside, madeForEachCall];
