// How a family of languages writes the pieces that edits are made of.
import type { RepairKind } from '../../model/results.ts';
import type { SyntaxKind, SyntaxRole } from '../../model/syntax.ts';

/**
 * An edit of a part's text, for parts of one kind or role. `atom` is a name, a member, an item or
 * a call whose value is used. For the cost, see `Proposal`.
 */
export type Rewrite = readonly [
  where: SyntaxKind | SyntaxRole | 'atom',
  pattern: RegExp,
  replacement: string,
  kind: RepairKind,
  cost: number,
];

export interface Phrases {
  /** The statement that does nothing. */
  readonly nothing: string;
  /** What ends a statement. */
  readonly end: string;
  /** A statement that raises an error. */
  readonly fail: string;
  readonly yes: string;
  readonly no: string;
  readonly and: string;
  readonly or: string;
  readonly equals: string;
  readonly self: string;
  readonly print: string;
  /** Whether a template writes a brace as two. */
  readonly doublesBraces: boolean;
  /** What a function often gives for an empty input. */
  readonly emptyResults: readonly string[];
  /** Names and operators that beginners take for each other. */
  readonly lookAlikes: readonly (readonly string[])[];
  readonly rewrites: readonly Rewrite[];
  /** Edits of one line, for code that cannot be parsed. */
  readonly lineRewrites: readonly (readonly [pattern: RegExp, replacement: string])[];
  /** The constructor's name. */
  readonly initialiser: string;
  /** The methods that the language itself calls. */
  readonly specialMethods: readonly string[];
  /** Matches code that may write files or start programs. */
  readonly reachesOut: RegExp;
  not(test: string): string;
  length(items: string): string;
  /** `statement` under a condition. `indent` is that of the line on which it starts. */
  when(test: string, statement: string, indent: string): string;
  declare(name: string, value: string): string;
  /** Statements that may give a name that is missing a meaning. */
  providing(name: string): readonly string[];
  construct(type: string, args: string): string;
  /** Ways to make an error of this type. */
  errors(type: string, args: string): readonly string[];
}
