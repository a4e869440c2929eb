// A portable step as the tree that harness/steps/Interpreter.java runs. A node starts with its kind.
import type { Expression, Name, Scalar, Statement } from '../../portable/tree.ts';

type Wire = string | number | boolean | null | readonly Wire[];

/** `module` is the name that stands for the submission, once it is imported. */
export function wireStep(statements: readonly Statement[], module: string | undefined): string {
  function wire(node: Expression | undefined): Wire {
    switch (node?.type) {
      case undefined:
        return null;
      case 'constant':
        return constant(node.value);
      case 'name':
        return node.isVariable ? ['variable', node.name.written] : ['name', both(node.name)];
      case 'sequence':
        return [node.form, ...node.items.map(wire)];
      case 'dict':
        return ['dict', ...node.entries.flat().map(wire)];
      case 'attribute':
        if (isModule(node.target, module)) return ['name', both(node.name)];
        return ['attribute', wire(node.target), both(node.name)];
      case 'index':
        return ['index', wire(node.target), wire(node.index)];
      case 'slice':
        return ['slice', wire(node.target), wire(node.start), wire(node.end)];
      case 'call':
        return node.callee.type === 'name' && !node.callee.isVariable
          ? ['call', both(node.callee.name), ...node.args.map(wire)]
          : ['apply', wire(node.callee), ...node.args.map(wire)];
      case 'method':
        if (isModule(node.target, module)) return ['call', both(node.name), ...node.args.map(wire)];
        return ['method', wire(node.target), both(node.name), ...node.args.map(wire)];
      case 'append':
        return ['append', wire(node.target), wire(node.args[0])];
      case 'print':
        return ['print', ...node.args.map(wire)];
      case 'builtin':
        return [node.name, wire(node.operand)];
      case 'prefix':
        if (node.operator === '+') return wire(node.operand);
        return [node.operator === 'not' ? 'not' : 'negative', wire(node.operand)];
      case 'binary':
        return [node.operator, node.method ?? null, wire(node.left), wire(node.right)];
    }
  }

  function statement(node: Statement): Wire[] {
    if (node.type === 'import') return [];
    const value = wire(node.value);
    if (node.type === 'echo') return [['echo', value]];
    if (node.type === 'assign') return [['set', node.name.written, value]];
    if (node.type === 'unpack') return [['unpack', node.names.map((each) => each.written), value]];
    const { target } = node;
    return target.type === 'index'
      ? [['setIndex', wire(target.target), wire(target.index), value]]
      : [['setAttribute', wire(target.target), both(target.name), value]];
  }
  return JSON.stringify(statements.flatMap(statement));
}

export function wireFileStep(name: string): string {
  return JSON.stringify([['file', name]]);
}

export function isModule(node: Expression, module: string | undefined): boolean {
  return (
    node.type === 'name' &&
    !node.isVariable &&
    node.name.written === module &&
    /^\P{Lu}/u.test(module)
  );
}

function both({ spelt, written }: Name): Wire {
  return [spelt, written];
}

function constant(scalar: Scalar): Wire {
  if (scalar.type === 'none') return null;
  const { value } = scalar;
  if (typeof value === 'number') return ['float', String(value)];
  if (typeof value !== 'bigint') return value;
  return BigInt.asIntN(32, value) === value ? Number(value) : ['integer', String(value)];
}
