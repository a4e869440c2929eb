import type { RepairKind } from '../../../model/results.ts';
import type { Range } from '../../../model/syntax.ts';
import type { Edit } from '../../../transcript/python-tree.ts';
import { childAs, isTarget, nearestOf, partsOf, type Part } from '../parts.ts';
import type { Phrases } from '../phrases.ts';

/** One small change that may mend a student's code. */
export interface Proposal {
  readonly kind: RepairKind;
  /** From 0, for what the failure all but names, to 7, for a wild guess. */
  readonly cost: number;
  /** The offset that the student is pointed to. */
  readonly at: number;
  readonly edits: readonly Edit[];
}

/** What the student can read in the failure too. Nothing here is of the reference's code. */
export interface Clues {
  /** The name that an error says has no value, or does not exist. */
  readonly missing?: string | undefined;
  /** The type of the error that was expected. */
  readonly wantedError?: string | undefined;
  /** The numbers in the failing step. */
  readonly numbers: readonly number[];
  readonly texts: readonly { readonly actual: string; readonly expected: string }[];
}

export interface Surroundings {
  readonly root: Part;
  readonly phrases: Phrases;
  readonly clues: Clues;
}

export type Proposer = (part: Part, around: Surroundings) => Proposal[];

export function replacing(
  { from, to }: Range,
  text: string,
  kind: RepairKind,
  cost: number,
): Proposal {
  return { kind, cost, at: from, edits: [{ from, to, text }] };
}

export function swapping(one: Part, other: Part, kind: RepairKind, cost: number): Proposal {
  const edits = [
    { from: one.from, to: one.to, text: other.text },
    { from: other.from, to: other.to, text: one.text },
  ];
  return { kind, cost, at: one.from, edits };
}

const variables = new WeakMap<Part, string[]>();

/** The variables of the function around a part, or else those of the top level. */
export function variablesAt(part: Part, { root, phrases }: Surroundings): string[] {
  const owner = part.kind === 'function' ? part : nearestOf(part, 'function');
  const scope = owner ?? root;
  const known = variables.get(scope);
  if (known) return known;
  const own = partsOf(scope).filter(
    (each) => each.kind === 'name' && isTarget(each) && (owner ?? !nearestOf(each, 'function')),
  );
  const names = [...new Set(own.map(({ text }) => text))].filter((name) => name !== phrases.self);
  variables.set(scope, names);
  return names;
}

export function statementsIn(part: Part | undefined): readonly Part[] {
  return childAs(part, 'body')?.children ?? [];
}

/** Whether its value is used there: it is neither assigned to, nor called, nor left unused. */
export function isUsed(part: Part): boolean {
  const isValue = /^(name|member|index|call|number|operation)$/.test(part.kind);
  return isValue && !isTarget(part) && part.role !== 'callee' && part.parent?.kind !== 'effect';
}
