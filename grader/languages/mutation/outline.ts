// What `verify` needs to know of a source file.
import type { Range } from '../../model/syntax.ts';
import { changesAt, type Change } from './changes.ts';
import { ancestorsOf, partsOf, type Part } from './parts.ts';
import type { Phrases } from './phrases.ts';

export interface Mutation extends Change {
  /** The classes and functions around it, outermost first, or the top-level variable. */
  readonly within: readonly string[];
}

export interface Outline {
  readonly mutations: readonly Mutation[];
  /** For each string, template or f-string, the pieces of text around its placeholders. */
  readonly texts: readonly (readonly Range[])[];
}

/** What `within` calls the block under Python's main guard. */
export const mainGuard = '__main__';

export function outlineOf(root: Part, phrases: Phrases): Outline {
  const parts = partsOf(root);
  const mutations = parts.flatMap((part) => {
    const within = [part, ...ancestorsOf(part)].flatMap(({ scope }) => scope ?? []).reverse();
    return changesAt(part, phrases).map((change) => ({ ...change, within }));
  });
  return { mutations, texts: parts.flatMap(({ pieces }) => (pieces ? [pieces] : [])) };
}
