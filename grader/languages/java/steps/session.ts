// Writes the statements of a case as a session in jshell.
import type { Expression, Name, Statement } from '../../portable/tree.ts';
import { after, plainName, type Classes } from './classes.ts';
import { Expressions } from './expressions.ts';
import { literalIn, type Java } from './literals.ts';
import { position, tight } from './operators.ts';
import { argumentOf, isArray, isMap, isOpen, type Type } from './types.ts';

const reserved =
  /^(boolean|byte|case|catch|char|const|default|do|double|enum|final|float|int|interface|long|native|new|null|package|private|public|short|static|super|switch|this|throw|void|_)$/;

/** One text for each step. */
export function sessionOf(
  steps: readonly (readonly Statement[])[],
  classes: Classes,
  module: string | undefined,
): string[] {
  const wantedTypes = new Map<Expression, Type>();
  const write = (): string[] => {
    const session = new Session(
      classes,
      new Expressions(classes, module, wantedTypes),
      wantedTypes,
    );
    return steps.map((statements) => statements.map((each) => session.write(each)).join('; '));
  };
  // Only a later step shows whether `[1, 2]` must be an array or a list.
  write();
  return write();
}

class Session {
  constructor(
    private readonly classes: Classes,
    private readonly expressions: Expressions,
    private readonly wantedTypes: ReadonlyMap<Expression, Type>,
  ) {}

  write(statement: Statement): string {
    const { expressions } = this;
    if (statement.type === 'import') return `// ${statement.text}`;
    if (statement.type === 'store') return this.store(statement.target, statement.value);
    const value = expressions.write(statement.value, this.wantedTypes.get(statement.value));
    if (statement.type === 'assign')
      return this.assign(statement.name, value, literalIn(statement.value) && statement.value);
    if (statement.type === 'unpack') return this.unpack(statement.names, value);
    // jshell would show an object's `toString`.
    const hasRepr = expressions.hasMethod(value, 'repr');
    return hasRepr ? `System.out.println(${tight(value)}.repr())` : value.text;
  }

  private assign({ written, spelt }: Name, value: Java, literal?: Expression): string {
    const { variables } = this.expressions;
    const text = reserved.test(spelt) ? `${spelt}_` : spelt;
    const before = variables.get(written);
    // A new variable of that name could not use the old one.
    const usesItself = value.text.split(/\W+/).includes(text);
    if (before && (usesItself || before.type === value.type)) {
      variables.set(written, { ...before, literal });
      return `${text} = ${value.text}`;
    }
    variables.set(written, { text, type: value.type, literal });
    const isSpelt = (literal && this.wantedTypes.has(literal)) ?? false;
    const declared =
      isSpelt && !isOpen(value.type) ? value.type : value.text === 'null' ? 'Object' : 'var';
    return `${declared} ${text} = ${value.text}`;
  }

  private unpack(names: readonly Name[], value: Java): string {
    const whole = { text: 'parts', type: value.type };
    const parts = names.map((name, at) => {
      const index = { type: 'number', text: '', value: BigInt(at) } as const;
      const part = this.expressions.item(whole, {
        type: 'constant',
        kind: 'builtin',
        value: index,
      });
      return this.assign(name, part);
    });
    return [`var ${whole.text} = ${value.text}`, ...parts].join('; ');
  }

  private store(place: Expression<'attribute' | 'index'>, value: Expression): string {
    const { expressions, classes } = this;
    const { write } = expressions;
    const target = write(place.target);
    if (place.type === 'attribute') {
      const setter = after('set', place.name);
      if (classes.methods(target.type, setter).length > 0)
        return expressions.method(target, setter, [value]).text;
      const field = classes.members(target.type, place.name).find((each) => !each.parameters);
      return `${tight(target)}.${field?.name ?? place.name.spelt} = ${write(value, field?.type).text}`;
    }
    const method = isMap(target.type) || expressions.hasMethod(target, 'put') ? 'put' : 'set';
    if (classes.of(target.type))
      return expressions.method(target, plainName(method), [place.index, value]).text;
    const key = position(
      target,
      write(place.index, isMap(target.type) ? argumentOf(target.type) : undefined),
    );
    const { text } = write(value, argumentOf(target.type, Number(isMap(target.type))));
    return (
      tight(target) + (isArray(target.type) ? `[${key}] = ${text}` : `.${method}(${key}, ${text})`)
    );
  }
}
