// What a C or C++ file gives the linker and asks of it, and the headers that it includes.
import { parser } from '@lezer/cpp';
import type { SubmittedFile } from '../../../model/submission.ts';
import { nameOf, resolvePath } from '../../../text/paths.ts';
import { parsed } from '../../compiled/paraphrase.ts';
import { ancestorsOf, isError } from '../../compiled/trees.ts';
import { unitsIn } from '../../compiled/units.ts';
import type { Imports, Need } from '../../family.ts';
import { isHeader } from '../../registry.ts';
import { parsedPart } from '../../sources.ts';
import { declaratorsOf, declaredBy, holderName, isInFunction, partsOf } from './declarators.ts';
import { preprocessed } from './directives.ts';

const standardHeader =
  /^(std\w+|string|strings|math|time|ctype|limits|float|assert|errno|signal|unistd|conio|windows|memory|search|complex)\.h$/;

export function cImports(file: SubmittedFile): Imports {
  const { code, includes, macros, unsureLines } = preprocessed(file.path, parsedPart(file));
  const { shared, kept, declared } = symbolsIn(code);
  const own = fileSymbol(file.path);
  const defines = [...shared, ...kept, ...macros.map(({ name }) => name), own];
  const mainAt = code.search(/(?<![\w.>:])(main|_tmain)\s*\([^;]/);
  // A program cannot lend its functions, unless its `main` is only for trying them out.
  const isClosed = mainAt >= 0 && !unsureLines.has(code.slice(0, mainAt).split('\n').length);
  const called = new Set(code.match(/(?<![\w.]|->)\w+(?=\s*\()/g));
  const isDefined = new Set(defines);
  const needs: Need[] = [
    ...includes
      .filter(({ name, isQuoted }) => isQuoted || !standardHeader.test(name))
      .map(({ name }) => ({ names: [fileSymbol(name)] })),
    ...declared.map((names) => ({ names })),
    ...[...called].map((name) => ({ names: [name], isOptional: true })),
  ];
  return {
    paths: includes.flatMap(
      ({ name, isQuoted }) => (isQuoted && resolvePath(file.path, name)) || [],
    ),
    ...{ typePaths: [], modules: [], packages: [] },
    links: {
      needs: needs.filter(({ names }) => !names.some((name) => isDefined.has(name))),
      provides: isClosed || isHeader(file.path) ? [own] : [own, ...shared],
      defines,
      hasMain: mainAt >= 0,
    },
  };
}

export function cDefinitions(file: SubmittedFile): string[] {
  const { shared } = symbolsIn(preprocessed(file.path, parsedPart(file)).code);
  return shared.flatMap((name) => name.split('.'));
}

/** Windows does not mind the capitals of a header, and an IDE finds it in any folder. */
function fileSymbol(path: string): string {
  return `/${nameOf(path).toLowerCase()}`;
}

interface Symbols {
  /** A method is `Class.method`. */
  readonly shared: string[];
  /** What is `static`. */
  readonly kept: string[];
  /** Each with the names that its definition may have. */
  readonly declared: string[][];
}

function symbolsIn(code: string): Symbols {
  const source = parsed(code, parser);
  const { nodes, textOf } = source;
  const symbols: Symbols = { shared: [], kept: [], declared: [] };
  for (const node of nodes) {
    if (!/^(FunctionDefinition|(Field)?Declaration)$/.test(node.name)) continue;
    const holder = ancestorsOf(node).findLast((each) => holderName(each, source));
    const isMember = !!holder && holder.name !== 'NamespaceDefinition';
    for (const { name, list } of declaratorsOf(node).map(declaredBy)) {
      const parts = [(holder && holderName(holder, source)) ?? [], partsOf(textOf(name))].flat();
      const full = parts.slice(-2).join('.');
      const names = holder && !isMember ? [full, ...parts.slice(-1)] : [full];
      const isStatic = !!node.getChild('static');
      if (
        node.name !== 'FunctionDefinition' &&
        (list || node.getChild('extern') || (isMember && isStatic))
      )
        symbols.declared.push(names);
      else if (!isInFunction(node)) symbols[isStatic ? 'kept' : 'shared'].push(...names);
    }
  }
  if (nodes.some(isError))
    for (const { kind, name, depth } of unitsIn(code).units)
      if (kind === 'function' && name && depth === 0 && !symbols.kept.includes(name))
        symbols.shared.push(partsOf(name).slice(-2).join('.'));
  return symbols;
}
