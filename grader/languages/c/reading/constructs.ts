import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/cpp';
import { remember } from '../../../text/memoize.ts';
import { wordsOf } from '../../../text/words.ts';
import { lineFinder } from '../../compiled/bare-code.ts';
import {
  arityOf,
  escape,
  parsed,
  readable,
  statementsLike,
  unread,
  unsure,
  type Readable,
} from '../../compiled/paraphrase.ts';
import { ancestorsOf, childrenOf, itemsOf } from '../../compiled/trees.ts';
import type { Construct } from '../../family.ts';
import { isHeader, languageOf } from '../../registry.ts';
import { declaratorsOf, declaredBy, holderName, isInFunction, partsOf } from './declarators.ts';
import { preprocessed, type Macro } from './directives.ts';

const loops: Readonly<Record<string, string>> = {
  ...{ ForStatement: 'for', ForRangeLoop: 'for' },
  ...{ WhileStatement: 'while', DoStatement: 'while' },
};
const anyNumber = [0, Infinity] as const;
const inBoth = 'assert ctype errno float limits math stdio stdlib string time'.split(' ');
const inBits = [
  ...'algorithm array deque iomanip iostream list map numeric queue regex set'.split(' '),
  ...'sstream stack string unordered_map unordered_set vector'.split(' '),
  ...inBoth.flatMap((name) => [`c${name}`, `${name}.h`]),
];

export function cConstructs(path: string, source: string): Construct[] | undefined {
  const { code, includes, macros, unsureLines } = preprocessed(path, source);
  const read = readable(code, parser, 'c');
  if (!read) return undefined;
  const words = new Set(wordsOf([code, ...macros.map(({ body }) => body)].join(' ')));
  const used = macros.filter(({ name }) => isHeader(path) || words.has(name));
  const found: Construct[] = [
    ...includes.map(({ name, line }): Construct => ({
      ...{ kind: 'import', name, line, within: [] },
      brings: name === 'bits/stdc++.h' ? inBits : twinsOf(name),
    })),
    ...used.flatMap(constructsOfMacro),
    ...constructsIn(read, languageOf(path) === 'cpp' || isHeader(path)),
  ];
  return found
    .map((each) => (unsureLines.has(each.line) ? { ...each, isUnsure: true } : each))
    .sort((one, other) => one.line - other.line);
}

/** `cmath` and `math.h` are one header. */
function twinsOf(header: string): string[] {
  return (
    inBoth.map((name) => [`c${name}`, `${name}.h`]).find((both) => both.includes(header)) ?? []
  );
}

/** A macro counts as a function that is called wherever its name stands. */
function constructsOfMacro({ name, line, body }: Macro): Construct[] {
  const plain = /^\s*[a-z_][\w:]*\s*$/.test(body) ? `${body}()` : body;
  // The usual way to make one statement of several never goes round.
  const once = plain.replace(/\bwhile\s*\(\s*(0|false)\s*\)/g, '');
  const code = `int ${name}${escape}(int ${unread}){${statementsLike(once, 'c')}}`;
  return constructsIn(parsed(code, parser), false).map((each) => ({
    ...each,
    line: each.line + line - 1,
    // Inside a macro, its own name is the library's.
    ...(each.kind === 'call' && each.name === name && { name: `std.${name}`, written: name }),
  }));
}

function constructsIn(read: Readable, isCpp: boolean): Construct[] {
  const { code, nodes, textOf } = read;
  const lineAt = lineFinder(code);
  const variables = variablesIn(read);
  const defaults = new Map<string, number>();
  const functionOf = (node: SyntaxNode) => declaredBy(declaratorsOf(node)[0]);
  const isMacroBlock = (node: SyntaxNode): boolean =>
    node.firstChild?.name === 'FunctionDeclarator' && isInFunction(node);
  const paths = new Map<string, string[]>();
  const definedBy = (node: SyntaxNode): string[] =>
    remember(paths, `${node.name}${node.from}`, () => {
      const { name } = functionOf(node);
      if (node.name === 'InitDeclarator' && node.getChild('LambdaExpression'))
        return [`${textOf(node.firstChild)}@${node.from}`];
      if (node.name !== 'FunctionDefinition' || isMacroBlock(node))
        return [holderName(node, read) ?? []].flat();
      const [last = '', holder] = partsOf(textOf(name)).reverse();
      const isMember = !!holder || !!ancestorsOf(node).at(-1)?.name.startsWith('Field');
      return [holder ?? [], `${isMember ? '.' : ''}${last}@${node.from}`].flat();
    });

  const found: Construct[] = [];
  for (const node of nodes) {
    const add = (kind: Construct['kind'], name: string, more?: Partial<Construct>): void => {
      const within = ancestorsOf(node).flatMap(definedBy);
      found.push({ kind, name, line: lineAt(node.from), within, ...more });
    };
    const call = (name: string, list: SyntaxNode | null, more?: Partial<Construct>): void => {
      const given = itemsOf(list).map(textOf);
      const arity = isCpp && list ? arityOf(given) : anyNumber;
      add('call', name, { arity, isUnsure: given.includes(unsure), ...more });
    };
    const loop = loops[node.name];
    if (loop) add('loop', loop);
    else if (node.name === 'CallExpression') {
      const list = node.getChild('ArgumentList');
      const callee = node.firstChild;
      const written = textOf(callee);
      if (callee?.name === 'FieldExpression') {
        const name = partsOf(textOf(callee.lastChild)).at(-1) ?? '';
        const object = callee.firstChild;
        const line = lineAt(callee.to);
        if (object?.name === 'this') call(name, list, { line });
        else call(`${variables.classOf(object)}.${name}`, list, { line, written: name });
      } else if (/^(Scoped)?Identifier$|^TemplateFunction$/.test(callee?.name ?? '')) {
        const parts = partsOf(written).filter(Boolean).slice(-2);
        // Beside a function of one's own with that name, a range still goes to the library's.
        const isRange = isCpp && /^\((\w+),\1\+|^\((\w+\.)?r?begin\(/.test(textOf(list));
        if (isRange && parts.length === 1 && algorithms.test(written)) parts.unshift('std');
        call(parts.join('.'), list, { written });
      }
    } else if (/^(Type)?Identifier$/.test(node.name)) {
      const [name, { parent }] = [textOf(node), node];
      const isFollowed = /^\s*\(/.test(code.slice(node.to, node.to + 9));
      const around = parent?.name === 'FunctionDeclarator' ? parent.parent : undefined;
      // The grammar takes a call for a declaration where only the types would tell.
      const isMisread =
        (around?.name === 'FunctionDefinition' && isMacroBlock(around)) ||
        (node.name === 'TypeIdentifier' && isFollowed && isInFunction(node));
      if (isMisread) call(name, parent?.getChild('ArgumentList') ?? null);
      else if (!isFollowed && !variables.has(name) && isInFunction(node))
        add('reference', name, { arity: anyNumber });
    } else if (node.name === 'Declaration' && isCpp && isInFunction(node)) {
      const type = partsOf(textOf(node.getChild('TypeIdentifier'))).at(-1);
      for (const each of declaratorsOf(node)) {
        if (type && each.name === 'Identifier') call(type, null, { arity: [0, 0] });
        const list = each.getChild('ArgumentList') ?? each.getChild('ParameterList');
        if (type && list) call(type, list);
      }
    } else if (node.name === 'FunctionDeclarator') {
      const { name, list } = declaredBy(node);
      const last = partsOf(textOf(name)).at(-1) ?? '';
      const optional = list?.getChildren('OptionalParameterDeclaration').length ?? 0;
      defaults.set(last, Math.max(optional, defaults.get(last) ?? 0));
    }

    if (!/Definition$|Specifier$|^InitDeclarator$/.test(node.name)) continue;
    const path = definedBy(node);
    const within = ancestorsOf(node).flatMap(definedBy);
    const { name, list } = functionOf(node);
    const taken = itemsOf(list).map(textOf);
    const [least, most] = arityOf(taken.filter((each) => each !== 'void'));
    const optional = Math.max(
      list?.getChildren('OptionalParameterDeclaration').length ?? 0,
      defaults.get(partsOf(textOf(name)).at(-1) ?? '') ?? 0,
    );
    const isFixed = isCpp && !!list && !textOf(list).includes('...');
    path.forEach((each, index) =>
      add('definition', each, {
        within: [...within, ...path.slice(0, index)],
        ...(each.includes('@') && { arity: isFixed ? [least - optional, most] : anyNumber }),
      }),
    );
  }
  return found;
}

const algorithms =
  /^((stable_)?sort|reverse|count|find|fill|copy|rotate|unique|merge|search|remove|accumulate|binary_search|partition|m(in|ax)_element)$/;

/** The variables, parameters and fields of a file, with their classes. */
function variablesIn({ nodes, textOf }: Readable) {
  const declared = new Map<string, { type: string; scope: SyntaxNode | undefined }[]>();
  for (const node of nodes) {
    if (!/^((Optional)?Parameter|Field)?Declaration$/.test(node.name)) continue;
    const written = textOf(childrenOf(node).find(({ name }) => name.includes('Type')));
    const pointee = written.replace(/^(std::)?\w+_ptr<(.*)>$/, '$2');
    const scope = ancestorsOf(node).findLast(({ name }) => name === 'FunctionDefinition');
    for (const { name, list } of declaratorsOf(node).map(declaredBy))
      if (!list) remember(declared, textOf(name), () => []).push({ type: pointee, scope });
  }
  return {
    has: (name: string): boolean => declared.has(name),
    /** Empty where it is not known. */
    classOf(object: SyntaxNode | null): string {
      const last = object?.name === 'FieldExpression' ? object.lastChild : object;
      if (!object || !last?.name.endsWith('Identifier')) return '';
      const all = declared.get(textOf(last)) ?? [];
      const local = all.filter(
        ({ scope }) => scope && scope.from <= last.from && last.to <= scope.to,
      );
      const meant = last === object && local.length > 0 ? local : all.filter(({ scope }) => !scope);
      const types = new Set(meant.map(({ type }) => partsOf(type).at(-1) ?? ''));
      const [type = ''] = types;
      // Behind `auto`, an iterator or a template's parameter can be any class.
      return types.size === 1 && !/^(auto|\w*iterator|[A-Z])$/.test(type) ? type : '';
    },
  };
}
