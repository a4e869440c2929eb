// A syntax tree in which each node knows its text and its parent.
import type { Syntax, SyntaxKind, SyntaxRole } from '../../model/syntax.ts';

export interface Part extends Syntax {
  readonly text: string;
  /** The text of the whole file. */
  readonly source: string;
  readonly parent: Part | undefined;
  readonly children: readonly Part[];
}

export function linked(node: Syntax, source: string, parent?: Part): Part {
  const children: Part[] = [];
  const part = { ...node, text: source.slice(node.from, node.to), source, parent, children };
  for (const child of node.children) children.push(linked(child, source, part));
  return part;
}

/** The part and all below it, parents first. */
export function partsOf(part: Part, found: Part[] = []): Part[] {
  found.push(part);
  for (const child of part.children) partsOf(child, found);
  return found;
}

/** The innermost first. */
export function ancestorsOf({ parent }: Part): Part[] {
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

export function nearestOf(part: Part, ...kinds: SyntaxKind[]): Part | undefined {
  return ancestorsOf(part).find(({ kind }) => kinds.includes(kind));
}

export function childrenAs(part: Part | undefined, role: SyntaxRole): Part[] {
  return part?.children.filter((child) => child.role === role) ?? [];
}

export function childAs(part: Part | undefined, role: SyntaxRole): Part | undefined {
  return part?.children.find((child) => child.role === role);
}

export function operatorOf(part: Part | undefined): string {
  return part?.children.find(({ kind }) => kind === 'operator')?.text ?? '';
}

export function isStatement({ parent }: Part): boolean {
  return parent?.kind === 'block';
}

/** Whether it gets a value there, alone or in a list of targets. */
export function isTarget(part: Part): boolean {
  const { role, parent } = part;
  if (role === 'target' || role === 'parameter') return true;
  return parent?.kind === 'list' && isTarget(parent);
}

/** The white space at the start of the line on which it starts. */
export function indentOf({ source, from }: Part): string {
  return /^[ \t]*/.exec(source.slice(lineStart(source, from), from))?.[0] ?? '';
}

export function lineStart(source: string, offset: number): number {
  return offset === 0 ? 0 : source.lastIndexOf('\n', offset - 1) + 1;
}

export function lineEnd(source: string, offset: number): number {
  const end = source.indexOf('\n', offset);
  return end < 0 ? source.length : end;
}
