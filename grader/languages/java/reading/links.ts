// The classes that a Java file defines, and those that it takes from other files.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/java';
import type { SubmittedFile } from '../../../model/submission.ts';
import { stemOf } from '../../../text/paths.ts';
import { wordsOf } from '../../../text/words.ts';
import { bareCode } from '../../compiled/bare-code.ts';
import { parsed, type Readable } from '../../compiled/paraphrase.ts';
import { isError } from '../../compiled/trees.ts';
import { unitsIn } from '../../compiled/units.ts';
import type { Imports, Need } from '../../family.ts';
import { parsedPart } from '../../sources.ts';

export const typeDeclaration = /^(Class|Interface|Enum|Record|AnnotationType)Declaration$/;

/** Classes of `java.lang` that a student may name a class of their own after. */
const builtIn =
  /^(Math|String|StringBuilder|System|Object|Integer|Double|Long|Boolean|Character|Number|Thread|Exception|Error|Record|Class|Comparable|Iterable|Runnable|Process|Module|Package|\w+Exception)$/;
/** The same for the packages that are imported whole. */
const inLibrary =
  /^(Scanner|Random|Arrays|Collections?|Objects|(Array|Linked)?List|(Priority)?Queue|(Array)?Deque|Stack|Vector|(Hash|Tree)?(Map|Set)|Iterator|Comparator|Optional|Date|Calendar|Timer|Locale|Files?|Path|Reader|Writer|Console|Point|Rectangle|Shape|Color|Stream|Function)$/;

const inPackage = /^\p{Ll}.*\.\p{Lu}/u;

export function javaImports(file: SubmittedFile): Imports {
  const source = parsed(bareCode(parsedPart(file)), parser);
  const { nodes, textOf, code } = source;
  const isSound = !nodes.some(isError);
  const named = (kind: string): string[] =>
    nodes
      .filter(({ name }) => name === kind)
      .map((node) =>
        code.slice(node.from, node.to).replace(/\b(package|import|static)\b|[\s;]/g, ''),
      );
  const [home] = named('PackageDeclaration');
  const inHome = (name: string): string => (home ? `${home}.${name}` : name);
  const imported = named('ImportDeclaration');
  const wholes = imported.filter((name) => name.endsWith('*')).map((name) => name.slice(0, -1));

  const types = nodes.filter(({ name }) => typeDeclaration.test(name));
  const nameOf = (node: SyntaxNode): string => textOf(node.getChild('Definition'));
  const top = isSound
    ? types.filter(({ parent }) => parent?.type.isTop).map(nameOf)
    : typesOfUnread(file, code);
  const known = new Set([
    ...top,
    ...[...types, ...nodes.filter(({ name }) => name === 'TypeParameter')].map(nameOf),
    ...imported.map((name) => name.replace(/.*\./, '')),
  ]);
  const simple = (isSound ? namesOfTypes(source) : wordsOf(code)).filter(
    (name) => !known.has(name),
  );
  const hasLibrary = wholes.some((name) => /^javax?\./.test(name));
  const dotted = isSound
    ? nodes.filter(({ name }) => /^(ScopedTypeName|FieldAccess)$/.test(name)).map(textOf)
    : (code.match(/(?<![\w.])\w+(\.\w+)+/g) ?? []);
  const needs = [
    ...[...new Set(simple)].map((name): Need => ({
      names: [inHome(name), ...wholes.map((whole) => whole + name)],
      isOptional: builtIn.test(name) || (hasLibrary && inLibrary.test(name)),
    })),
    ...[...new Set([...imported, ...dotted.filter((name) => inPackage.test(name))])]
      .filter((name) => /^(?!javax?\.|this\.)[^()[]{1,200}$/.test(name))
      .map((name) => ({ names: prefixesOf(name) })),
  ];
  // A method may stand for a function that the checks call.
  const methods = nodes.filter(({ name }) => name === 'MethodDeclaration');
  const provides = [...top.map(inHome), ...methods.map((node) => `().${nameOf(node)}`)];
  return {
    ...{ paths: [], typePaths: [], modules: [], packages: [] },
    links: { needs, provides, defines: provides, hasMain: /\bvoid\s+main\s*\(/.test(code) },
  };
}

/** Its classes, and their static members. */
export function javaDefinitions(file: SubmittedFile): string[] | undefined {
  const { nodes, textOf } = parsed(bareCode(parsedPart(file)), parser);
  if (nodes.some(isError)) return undefined;
  return nodes.flatMap((node) => {
    if (!isStatic(node) && !typeDeclaration.test(node.name)) return [];
    const variables = node.getChildren('VariableDeclarator');
    return [node, ...variables].flatMap((each) => textOf(each.getChild('Definition')) || []);
  });
}

function isStatic(node: SyntaxNode): boolean {
  return !!node.getChild('Modifiers')?.getChild('static');
}

/** The compiler must get such a file where it is meant, to say what is wrong with it. */
function typesOfUnread({ path }: SubmittedFile, code: string): string[] {
  const top = unitsIn(code).units.filter(({ kind, depth }) => kind === 'opens' && depth === 0);
  return [...new Set([...top.map(({ name }) => name), stemOf(path)])];
}

/** Each name that stands where a class can. */
function namesOfTypes({ nodes, textOf }: Readable): string[] {
  const variables = new Set(nodes.filter(({ name }) => name === 'Definition').map(textOf));
  return nodes.flatMap((node) => {
    const { name, parent, prevSibling, nextSibling } = node;
    if (name === 'TypeName') return prevSibling?.name === '.' ? [] : textOf(node);
    if (name !== 'Identifier' || parent?.name === 'ScopedIdentifier') return [];
    const text = textOf(node);
    if (parent?.name.endsWith('Annotation')) return text;
    const isHolder = prevSibling?.name !== '.' && /^(\.|::)$/.test(nextSibling?.name ?? '');
    return isHolder && (!variables.has(text) || /^\p{Lu}/u.test(text)) ? text : [];
  });
}

/** In `a.b.C.d`, the class may end at any dot. */
function prefixesOf(dotted: string): string[] {
  const parts = dotted.split('.');
  return parts.slice(1).map((_, index) => parts.slice(0, index + 2).join('.'));
}
