// Changes to what a test lets through.
import { childAs, childrenAs, nearestOf, operatorOf, partsOf, type Part } from '../parts.ts';
import { replacing, variablesAt, type Proposer } from './proposal.ts';

/** Also a comparison that is handed to a function such as `assert`. */
function isTest(part: Part): boolean {
  const compares = /^([<>]=?|[=!]==?|and|or|&&|\|\|)$/.test(operatorOf(part));
  const isHandedOn = part.role === 'argument' || part.parent?.kind === 'return';
  return part.role === 'test' || (compares && isHandedOn);
}

const negated: Proposer = (part, { phrases }) =>
  isTest(part) && part.kind !== 'not'
    ? [replacing(part, phrases.not(part.text), 'condition', 3.5)]
    : [];

/** The test first makes sure that there is an item to look at. */
const guarded: Proposer = (part, { phrases }) => {
  if (!isTest(part)) return [];
  const { and, or, equals } = phrases;
  const inside = partsOf(part).flatMap((each) => {
    const [whole, key] = [childAs(each, 'object'), childAs(each, 'key')];
    if (each.kind !== 'index' || !whole || !key) return [];
    const length = phrases.length(whole.text);
    return /^-?\d+$/.test(key.text)
      ? [`${length} > 0 ${and} `, `${length} ${equals} 0 ${or} `]
      : [`${key.text} < ${length} ${and} `, `${key.text} ${equals} ${length} ${or} `];
  });
  const parameters = childrenAs(nearestOf(part, 'function'), 'parameter');
  const filled = parameters.map(({ text }) => `${phrases.length(text)} > 0 ${and} `);
  return [
    ...inside.map((guard) => replacing(part, guard + part.text, 'guard', 2.5)),
    ...filled.map((guard) => replacing(part, guard + part.text, 'guard', 4.5)),
  ];
};

/** One more condition: the same for another variable, or a limit near a number that failed. */
const extended: Proposer = (part, around) => {
  const { phrases, clues } = around;
  if (!isTest(part) || !clues.wantedError) return [];
  const { and, or } = phrases;
  const variables = variablesAt(part, around);
  const names = partsOf(part).filter(
    ({ kind, text }) => kind === 'name' && variables.includes(text),
  );
  const used = [...new Set(names.map(({ text }) => text))];
  const twins = used.flatMap((name) =>
    variables
      .filter((other) => !used.includes(other))
      .map((other) =>
        part.text.replace(new RegExp(`\\b${name.replaceAll('$', '\\$')}\\b`, 'g'), other),
      ),
  );
  const limits = clues.numbers.flatMap((number) => [
    [and, used.map((name) => `${name} <= ${number - 1}`)] as const,
    [and, used.map((name) => `${name} >= ${number + 1}`)] as const,
    [or, used.map((name) => `${name} > ${number - 1}`)] as const,
    [or, used.map((name) => `${name} < ${number + 1}`)] as const,
  ]);
  return [
    ...twins.flatMap((twin) => [`${and} ${twin}`, `${or} ${twin}`]),
    ...limits.map(([joint, tests]) => `${joint} ${tests.join(` ${joint} `)}`),
  ].map((more) => replacing(part, `${part.text} ${more}`, 'condition', 2.5));
};

/** `c == 'a' or 'e' or 'i'` compares only the first. */
const spelledOut: Proposer = (part) => {
  const [first, ...others] = childrenAs(part, 'operand');
  const [subject] = childrenAs(first, 'operand');
  if (!first || !subject || !others.every(({ kind }) => kind === 'string' || kind === 'number'))
    return [];
  const start = `${subject.text} ${operatorOf(first)} `;
  const edits = others.map(({ from }) => ({ from, to: from, text: start }));
  const isChoice = /^(or|and|\|\||&&)$/.test(operatorOf(part));
  return isChoice ? [{ kind: 'condition', cost: 1, at: part.from, edits }] : [];
};

export const conditionProposers = [negated, guarded, extended, spelledOut];
