// Statements that are too many, missing, or of the wrong sort.
import type { RepairKind } from '../../../model/results.ts';
import type { Edit } from '../../../transcript/python-tree.ts';
import { childAs, childrenAs, indentOf, isStatement, isTarget } from '../parts.ts';
import { nearestOf, operatorOf, partsOf, type Part } from '../parts.ts';
import type { Phrases } from '../phrases.ts';
import { after, before, without } from './lines.ts';
import { replacing, statementsIn, variablesAt, type Proposal, type Proposer } from './proposal.ts';

function adding(edit: Edit, kind: RepairKind, cost: number): Proposal {
  return { kind, cost, at: edit.from, edits: [edit] };
}

function printedBy(statement: Part, { print }: Phrases): string | undefined {
  const call = childAs(statement, 'value');
  if (childAs(call, 'callee')?.text !== print) return undefined;
  return childrenAs(call, 'argument')
    .map(({ text }) => text)
    .join(', ');
}

const dropped: Proposer = (part, { phrases }) => {
  if (!isStatement(part) || part.kind === 'function' || part.kind === 'class') return [];
  const prints = part.kind === 'effect' && printedBy(part, phrases) !== undefined;
  const edits = [without(part, phrases)];
  return [{ kind: prints ? 'print' : 'statement', cost: prints ? 2 : 3.5, at: part.from, edits }];
};

/** All the prints of one function, which a student put there together to see what it does. */
const silenced: Proposer = (part, { phrases }) => {
  const isPrint = (each: Part): boolean =>
    each.kind === 'effect' && printedBy(each, phrases) !== undefined;
  const [first, ...others] = part.kind === 'function' ? partsOf(part).filter(isPrint) : [];
  if (!first || others.length === 0) return [];
  const edits = [first, ...others].map((each) => without(each, phrases));
  return [{ kind: 'print', cost: 2.5, at: first.from, edits }];
};

/** A value is printed, returned, assigned or thrown away, where it should be another of these. */
const redirected: Proposer = (part, around) => {
  const { phrases } = around;
  const value = childAs(part, 'value');
  if (!isStatement(part) || !value) return [];
  const as = (text: string, kind: RepairKind, cost: number): Proposal =>
    replacing(part, text + phrases.end, kind, cost);
  const printed = printedBy(part, phrases);
  if (printed !== undefined) return [as(`return ${printed}`, 'return', 1.5)];
  const subject = childAs(childAs(value, 'callee'), 'object')?.text;
  if (part.kind === 'return') {
    const first = `${value.text}${phrases.end}\n${indentOf(part)}`;
    return [
      as(`${phrases.print}(${value.text})`, 'print', 4),
      ...(subject && /^[\w.]+$/.test(subject) ? [as(`${first}return ${subject}`, 'call', 2)] : []),
    ];
  }
  if (part.kind === 'assignment' && operatorOf(part) === '=')
    return [as(value.text, 'call', subject ? 2 : 6), as(`return ${value.text}`, 'return', 4.5)];
  if (part.kind !== 'effect') return [];
  const variables = variablesAt(part, around);
  const names = partsOf(value).filter(
    ({ kind, text }) => kind === 'name' && variables.includes(text),
  );
  const [left, right] = childrenAs(value, 'operand');
  const compares = left && right && operatorOf(value).startsWith('==');
  return [
    as(`return ${value.text}`, 'return', subject ? 3.5 : 1.5),
    ...names.slice(0, 2).map(({ text }) => as(`${text} = ${value.text}`, 'unused', 2.5)),
    ...(compares ? [as(`${left.text} = ${right.text}`, 'operator', 1)] : []),
  ];
};

const returnAtEnd: Proposer = (part, around) => {
  const { phrases } = around;
  const last = part.kind === 'function' ? statementsIn(part).at(-1) : undefined;
  if (!last || last.kind === 'return') return [];
  const names = variablesAt(part, around);
  const results = [...names, ...names.map((name) => phrases.length(name)), ...phrases.emptyResults];
  return results.map((result) =>
    adding(after(last, `return ${result}${phrases.end}`), 'return', 2),
  );
};

/** A program's work stands in a function that nothing calls. */
const neverCalled: Proposer = (part, { root, phrases }) => {
  const statements = statementsIn(root);
  const last = statements.at(-1);
  if (part.kind !== 'function' || !last || !statements.includes(part)) return [];
  const isCalled = partsOf(root).some(({ role, text }) => role === 'callee' && text === part.scope);
  if (isCalled || childAs(part, 'parameter')) return [];
  return [adding(after(last, `${part.scope}()${phrases.end}`), 'call', 1)];
};

const guardForEmpty: Proposer = (part, { phrases, clues }) => {
  const [first] = part.kind === 'function' ? statementsIn(part) : [];
  if (!first) return [];
  const names = childrenAs(part, 'parameter').map(({ text }) => text);
  const isRecursive = partsOf(part).some(
    ({ role, text }) => role === 'callee' && text === part.scope,
  );
  const tests = names.flatMap((name) => [
    [`${phrases.length(name)} ${phrases.equals} 0`, name, 2.6] as const,
    ...(isRecursive || clues.numbers.includes(0)
      ? [[`${name} ${phrases.equals} 0`, '1', isRecursive ? 2.8 : 3.6] as const]
      : []),
  ]);
  return tests.flatMap(([test, last, cost]) =>
    [...phrases.emptyResults, last].map((result, index) => {
      const guard = phrases.when(test, `return ${result}${phrases.end}`, indentOf(first));
      return adding(before(first, guard), 'guard', cost + index / 10);
    }),
  );
};

/** A division by nothing, or a loop that runs out of items. */
const guardForNone: Proposer = (part, around) => {
  const { phrases } = around;
  const owner = isStatement(part) ? part.parent?.parent : undefined;
  const guarding = (test: string, statement: string, cost: number): Proposal => {
    const guard = phrases.when(
      `${test} ${phrases.equals} 0`,
      statement + phrases.end,
      indentOf(part),
    );
    return adding(before(part, guard), 'guard', cost);
  };
  const variables = variablesAt(part, around);
  const collections = partsOf(part)
    .filter(
      ({ role, text }) => /^(argument|object|operand)$/.test(role) && variables.includes(text),
    )
    .filter(({ role, parent }) => role !== 'operand' || parent?.text.startsWith('...'))
    .map(({ text }) => phrases.length(text));
  if (owner?.kind === 'for' || owner?.kind === 'while')
    return statementsIn(owner)[0] === part
      ? collections.map((each) => guarding(each, 'break', 3.5))
      : [];
  if (owner?.kind !== 'function' || part.kind === 'for' || part.kind === 'while') return [];
  const divisors = partsOf(part).flatMap((each) =>
    /^(\/\/?|%)$/.test(operatorOf(each)) ? (childrenAs(each, 'operand')[1]?.text ?? []) : [],
  );
  const results = phrases.emptyResults.map((result) => `return ${result}`);
  return [
    ...divisors.flatMap((each) => results.map((result) => guarding(each, result, 3))),
    ...collections.flatMap((each) => results.map((result) => guarding(each, result, 4.5))),
  ];
};

/** A loop's counter does not move on, or the loop does not stop at what it has found. */
const missingInLoop: Proposer = (part, around) => {
  const { end } = around.phrases;
  const loop = part.kind === 'block' ? nearestOf(part, 'while', 'for') : undefined;
  const last = part.children.at(-1);
  if (!loop || !last || last.kind === 'return') return [];
  const put = last.kind === 'jump' ? before : after;
  const test = childAs(loop, 'test');
  const variables = variablesAt(part, around);
  const counters = (test ? partsOf(test) : []).filter(({ text }) => variables.includes(text));
  const cost = part.parent === loop ? 3 : 4;
  return [
    ...counters.flatMap(({ text }) =>
      ['+=', '-='].map((step) => adding(put(last, `${text} ${step} 1${end}`), 'loop', cost)),
    ),
    ...(part.parent === loop ? [] : [adding(after(last, `break${end}`), 'loop', 3)]),
  ];
};

/** The missing name gets a value before its first use. */
const provided: Proposer = (part, { root, phrases, clues }) => {
  const { missing } = clues;
  const isScope = part.kind === 'function' || part === root;
  const [first] = isScope ? statementsIn(part) : [];
  const uses = missing && first ? partsOf(part).filter(({ text }) => text === missing) : [];
  if (!missing || !first || uses.length === 0) return [];
  const isVariable = uses.some((use) => isTarget(use) || use.role === 'object');
  const lengths = childrenAs(part, 'parameter').map(({ text }) => phrases.length(text));
  const starts = [...phrases.emptyResults, ...lengths].map((each) =>
    phrases.declare(missing, each),
  );
  return [
    ...phrases.providing(missing).map((text) => adding(before(first, text), 'start', 1.5)),
    ...starts.map((text) => adding(before(first, text), 'start', isVariable ? 2.8 : 4)),
  ];
};

export const statementProposers = [
  ...[dropped, silenced, redirected, returnAtEnd, neverCalled],
  ...[guardForEmpty, guardForNone, missingInLoop, provided],
];
