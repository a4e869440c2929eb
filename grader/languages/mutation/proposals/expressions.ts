// Changes to operators, bounds and constants.
import { changesAt } from '../changes.ts';
import { childAs, childrenAs, isStatement, nearestOf, operatorOf, type Part } from '../parts.ts';
import { isUsed, replacing, swapping, variablesAt } from './proposal.ts';
import type { Proposal, Proposer } from './proposal.ts';

const comparing = /^([<>]=?|[=!]==?)$/;
const plantedCosts = { bound: 1, comparison: 2, operator: 3, constant: 2.5 };

/** The faults that `verify` plants. Texts and statements have better edits of their own. */
const planted: Proposer = (part, { phrases }) =>
  changesAt(part, phrases).flatMap(({ kind, text, ...range }) =>
    kind === 'string' || kind === 'statement'
      ? []
      : replacing(range, text, kind === 'bound' ? 'boundary' : kind, plantedCosts[kind]),
  );

const lookAlikes: Proposer = (part, { phrases, clues }) => {
  const word = part.text.replace(/;$/, '');
  const isOperator = part.kind === 'operator';
  const kind = isOperator ? (comparing.test(word) ? 'comparison' : 'operator') : 'call';
  if (!/^(operator|word|name|jump)$/.test(part.kind) || part.role === 'target') return [];
  const range = { from: part.from, to: part.from + word.length };
  const cost = word === clues.missing ? 1 : isOperator ? 3 : 2.9;
  // A comparison in place of an assignment does nothing, which dropping the statement says better.
  const mustAssign = isOperator && !!part.parent && isStatement(part.parent);
  return phrases.lookAlikes
    .flatMap((group) => (group.includes(word) ? group : []))
    .filter((other) => !(mustAssign && comparing.test(other)))
    .map((other) => replacing(range, other, part.kind === 'jump' ? 'loop' : kind, cost));
};

const rewritten: Proposer = (part, { phrases }) => {
  const isAtom = isUsed(part) && part.kind !== 'number' && part.kind !== 'operation';
  return phrases.rewrites.flatMap(([where, pattern, replacement, kind, cost]) =>
    (where === 'atom' ? isAtom : where === part.kind || where === part.role) &&
    part.kind !== 'block' &&
    pattern.test(part.text)
      ? replacing(part, part.text.replace(pattern, replacement), kind, cost)
      : [],
  );
};

/** How likely a value in this place is to be one too high or too low. */
function costOfBound(part: Part): number {
  const { role, parent } = part;
  if (role === 'key' || (role === 'argument' && parent?.role === 'items')) return 2;
  if (parent?.kind === 'return' || comparing.test(operatorOf(parent))) return 3;
  return role === 'value' || role === 'argument' ? 4.5 : Infinity;
}

const offByOne: Proposer = (part) => {
  const cost = costOfBound(part);
  const isSum = part.kind !== 'operation' || /^([-+*/%]|\/\/)$/.test(operatorOf(part));
  if (!isUsed(part) || part.kind === 'number' || !isSum || cost === Infinity) return [];
  const bare = /^(.+?) *[-+] *1$/s.exec(part.text)?.[1];
  if (bare) return [replacing(part, bare, 'bound', 2)];
  return ['+', '-'].map((sign) => replacing(part, `${part.text} ${sign} 1`, 'bound', cost));
};

/** Another value altogether. What is returned, or what a variable starts as, is wrong most often. */
const otherValues: Proposer = (part, around) => {
  const { phrases, clues } = around;
  const isResult = part.role === 'value' && part.parent?.kind === 'return';
  const isConstant = /^(number|boolean|string|list)$/.test(part.kind) && !part.children[0];
  const isStart = isConstant && part.role === 'value';
  const as = (texts: readonly string[], cost: number): Proposal[] =>
    texts.map((text) => replacing(part, text, isResult ? 'result' : 'constant', cost));
  const names = variablesAt(part, around);
  const lengths = names.map((name) => phrases.length(name));
  if (isResult) return [...as(names, 3), ...as(lengths, 3), ...as(phrases.emptyResults, 3.5)];
  if (isStart) {
    const parameters = childrenAs(nearestOf(part, 'function'), 'parameter');
    const firsts = parameters.map(({ text }) => `${text}[0]`);
    return [...as(phrases.emptyResults, 4), ...as(firsts, 3.5), ...as([...names, ...lengths], 5)];
  }
  if (part.kind === 'number')
    return [...as(['0', '-1', ...clues.numbers.map(String)], 5), ...as(names, 5.5)];
  return isUsed(part) && part.role === 'key' ? as(['0', '-1', '1'], 5) : [];
};

/** Two neighbours change places, or one is left out. */
const rearranged: Proposer = (part) => {
  const role = ({ call: 'argument', operation: 'operand', list: 'item' } as const)[
    part.kind as string as 'call'
  ];
  const items = role ? childrenAs(part, role) : [];
  const isSymmetric = /^([=!]==?|[*<>]=?|and|or|&&|\|\|)$/.test(operatorOf(part));
  const isTest = /^(and|or|&&|\|\|)$/.test(operatorOf(part));
  const kind = isTest ? 'condition' : 'surplus';
  return items.slice(0, 8).flatMap((item, index) => {
    const next = items[index + 1];
    if (!next) return [];
    const cost = isTest ? 3 : part.kind === 'operation' ? 4 : 4.5;
    // Brackets between two operands must stay paired.
    const isPlain = !/[()]/.test(part.source.slice(item.to, next.from));
    const comma = part.kind === 'list' && items.length === 2 ? ',' : '';
    return [
      ...(isSymmetric && !isTest ? [] : [swapping(item, next, 'order', 3.5)]),
      ...(isPlain
        ? [
            replacing({ from: item.from, to: next.to }, item.text + comma, kind, cost),
            replacing({ from: item.from, to: next.to }, next.text + comma, kind, cost),
          ]
        : items.length === 2
          ? items.map(({ text }) => replacing(part, text, kind, cost))
          : []),
    ];
  });
};

/** A call, an index or a sum is taken apart, or bound in another way. */
const regrouped: Proposer = (part) => {
  const callee = childAs(part, 'callee');
  const [first, second] = childrenAs(part, 'argument');
  const inner = [
    part.kind === 'call' && !second && first,
    childAs(callee, 'object'),
    ...(part.kind === 'index' ? [childAs(part, 'object'), childAs(part, 'key')] : []),
    part.kind === 'list' && part.children.length === 1 && part.children[0],
  ];
  const found = inner.flatMap((each) =>
    each && part.parent?.kind !== 'effect' && part.role !== 'target'
      ? replacing(part, each.text, part.kind === 'index' ? 'name' : 'surplus', 4)
      : [],
  );
  if (callee && first && !second)
    found.push(replacing(part, `${callee.text}[${first.text}]`, 'call', 5));
  if (part.kind === 'member' && part.role !== 'callee' && part.role !== 'target')
    found.push(replacing(part, `${part.text}()`, 'call', part.parent?.kind === 'effect' ? 1 : 4));
  const [left, right] = childrenAs(part, 'operand');
  if (left && right && /^[-+]$/.test(operatorOf(part))) {
    const [near, far] = childrenAs(right, 'operand');
    if (near && far) {
      const sum = { from: left.from, to: near.to };
      found.push(replacing(sum, `(${part.source.slice(sum.from, sum.to)})`, 'operator', 3));
    }
  }
  return found;
};

export const expressionProposers = [
  ...[planted, lookAlikes, rewritten],
  ...[offByOne, otherValues, rearranged, regrouped],
];
