// Reads a Python expression, or says why it cannot be carried over.
import { pairs, valueOf } from '../../transcript/literal.ts';
import { operands, type PythonNode } from '../../transcript/python-tree.ts';
import {
  builtinNames,
  collectionMethods,
  stringMethods,
} from '../../transcript/python-vocabulary.ts';
import { readOperators } from './operators.ts';
import { Unportable, type Expression, type Kind, type Name, type Scope } from './tree.ts';

export function readExpression(node: PythonNode | undefined, scope: Scope): Expression {
  if (!node) throw new Unportable('it is incomplete');
  const inner = (child: PythonNode | undefined): Expression => readExpression(child, scope);
  switch (node.type) {
    case 'None':
    case 'Boolean':
    case 'Number':
    case 'String':
    case 'ContinuedString':
      return constant(node);
    case 'VariableName':
      return variable(node.text, scope);
    case 'ParenthesizedExpression':
      return inner(operands(node)[0]);
    case 'ArrayExpression':
      return sequence('list', operands(node).map(inner));
    case 'TupleExpression':
      return sequence('tuple', operands(node).map(inner));
    case 'SetExpression':
      return sequence('set', operands(node).map(inner));
    case 'DictionaryExpression':
      return { type: 'dict', kind: 'builtin', entries: pairs(operands(node).map(inner)) };
    case 'BinaryExpression':
    case 'UnaryExpression':
      return readOperators(node, inner, scope);
    case 'MemberExpression':
      return member(node, scope);
    case 'CallExpression':
      return call(node, scope);
    default:
      throw new Unportable(
        'only literals, names, assignment, calls, attributes, indexing and operators carry over, ' +
          `and \`${node.text.split('\n')[0]}\` is none of these`,
      );
  }
}

export function sequence(form: Expression<'sequence'>['form'], items: Expression[]): Expression {
  return { type: 'sequence', kind: 'builtin', form, items };
}

export function nameOf(written: string, { rename }: Scope): Name {
  return { written, spelt: rename(written) };
}

function constant(node: PythonNode): Expression {
  const value = valueOf(node);
  switch (value.type) {
    case 'none':
    case 'boolean':
    case 'number':
    case 'string':
      return { type: 'constant', kind: 'builtin', value };
    default:
      throw new Unportable(`${node.text} has no counterpart`);
  }
}

function pythonsOwn(what: string, { section }: Scope): Unportable {
  return new Unportable(
    `${what} is Python's own (where it is the student's, list it under ${section}.names)`,
  );
}

function variable(text: string, scope: Scope): Expression {
  const kind = scope.variables.get(text);
  if (!kind && (text === '_' || builtinNames.has(text)) && !scope.claims(text))
    throw pythonsOwn(text, scope);
  return { type: 'name', kind: kind ?? 'unknown', name: nameOf(text, scope), isVariable: !!kind };
}

function memberKind({ kind }: Expression): Kind {
  return kind === 'object' || kind === 'member' ? 'member' : 'unknown';
}

function member({ children }: PythonNode, scope: Scope): Expression {
  const target = readExpression(children[0], scope);
  const last = children.at(-1);
  if (last?.type === 'PropertyName') {
    refuseSpecial(last.text);
    return { type: 'attribute', kind: memberKind(target), target, name: nameOf(last.text, scope) };
  }
  const [key, ...others] = last ? operands(last) : [];
  if (others.length > 0) throw new Unportable('an index cannot be a tuple');
  if (key?.type !== 'Slice')
    return { type: 'index', kind: 'unknown', target, index: readExpression(key, scope) };
  const colon = key.children.findIndex(({ type }) => type === ':');
  if (key.children.findLastIndex(({ type }) => type === ':') !== colon)
    throw new Unportable('a slice cannot have a step');
  const [start, end] = [key.children[colon - 1], key.children[colon + 1]].map(
    (bound) => bound && readExpression(bound, scope),
  );
  return { type: 'slice', kind: 'builtin', target, start, end };
}

function refuseSpecial(attribute: string): void {
  if (/^__\w+__$/.test(attribute)) throw new Unportable(`${attribute} exists only in Python`);
}

function call(node: PythonNode, scope: Scope): Expression {
  const [callee, list] = node.children;
  const written = list ? operands(list) : [];
  if (written.some(({ type }) => type === 'AssignOp'))
    throw new Unportable(`${scope.language} has no keyword arguments`);
  const name = callee?.text ?? '';
  const args = written.map((each) => readExpression(each, scope));
  const isBuiltin = !scope.variables.has(name) && !scope.claims(name);
  const builtin = isBuiltin ? builtinCall(node.text, name, args) : undefined;
  if (builtin) return builtin;
  const method = callee?.type === 'MemberExpression' ? callee.children.at(-1) : undefined;
  if (method?.type === 'PropertyName')
    return methodCall(readExpression(callee?.children[0], scope), method.text, args, scope);
  const target = readExpression(callee, scope);
  const constructs = target.type === 'name' && /^\p{Lu}/u.test(target.name.spelt);
  return { type: 'call', kind: constructs ? 'object' : 'unknown', callee: target, args };
}

function methodCall(
  target: Expression,
  method: string,
  args: Expression[],
  scope: Scope,
): Expression {
  refuseSpecial(method);
  if (target.kind === 'builtin' && method === 'append')
    return { type: 'append', kind: 'builtin', target, args };
  const mayBePythons =
    (target.kind !== 'object' && stringMethods.has(method)) ||
    (target.kind === 'unknown' && (collectionMethods.has(method) || method === 'append'));
  if (target.kind === 'builtin' || (mayBePythons && !scope.claims(method)))
    throw pythonsOwn(`.${method}()`, scope);
  return { type: 'method', kind: memberKind(target), target, name: nameOf(method, scope), args };
}

function builtinCall(text: string, name: string, args: Expression[]): Expression | undefined {
  const kind = 'builtin';
  if (text === 'set()') return sequence('set', []);
  if (text === 'dict()') return { type: 'dict', kind, entries: [], isCalled: true };
  const [, sign, special] = /^float\(['"](-?)(inf|nan)['"]\)$/.exec(text) ?? [];
  if (special) {
    const value = special === 'nan' ? NaN : sign ? -Infinity : Infinity;
    return { type: 'constant', kind, value: { type: 'number', text, value } };
  }
  if (name === 'print') return { type: 'print', kind, args };
  const [operand, ...others] = args;
  if (!operand || others.length > 0) return undefined;
  const isKnown = name === 'str' || name === 'repr' || name === 'len';
  return isKnown ? { type: 'builtin', kind, name, operand } : undefined;
}
