// A syntax tree in words that all languages share. It has what an edit needs to know, and no more.

export interface Range {
  readonly from: number;
  readonly to: number;
}

export const syntaxKinds = [
  ...(['module', 'class', 'function', 'lambda', 'block'] as const),
  // `for` goes over items, and `while` is any other loop. An `effect` is an expression on its own,
  // an `action` raises, asserts or deletes, and a `statement` is none of those before it.
  ...([
    'if',
    'while',
    'for',
    'return',
    'assignment',
    'effect',
    'jump',
    'action',
    'statement',
  ] as const),
  // A `word` looks like a name but stands for no variable, as after a dot.
  ...([
    'name',
    'word',
    'member',
    'call',
    'index',
    'slice',
    'operation',
    'not',
    'operator',
    'list',
  ] as const),
  ...(['number', 'boolean', 'string', 'template', 'other'] as const),
] as const;

/** What a node is to its parent. `items` is what a loop goes over, and `label` a definition's name. */
export const syntaxRoles = [
  ...(['body', 'else', 'test', 'items', 'target', 'value', 'label', 'parameter'] as const),
  ...(['callee', 'argument', 'object', 'property', 'key', 'operand', 'item', 'part'] as const),
] as const;

export type SyntaxKind = (typeof syntaxKinds)[number];
export type SyntaxRole = (typeof syntaxRoles)[number];

export interface Syntax extends Range {
  readonly kind: SyntaxKind;
  readonly role: SyntaxRole;
  /** The name of the class, function or top-level variable that it defines. */
  readonly scope?: string;
  /** For a string or a template: its text, around any placeholders. */
  readonly pieces?: readonly Range[];
  /** Without types, imported paths and docstrings, which do nothing when the code runs. */
  readonly children: readonly Syntax[];
}
