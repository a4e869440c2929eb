// Changes to which variable, member or function is meant.
import { nearest } from '../../../text/nearest.ts';
import { childAs, childrenAs, isTarget, nearestOf, partsOf, type Part } from '../parts.ts';
import { isUsed, replacing, statementsIn, variablesAt } from './proposal.ts';
import type { Proposal, Proposer, Surroundings } from './proposal.ts';

function textsOf(root: Part, wanted: (part: Part) => boolean): string[] {
  return [...new Set(partsOf(root).flatMap((part) => (wanted(part) ? part.text : [])))];
}

const isField = ({ role, parent }: Part): boolean =>
  role === 'property' && parent?.role === 'target';
const isLabel = ({ role }: Part): boolean => role === 'label';

/** What the name that is missing may have been meant to be, the likeliest first. */
function meanings(part: Part, around: Surroundings): string[] {
  const { root, phrases } = around;
  const defined = textsOf(
    root,
    (each) => isLabel(each) || (each.kind === 'name' && isTarget(each)),
  );
  const members = textsOf(root, ({ role }) => role === 'property' || role === 'label');
  if (part.kind === 'word') return members;
  const own = members.includes(part.text) ? [`${phrases.self}.${part.text}`] : [];
  const near = nearest(part.text, defined) ?? [];
  const alike = phrases.lookAlikes.filter((group) => group.includes(part.text)).flat();
  return [...new Set([own, near, alike, variablesAt(part, around), defined.slice(0, 20)].flat())];
}

/** Each use of the missing name in one function, as one change. */
const missingName: Proposer = (part, around) => {
  const { root, clues } = around;
  const isMissing = ({ kind, text }: Part): boolean =>
    (kind === 'name' || kind === 'word') && text === clues.missing;
  if (!isMissing(part) || isTarget(part)) return [];
  const uses = partsOf(nearestOf(part, 'function') ?? root).filter(isMissing);
  if (part !== uses.find((use) => !isTarget(use))) return [];
  return meanings(part, around).map((text, index) => ({
    ...replacing(part, text, 'name', 1 + index / 10),
    edits: uses.map(({ from, to }) => ({ from, to, text })),
  }));
};

/** A definition has another name than the one that is called, and so have the calls of it. */
const renamed: Proposer = (part, { root, phrases, clues: { missing } }) => {
  if (!isLabel(part)) return [];
  const uses = partsOf(root).filter(({ text, children }) => text === part.text && !children[0]);
  const as = (text: string, cost: number): Proposal => ({
    ...replacing(part, text, 'label', cost),
    edits: uses.map(({ from, to }) => ({ from, to, text })),
  });
  const special = nearest(part.text, phrases.specialMethods);
  return [
    ...(missing ? [as(missing, nearest(missing, [part.text]) ? 0 : 2.5)] : []),
    ...(special ? [as(special, 1)] : []),
  ];
};

const otherName: Proposer = (part, around) => {
  const { root, phrases } = around;
  const as = (texts: readonly string[], cost: number): Proposal[] =>
    texts.map((text) => replacing(part, text, 'name', cost));
  if (part.role === 'property') {
    const fields = textsOf(root, isField);
    return fields.includes(part.text) ? as(fields, 3) : [];
  }
  if (part.role === 'callee' && part.kind === 'name') {
    const functions = textsOf(root, isLabel);
    return functions.includes(part.text) ? as(functions, 3.5) : [];
  }
  const variables = variablesAt(part, around);
  if (part.text === phrases.self && part.role === 'object') return as(variables, 4);
  if (part.kind !== 'name' || part.role === 'parameter') return [];
  const isKnown = variables.includes(part.text);
  const own = nearestOf(part, 'class') ? [phrases.self, `${phrases.self}.${part.text}`] : [];
  return as([...variables, ...own], isTarget(part) ? 5 : isKnown ? 4 : 3.5);
};

/** A variable is set where the object's field of that name is meant. */
const forgottenSelf: Proposer = (part, { phrases }) => {
  const type = part.kind === 'name' && part.role === 'target' && nearestOf(part, 'class');
  if (!type || !textsOf(type, ({ role }) => role === 'property').includes(part.text)) return [];
  return [replacing(part, `${phrases.self}.${part.text}`, 'name', 1.5)];
};

/** A position is used where its item is meant, or an item where its position is. */
const itemOrPosition: Proposer = (part, around) => {
  if (part.kind !== 'name' || !isUsed(part) || !variablesAt(part, around).includes(part.text))
    return [];
  const owner = nearestOf(part, 'function') ?? around.root;
  const isCounter = partsOf(owner).some(
    (each) =>
      each.text === part.text &&
      (each.role === 'key' || (each.role === 'target' && !!childAs(each.parent, 'items'))),
  );
  const wholes = new Set([
    ...childrenAs(owner, 'parameter').map(({ text }) => text),
    ...textsOf(owner, ({ role, parent }) => role === 'object' && parent?.kind === 'index'),
  ]);
  wholes.delete(part.text);
  if (!isCounter || part.role === 'key') return [];
  return [...wholes].map((whole) => replacing(part, `${whole}[${part.text}]`, 'name', 4));
};

/** A call of one of the student's own functions has an argument too few. */
const missingArgument: Proposer = (part, around) => {
  const name = childAs(part, 'callee')?.text;
  const called = name && statementsIn(around.root).find(({ scope }) => scope === name);
  const given = childrenAs(part, 'argument').map(({ text }) => text);
  if (!called || childrenAs(called, 'parameter').length !== given.length + 1) return [];
  return variablesAt(part, around).flatMap((extra) =>
    [
      [...given, extra],
      [extra, ...given],
    ].map((args) => replacing(part, `${name}(${args.join(', ')})`, 'call', 1.5)),
  );
};

/** A variable has the name of a function that is still called, as in `max = max(items)`. */
const hidingName: Proposer = (part) => {
  const all = part.kind === 'function' ? partsOf(part).filter(({ kind }) => kind === 'name') : [];
  return all
    .filter(
      (each) =>
        isTarget(each) && all.some(({ text, role }) => text === each.text && role === 'callee'),
    )
    .map(({ text, from }) => {
      const uses = all.filter((each) => each.text === text && each.role !== 'callee');
      const edits = uses.map(({ to }) => ({ from: to, to, text: '_value' }));
      return { kind: 'name', cost: 1, at: from, edits };
    });
};

const errorType: Proposer = (part, { phrases, clues: { wantedError } }) => {
  if (!wantedError || part.kind !== 'call' || part.parent?.kind !== 'action') return [];
  const args = childrenAs(part, 'argument').map(({ text }) => text);
  return phrases
    .errors(wantedError, args.join(', '))
    .map((text) => replacing(part, text, 'error', 1));
};

export const nameProposers = [
  ...[missingName, renamed, otherName, forgottenSelf, itemOrPosition],
  ...[missingArgument, hidingName, errorType],
];
