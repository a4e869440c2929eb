// Which variables a place in a module can see.
import type { AnyNode } from 'acorn';
import { remember } from '../../text/memoize.ts';
import { boundBy } from './bindings.ts';

export interface Declared {
  readonly name: string;
  readonly kind: string;
  readonly node: AnyNode;
  /** What the name alone is first given. */
  readonly value?: AnyNode | null | undefined;
}

const known = new WeakMap<AnyNode, Declared[]>();

/** What a function, a loop or a block declares itself. A `var` counts for its block alone. */
export function declaredIn(scope: AnyNode): Declared[] {
  return remember(known, scope, () => {
    const parameters = (nodes: readonly AnyNode[]): Declared[] =>
      nodes.flatMap(boundBy).map((name) => ({ name, kind: 'parameter', node: scope }));
    if ('params' in scope) return parameters(scope.params);
    if (scope.type === 'CatchClause') return parameters(scope.param ? [scope.param] : []);
    if (scope.type === 'ForStatement') return declaredBy(scope.init);
    if (scope.type === 'ForOfStatement' || scope.type === 'ForInStatement')
      return declaredBy(scope.left);
    if (scope.type === 'SwitchStatement')
      return scope.cases.flatMap(({ consequent }) => consequent).flatMap(declaredBy);
    const statements: AnyNode[] = 'body' in scope && Array.isArray(scope.body) ? scope.body : [];
    return statements.flatMap(declaredBy);
  });
}

function declaredBy(node: AnyNode | null | undefined): Declared[] {
  if (node?.type === 'ExportNamedDeclaration') return declaredBy(node.declaration);
  if ((node?.type === 'ClassDeclaration' || node?.type === 'FunctionDeclaration') && node.id)
    return [{ name: node.id.name, kind: node.type === 'ClassDeclaration' ? 'class' : '', node }];
  if (node?.type !== 'VariableDeclaration') return [];
  return node.declarations.flatMap(({ id, init }) =>
    boundBy(id).map((name) => ({
      ...{ name, kind: node.kind, node: id },
      value: id.type === 'Identifier' ? init : undefined,
    })),
  );
}

export function declarationOf(name: string, ancestors: readonly AnyNode[]): Declared | undefined {
  return ancestors.flatMap(declaredIn).findLast((each) => each.name === name);
}

/** Those of the innermost function or, outside any, of the module. */
export function ownVariables(ancestors: readonly AnyNode[]): string[] {
  const start = ancestors.findLastIndex((each) => 'params' in each);
  const declared = ancestors.slice(Math.max(0, start)).flatMap(declaredIn);
  const variables = declared.filter(({ kind }) => kind !== '' && kind !== 'class');
  return [...new Set(variables.map(({ name }) => name))];
}
