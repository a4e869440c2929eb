import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/java';
import { bareCode, lineFinder } from '../../compiled/bare-code.ts';
import { arityOf, readable, unsure } from '../../compiled/paraphrase.ts';
import { ancestorsOf, itemsOf } from '../../compiled/trees.ts';
import type { Construct } from '../../family.ts';
import { Classes } from './classes.ts';
import { typeDeclaration } from './links.ts';

const loops: Readonly<Record<string, string>> = {
  ...{ ForStatement: 'for', EnhancedForStatement: 'for' },
  ...{ WhileStatement: 'while', DoStatement: 'while' },
};
const method = /^(Method|(Compact)?Constructor)Declaration$/;

export function javaConstructs(source: string): Construct[] | undefined {
  const read = readable(bareCode(source), parser, 'java');
  if (!read) return undefined;
  const { code, nodes, textOf } = read;
  const lineAt = lineFinder(code);
  const classes = new Classes(read);
  const definedBy = (node: SyntaxNode): string[] => {
    if (typeDeclaration.test(node.name)) return [textOf(node.getChild('Definition'))];
    if (method.test(node.name)) return [`.${textOf(node.getChild('Definition'))}@${node.from}`];
    const isNameless = node.name === 'ClassBody' && !typeDeclaration.test(node.parent?.name ?? '');
    return isNameless ? [`@${node.from}`] : [];
  };
  const imports = nodes.filter(({ name }) => name === 'ImportDeclaration');
  const importedBy = (node: SyntaxNode): string =>
    code.slice(node.from, node.to).replace(/\b(import|static)\b|[\s;]/g, '');
  const statics = imports.filter((node) => node.getChild('static')).map(importedBy);
  const capitalised = [...new Set(code.match(/\b[A-Z]\w*/g))];
  const methods = new Set(
    nodes
      .filter(({ name }) => method.test(name))
      .map((node) => textOf(node.getChild('Definition'))),
  );

  const found: Construct[] = [];
  for (const node of nodes) {
    const add = (kind: Construct['kind'], name: string, more?: Partial<Construct>): void => {
      const line = lineAt((node.getChild('MethodName') ?? node).from);
      found.push({ kind, name, line, within: ancestorsOf(node).flatMap(definedBy), ...more });
    };
    const call = (name: string, more?: Partial<Construct>): void => {
      const list = node.getChild('ArgumentList');
      const given = itemsOf(list).map(textOf);
      const arity: Construct['arity'] = list ? arityOf(given) : [0, Infinity];
      add('call', name, { arity, isUnsure: given.includes(unsure), ...more });
    };
    const callOn = (object: SyntaxNode | null, name: string): void => {
      const isPlain = /^[\w.]+$/.test(textOf(object));
      call(`${classes.of(object)}.${name}`, {
        written: isPlain ? `${textOf(object)}.${name}` : name,
        isInherited: object?.name === 'super',
      });
    };

    const [defined] = definedBy(node);
    const loop = loops[node.name];
    if (loop) add('loop', loop);
    else if (defined && !method.test(node.name)) add('definition', defined);
    else if (defined && node.lastChild?.name !== ';') {
      const list = node.getChild('FormalParameters');
      const [least, most] = list ? arityOf(itemsOf(list).map(textOf)) : [0, Infinity];
      const spreads = !!list?.getChild('SpreadParameter');
      add('definition', defined, { arity: spreads ? [least - 1, Infinity] : [least, most] });
    } else if (node.name === 'ImportDeclaration') {
      const name = importedBy(node);
      const brings = name.endsWith('*')
        ? capitalised.map((each) => name.replace('*', () => each))
        : [];
      add('import', name, { brings });
    } else if (node.name === 'ObjectCreationExpression') call(classes.typeIn(node));
    // The compiler refuses constructors that go round, so this is never recursion.
    else if (node.name === 'ExplicitConstructorInvocation')
      call(classes.of(node.firstChild), { kind: 'reference', isInherited: true });
    else if (node.name === 'MethodReference') {
      if (node.lastChild?.name === 'new') call(classes.of(node.firstChild));
      else callOn(node.firstChild, textOf(node.lastChild));
    } else if (node.name === 'MethodInvocation') {
      const name = textOf(node.getChild('MethodName'));
      if (node.firstChild?.name !== 'MethodName') callOn(node.firstChild, name);
      else {
        const from = methods.has(name)
          ? []
          : statics.filter((each) => /\*$/.test(each) || each.endsWith(`.${name}`));
        call(name, { brings: from.map((each) => each.replace('*', () => name)) });
      }
    }
    // A class that is written with its package needs no import, and is one all the same.
    if (/^(ScopedTypeName|FieldAccess)$/.test(node.name)) {
      const [name] = /^javax?(\.[a-z]\w*)+\.[A-Z]\w*$/.exec(textOf(node)) ?? [];
      if (name) add('import', name);
    }
  }
  return found.sort((one, other) => one.line - other.line);
}
