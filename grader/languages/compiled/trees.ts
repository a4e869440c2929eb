import type { Parser, SyntaxNode, Tree } from '@lezer/common';
import type { Platform } from '../family.ts';

export type Grammar = Pick<Parser, 'parse'>;

/** Undefined for a source that takes too long to read, or is nested too deeply. */
export function inTime<Result>(
  bounded: Platform['bounded'],
  read: () => Result,
): Result | undefined {
  try {
    return bounded(read);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** In the order of the source. */
export function nodesOf(tree: Tree): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  for (const cursor = tree.cursor(); cursor.next();) nodes.push(cursor.node);
  return nodes;
}

export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** The outermost comes first. */
export function ancestorsOf(node: SyntaxNode): SyntaxNode[] {
  const ancestors: SyntaxNode[] = [];
  for (let each = node.parent; each; each = each.parent) ancestors.push(each);
  return ancestors.reverse();
}

/** The arguments or parameters in a list. */
export function itemsOf(list: SyntaxNode | null | undefined): SyntaxNode[] {
  return childrenOf(list).filter(({ name }) => !/^[(),]$/.test(name));
}

export function isError({ type }: SyntaxNode): boolean {
  return type.isError;
}

/** The words of the comments that stand above all but the `preamble`, which names kinds of nodes. */
export function headerIn(source: string, grammar: Grammar, preamble: RegExp): string {
  const lines: string[] = [];
  for (const node of childrenOf(grammar.parse(source).topNode)) {
    if (!node.name.endsWith('Comment') && !preamble.test(node.name)) break;
    const comments = [node, ...childrenOf(node)].filter(({ name }) => name.endsWith('Comment'));
    for (const { from, to } of comments)
      lines.push(
        ...source
          .slice(from, to)
          .replace(/^\/\/+|^\/\*+|\*+\/$|^[ \t]*\*+(?!\/)/gm, '')
          .split('\n'),
      );
  }
  return lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');
}
