// Which of Python's operators carry over, and how they group.
import type { PythonNode } from '../../transcript/python-tree.ts';
import { Unportable, type Expression, type Vocabulary } from './tree.ts';

const comparison = 4;
const precedence: Readonly<Record<string, number>> = {
  ...{ or: 1, and: 2, '+': 5, '-': 5, '*': 6, '/': 6, '//': 6, '%': 6, '**': 8 },
  ...Object.fromEntries(
    ['==', '!=', '<', '<=', '>', '>=', 'in', 'not in', 'is', 'is not'].map((name) => [
      name,
      comparison,
    ]),
  ),
};
const prefixPrecedence: Readonly<Record<string, number>> = { not: 3, '-': 7, '+': 7 };

/** The parser lets `not` swallow a following `and`, so the operators are grouped again here. */
export function readOperators(
  node: PythonNode,
  operand: (node: PythonNode) => Expression,
  vocabulary: Vocabulary,
): Expression {
  const tokens = flatten(node);

  function climb(least: number): Expression {
    const first = tokens.shift() ?? '';
    let left = typeof first === 'string' ? prefix(first) : operand(first);
    let compared = false;
    for (let next = tokens[0]; typeof next === 'string'; next = tokens[0]) {
      const level = precedence[next];
      if (level === undefined) throw new Unportable(`the operator ${next} has no counterpart`);
      if (level < least) break;
      if (compared && level === comparison) throw new Unportable('comparisons cannot be chained');
      compared = level === comparison;
      tokens.shift();
      left = binary(next, left, climb(next === '**' ? 7 : level + 1), vocabulary);
    }
    return left;
  }

  function prefix(operator: string): Expression {
    const level = prefixPrecedence[operator];
    if (level === undefined) throw new Unportable(`the operator ${operator} has no counterpart`);
    return { type: 'prefix', kind: 'builtin', operator, operand: climb(level) };
  }
  return climb(0);
}

function flatten(node: PythonNode): (PythonNode | string)[] {
  if (node.type !== 'BinaryExpression' && node.type !== 'UnaryExpression') return [node];
  const { children } = node;
  const isBinary = node.type === 'BinaryExpression';
  const operator = children.slice(isBinary ? 1 : 0, -1).map(({ text }) => text);
  return [
    ...children.slice(0, isBinary ? 1 : 0).flatMap(flatten),
    operator.join(' '),
    ...children.slice(-1).flatMap(flatten),
  ];
}

export function binary(
  operator: string,
  left: Expression,
  right: Expression,
  { operators, ordersObjects, section }: Vocabulary,
): Expression {
  const method = operators[operator];
  const node = { type: 'binary', operator, left, right, method } as const;
  const compares = precedence[operator] === comparison;
  if (method && left.kind !== 'builtin' && (left.kind === 'object' || right.kind !== 'builtin'))
    return { ...node, isMethod: true, kind: compares ? 'builtin' : 'object' };
  const isForAll =
    /^(and|or|==|!=|is|is not|in|not in)$/.test(operator) || (compares && ordersObjects);
  if (!method && !isForAll && left.kind === 'object') {
    throw new Unportable(
      `name the method for ${operator} under ${section}.operators in exercise.yaml`,
    );
  }
  const isPlain = compares || (left.kind === 'builtin' && right.kind === 'builtin');
  return { ...node, isMethod: false, kind: isPlain ? 'builtin' : 'unknown' };
}
