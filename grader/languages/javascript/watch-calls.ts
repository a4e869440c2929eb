// Edits a module so that it tells of its calls, returns and statements. No line moves.
import type { AnyNode } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import type MagicString from 'magic-string';
import { mostVariables } from '../../model/watched.ts';
import { boundBy, definedPath } from './bindings.ts';
import type { Parsed } from './parse.ts';
import { ownVariables } from './scopes.ts';
import { ValueWatcher, type Around } from './watch-values.ts';

export function placeOf({ loc }: AnyNode, edge: 'start' | 'end' = 'start'): string {
  return `${loc?.[edge].line}, ${Math.max(0, (loc?.[edge].column ?? 0) - Number(edge === 'end'))}`;
}

const statement =
  /^(Expression|Return|If|For|ForIn|ForOf|Switch|Throw|Break|Continue|Labeled)Statement$/;
/** Some turn out to have nothing to show. */
const mostNames = 2 * mostVariables;

/** Gives the code to run first. */
export function watchCalls(parsed: Parsed, text: MagicString): string {
  // Inner nodes are visited first, and an outer one may start or end at the same place.
  const around: Around = (node, before, after) =>
    void text.prependRight(node.start, before).appendLeft(node.end, after);
  const values = new ValueWatcher(parsed, around);
  fullAncestor(parsed.tree, (node, _state, ancestors) => {
    const inside = ancestors.findLastIndex((each) => 'params' in each);
    const [owner, holder] = [ancestors[inside], ancestors[inside - 1]];
    const name = owner ? nameOf(owner, holder) : '';
    const depth = owner ? '$depth' : '0';
    const here = (each: AnyNode): string => `${placeOf(each)}, ${JSON.stringify(name)}`;
    const at = (each: AnyNode, scopes = ancestors): string => {
      const names = [...(owner ? ['this'] : []), ...ownVariables(scopes)].slice(0, mostNames);
      const getters = names.map((each) => `["${each}"]: () => ${each}`);
      return `$redink.at(${here(each)}, {${getters.join()}})`;
    };

    values.visit(node, ancestors);
    if (node.type === 'ReturnStatement' && node.argument) {
      around(node.argument, ' $redink.returned((', `), ${placeOf(node)}, ${depth})`);
    } else if (node.type === 'ReturnStatement') {
      around(node, `{$redink.ended(${placeOf(node)}, ${depth});`, '}');
    } else if (node.type === 'AwaitExpression') {
      around(node.argument, ' $redink.moved((', '))');
      around(node, ' $redink.moved(', `, ${here(node)})`);
    } else if (/^(While|DoWhile|For)Statement$/.test(node.type) && 'test' in node && node.test) {
      around(node.test, `(${at(node.test)}, `, ')');
    } else if ('params' in node) {
      const operands = [
        ...(name === 'constructor' ? [] : ['this']),
        ...node.params.flatMap(boundBy),
      ];
      const enter = `$redink.entered(${JSON.stringify(name)}, () => [${operands.join()}])`;
      const { body } = node;
      if (body.type !== 'BlockStatement')
        return around(body, ` $redink.returned((${enter}, ${at(body)}, `, `), ${placeOf(body)})`);
      const directive = body.body.findLast((each) => 'directive' in each && each.directive);
      text.appendLeft(directive?.end ?? body.start + 1, `;const $depth = ${enter};`);
      text.appendRight(body.end - 1, `;$redink.ended(${placeOf(body, 'end')}, $depth)`);
    }

    const parent = ancestors.at(-2);
    if (!parent || !isLine(node, parent)) return;
    const isListed = /^(Program|BlockStatement|StaticBlock|SwitchCase|SwitchStatement)$/;
    const probe = `${at(node, ancestors.slice(0, -1))};`;
    if (isListed.test(parent.type)) text.prependRight(node.start, probe);
    else around(node, `{${probe}`, '}');
  });
  text.append('\n;$redink.moved();');
  return `$redink.declares(${JSON.stringify(values.declarations())});`;
}

/** Whether it is a statement that does something, and that another may stand before. */
function isLine(node: AnyNode, parent: AnyNode): boolean {
  if (parent.type === 'LabeledStatement' || ('directive' in node && node.directive)) return false;
  if (node.type === 'ExportNamedDeclaration')
    return node.declaration?.type === 'VariableDeclaration';
  if (node.type === 'VariableDeclaration') return !/^(For|Export)/.test(parent.type);
  return statement.test(node.type);
}

function nameOf(node: AnyNode, parent: AnyNode | undefined): string {
  const [own, given] = [definedPath(node), parent ? definedPath(parent) : []];
  const isValue =
    parent && ['value', 'init', 'right'].some((key) => Reflect.get(parent, key) === node);
  return (own.at(-1) ?? (isValue ? given.at(-1) : '') ?? '').replace(/^\./, '');
}
