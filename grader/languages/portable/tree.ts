// A step of the portable dialect, as far as it carries over to other languages.
import type { Value } from '../../transcript/literal.ts';

/** What an expression is known to be. `member` is what an instance's method or attribute gives. */
export type Kind = 'builtin' | 'object' | 'member' | 'unknown';

export type Scalar = Extract<Value, { type: 'none' | 'boolean' | 'number' | 'string' }>;

/** A name as the step has it, and as the other language spells it. */
export interface Name {
  readonly written: string;
  readonly spelt: string;
}

interface Forms {
  constant: { value: Scalar };
  /** A variable is a name that an earlier statement has bound. */
  name: { name: Name; isVariable: boolean };
  sequence: { form: 'list' | 'tuple' | 'set'; items: readonly Expression[] };
  /** `isCalled` marks `dict()`. */
  dict: { entries: readonly (readonly [Expression, Expression])[]; isCalled?: boolean };
  attribute: { target: Expression; name: Name };
  index: { target: Expression; index: Expression };
  slice: { target: Expression; start: Expression | undefined; end: Expression | undefined };
  call: { callee: Expression; args: readonly Expression[] };
  method: { target: Expression; name: Name; args: readonly Expression[] };
  append: { target: Expression; args: readonly Expression[] };
  print: { args: readonly Expression[] };
  builtin: { name: 'str' | 'repr' | 'len'; operand: Expression };
  prefix: { operator: string; operand: Expression };
  binary: {
    operator: string;
    left: Expression;
    right: Expression;
    /** What the exercise names for the operator. */
    method: string | undefined;
    /** The operands look like the student's objects, so it is shown as that method. */
    isMethod: boolean;
  };
}

export type Expression<Type extends keyof Forms = keyof Forms> = {
  [Each in Type]: { readonly type: Each; readonly kind: Kind } & Readonly<Forms[Each]>;
}[Type];

export type Statement =
  | { readonly type: 'echo'; readonly value: Expression }
  /** Of the submission. `module` is the variable that it binds, if any. */
  | { readonly type: 'import'; readonly text: string; readonly module: Name | undefined }
  | { readonly type: 'assign'; readonly name: Name; readonly value: Expression }
  | { readonly type: 'unpack'; readonly names: readonly Name[]; readonly value: Expression }
  | {
      readonly type: 'store';
      readonly target: Expression<'attribute' | 'index'>;
      readonly value: Expression;
    };

/** What a language and an exercise say about names. */
export interface Vocabulary {
  /** As a refusal names it. */
  readonly language: string;
  /** The key in exercise.yaml that holds its `names` and `operators`. */
  readonly section: string;
  readonly rename: (name: string) => string;
  /** Whether the exercise says that this name is the student's, though Python has it too. */
  readonly claims: (name: string) => boolean;
  readonly operators: Readonly<Record<string, string>>;
  /** Whether its objects have an order without a method that the exercise names. */
  readonly ordersObjects?: boolean;
  /** The name under which transcripts import the submission. */
  readonly module: string | undefined;
}

export interface Scope extends Vocabulary {
  /** The variables that earlier statements have bound. */
  readonly variables: ReadonlyMap<string, Kind>;
}

/** Its message says why a step cannot be carried over. */
export class Unportable extends Error {}
