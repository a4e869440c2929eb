// Reads the statements of a step, or says why they cannot be carried over.
import {
  hasSyntaxError,
  operands,
  pythonTree,
  type PythonNode,
} from '../../transcript/python-tree.ts';
import { nameOf, readExpression, sequence } from './expression.ts';
import { binary } from './operators.ts';
import { Unportable, type Expression, type Kind, type Scope, type Statement } from './tree.ts';

export function readStatements(source: string, scope: Scope): Statement[] {
  const tree = pythonTree(source);
  if (hasSyntaxError(tree) || tree.children.length === 0)
    throw new Unportable('it is not valid Python');
  const variables = new Map(scope.variables);
  return tree.children
    .flatMap((node) =>
      node.type === 'StatementGroup' ? node.children.filter(({ type }) => type !== ';') : [node],
    )
    .map((node) => {
      const read = statement(node, { ...scope, variables });
      for (const [name, kind] of bindsOf(read)) variables.set(name, kind);
      return read;
    });
}

/** The variables that it assigns to, as they are written, with what they then are. */
export function bindsOf(statement: Statement): [name: string, kind: Kind][] {
  if (statement.type === 'assign') return [[statement.name.written, statement.value.kind]];
  return statement.type === 'unpack'
    ? statement.names.map(({ written }) => [written, 'unknown'])
    : [];
}

function statement({ type, children, text }: PythonNode, scope: Scope): Statement {
  const { module } = scope;
  const tuple = (nodes: readonly PythonNode[]): Expression => {
    const items = withoutCommas(nodes).map((each) => readExpression(each, scope));
    return nodes.length === 1 && items[0] ? items[0] : sequence('tuple', items);
  };
  if (type === 'ExpressionStatement') return { type: 'echo', value: tuple(children) };
  const importsModule = type === 'ImportStatement' && module && children[1]?.text === module;
  if (importsModule && !/\bas\b/.test(text)) {
    const binds = children[0]?.type !== 'from';
    return { type: 'import', text, module: binds ? nameOf(module, scope) : undefined };
  }
  const sign = children.findIndex(
    (child) => child.type === 'AssignOp' || child.type === 'UpdateOp',
  );
  if (!/^(Assign|Update)Statement$/.test(type) || sign < 0)
    throw new Unportable('only assignments and expressions carry over');
  const targets = children.slice(0, sign).filter((child) => child.type !== 'TypeDef');
  const value = tuple(children.slice(sign + 1));
  if (type === 'AssignStatement') return assignment(targets, value, scope);
  const operator = children[sign]?.text.slice(0, -1) ?? '';
  return assignment(targets, binary(operator, tuple(targets), value, scope), scope);
}

function assignment(targets: readonly PythonNode[], value: Expression, scope: Scope): Statement {
  const only = targets.length === 1 ? targets[0] : undefined;
  if (only?.type === 'VariableName')
    return { type: 'assign', name: nameOf(only.text, scope), value };
  if (only?.type === 'MemberExpression') {
    const target = readExpression(only, scope);
    if (target.type !== 'attribute' && target.type !== 'index')
      throw new Unportable('a slice cannot be assigned to');
    return { type: 'store', target, value };
  }
  const parts = only ? operands(only) : withoutCommas(targets);
  if (!parts.every(({ type }) => type === 'VariableName'))
    throw new Unportable('only plain names can be unpacked into');
  return { type: 'unpack', names: parts.map(({ text }) => nameOf(text, scope)), value };
}

function withoutCommas(nodes: readonly PythonNode[]): PythonNode[] {
  return nodes.filter(({ type }) => type !== ',');
}
