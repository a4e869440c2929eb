// Writes a portable expression as Java that fits the student's own signatures.
import type { Expression, Name } from '../../portable/tree.ts';
import { plainName, type Classes, type Member } from './classes.ts';
import { distance, literalIn, writeLiteral, type Java } from './literals.ts';
import { itemOf, lengthOf, operation, position, printable, sliceOf, tight } from './operators.ts';
import { argumentOf, boxOf, isArray, isMap, isOpen, rawOf, type Type } from './types.ts';
import { isModule } from './wire-step.ts';

export interface Variable extends Java {
  /** Where it was given a literal, which takes its type from the first method that gets it. */
  readonly literal?: Expression | undefined;
}

const functionMethods: Readonly<Record<string, string>> = {
  ...{ Supplier: 'get', Consumer: 'accept', Predicate: 'test', Runnable: 'run' },
};

export class Expressions {
  readonly variables = new Map<string, Variable>();

  /** `wantedTypes` gains the type that each literal in a variable turns out to need. */
  constructor(
    private readonly classes: Classes,
    private readonly module: string | undefined,
    private readonly wantedTypes: Map<Expression, Type>,
  ) {}

  readonly write = (node: Expression, wanted?: Type): Java => {
    const { write, classes } = this;
    const literal = literalIn(node);
    if (literal) return writeLiteral(literal, wanted, classes, write);
    switch (node.type) {
      case 'name':
        return node.isVariable ? this.variable(node.name, wanted) : this.global(node.name);
      case 'attribute':
        if (isModule(node.target, this.module)) return this.global(node.name);
        return this.attribute(write(node.target), node.name);
      case 'index':
        return this.item(write(node.target), node.index);
      case 'slice':
        return sliceOf(
          write(node.target),
          node.start && write(node.start),
          node.end && write(node.end),
        );
      case 'call':
        return this.call(node);
      case 'method':
        if (isModule(node.target, this.module)) return this.callByName(node.name, node.args);
        return this.method(write(node.target), node.name, node.args);
      case 'append': {
        const list = write(node.target);
        const items = node.args.map((each) => write(each, argumentOf(list.type)).text).join(', ');
        if (!isArray(list.type)) return { text: `${tight(list)}.add(${items})` };
        const { text } = list;
        return {
          text: `${text} = Arrays.copyOf(${text}, ${text}.length + 1); ${text}[${text}.length - 1] = ${items}`,
        };
      }
      case 'print': {
        const values = node.args.map((each) => printable(write(each)));
        const text = values.length === 1 ? values[0]?.text : values.map(tight).join(' + " " + ');
        return { text: `System.out.println(${text})`, type: 'void' };
      }
      case 'builtin':
        return this.builtin(node.name, write(node.operand));
      case 'prefix': {
        const operand = write(node.operand);
        const sign = node.operator === 'not' ? '!' : node.operator;
        return { text: sign + tight(operand), type: operand.type, loose: true };
      }
      default:
        return this.binary(node as Expression<'binary'>);
    }
  };

  item(whole: Java, index: Expression): Java {
    const fields = this.fieldsOfRecord(whole.type);
    if (!fields && this.classes.of(whole.type))
      return this.method(whole, plainName('get'), [index]);
    const key = this.write(index, isMap(whole.type) ? argumentOf(whole.type) : undefined);
    const field = fields?.at(Number(key.text));
    return field
      ? this.attribute(whole, plainName(field.name))
      : itemOf(whole, position(whole, key));
  }

  method(target: Java, name: Name, args: readonly Expression[]): Java {
    const overloads = this.classes.methods(target.type, name);
    const { list, chosen } = this.arguments(overloads, args);
    const text = `${tight(target)}.${chosen?.name ?? name.spelt}(${list})`;
    return {
      text,
      type: isOpen(chosen?.type) && !isArray(chosen?.type) ? undefined : chosen?.type,
    };
  }

  hasMethod({ type }: Java, name: string): boolean {
    return !!type && this.classes.methods(type, plainName(name)).length > 0;
  }

  private fieldsOfRecord(type: Type): Member[] | undefined {
    const own = this.classes.of(type);
    if (own?.parents[0] !== 'Record') return undefined;
    return own.members.filter(({ parameters, isStatic }) => !parameters && !isStatic);
  }

  private variable({ written, spelt }: Name, wanted: Type): Java {
    const known = this.variables.get(written);
    if (known?.literal && wanted && !this.wantedTypes.has(known.literal))
      this.wantedTypes.set(known.literal, wanted);
    return known ?? { text: spelt };
  }

  private global(name: Name): Java {
    const own = this.classes.named(name);
    if (own) return { text: own.name, type: own.name };
    const holder = this.classes.holderOf(name)?.name;
    return holder ? this.attribute({ text: holder, type: holder }, name) : { text: name.spelt };
  }

  private attribute(target: Java, name: Name): Java {
    const member = this.classes.reader(target.type, name);
    const text = `${tight(target)}.${member?.name ?? name.spelt}${member?.parameters ? '()' : ''}`;
    return { text, type: member?.type };
  }

  private call({ callee, args }: Expression<'call'>): Java {
    if (callee.type === 'name' && !callee.isVariable) return this.callByName(callee.name, args);
    const target = this.write(callee);
    const [kind = ''] = /[A-Z][a-z]+$/.exec(rawOf(target.type)) ?? [];
    return this.method(target, plainName(functionMethods[kind] ?? 'apply'), args);
  }

  private callByName(name: Name, args: readonly Expression[]): Java {
    const { classes } = this;
    const own = classes.named(name);
    const holder = classes.holderOf(name);
    if (own ?? (!holder && /^\p{Lu}/u.test(name.spelt))) {
      const { list } = this.arguments(
        own?.members.filter((each) => each.name === '<init>') ?? [],
        args,
      );
      const type = own?.name ?? name.spelt;
      return { text: `new ${type}${own?.isGeneric ? '<>' : ''}(${list})`, type };
    }
    const type = (holder ?? classes.all[0])?.name;
    if (!type) return { text: `${name.spelt}(${this.arguments([], args).list})` };
    const takesArgs = classes.methods(type, name).every((each) => each.parameters?.length);
    if (name.spelt === 'main' && args.length === 0 && takesArgs)
      return { text: `${type}.main(new String[0])`, type: 'void' };
    const isStatic = !holder || classes.methods(type, name).some((each) => each.isStatic);
    return this.method({ text: isStatic ? type : `new ${type}()`, type }, name, args);
  }

  private arguments(overloads: readonly Member[], args: readonly Expression[]) {
    const fits = overloads.flatMap((member) => {
      const { parameters = [], isVariadic } = member;
      const fixed = parameters.slice(0, -1);
      const spread = args.map((_, at) => fixed[at] ?? argumentOf(parameters.at(-1)));
      return [
        ...(parameters.length === args.length ? [{ member, types: parameters, extra: 0 }] : []),
        ...(isVariadic && args.length >= fixed.length
          ? [{ member, types: spread, extra: 20 }]
          : []),
      ].map(({ extra, ...fit }) => ({
        ...fit,
        cost: args.reduce((sum, each, at) => sum + this.distance(each, fit.types[at]), extra),
      }));
    });
    const [best] = fits.sort(
      (one, other) => Number(one.cost > other.cost) - Number(one.cost < other.cost),
    );
    const list = args.map((each, at) => this.write(each, best?.types[at]).text).join(', ');
    return { list, chosen: best?.member ?? overloads[0] };
  }

  private distance(node: Expression, wanted: Type): number {
    const known = node.type === 'name' ? this.variables.get(node.name.written) : undefined;
    const literal = known?.literal ?? literalIn(node);
    if (literal) return distance(literal, wanted, this.classes);
    return known && boxOf(known.type) !== boxOf(wanted) ? 1 : 0;
  }

  private builtin(name: Expression<'builtin'>['name'], value: Java): Java {
    if (name === 'len') {
      const text = this.hasMethod(value, 'length') ? `${tight(value)}.length()` : lengthOf(value);
      return { text, type: 'int' };
    }
    if (isArray(value.type)) return printable(value);
    const method = name === 'repr' && this.hasMethod(value, name) ? name : 'toString';
    const text = this.classes.of(value.type)
      ? `${tight(value)}.${method}()`
      : `String.valueOf(${value.text})`;
    return { text, type: 'String' };
  }

  private binary({ operator, method, isMethod, ...node }: Expression<'binary'>): Java {
    const left = this.write(node.left);
    const isUsual = /^[=<>]/.test(operator) && !!this.classes.of(left.type);
    const isEquals = operator === '==' && method === 'equals';
    if (method && !isEquals && (this.hasMethod(left, method) || (isMethod && !isUsual)))
      return this.method(left, plainName(method), [node.right]);
    if (!operator.endsWith('in'))
      return operation(operator, left, this.write(node.right, left.type));
    const whole = this.write(node.right);
    return operation(operator, this.write(node.left, argumentOf(whole.type)), whole);
  }
}
