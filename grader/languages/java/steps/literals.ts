// Writes a literal as the Java of the type that is wanted. harness/steps/Carrying.java makes the same values.
import type { Expression, Scalar } from '../../portable/tree.ts';
import { javaDouble, javaString } from '../values.ts';
import type { Classes } from './classes.ts';
import {
  argumentOf,
  boxOf,
  isArray,
  isCollection,
  isMap,
  isOpen,
  isPrimitive,
  rawOf,
  type Type,
} from './types.ts';

export interface Java {
  readonly text: string;
  readonly type?: Type;
  /** It needs brackets to be an operand. */
  readonly loose?: boolean;
}

export type Literal = Expression<'constant' | 'sequence' | 'dict'>;
type Write = (node: Expression, wanted: Type) => Java;

const wholes = ['Integer', 'Long', 'BigInteger', 'Short', 'Byte'];
const fractions = ['Double', 'Float', 'BigDecimal'];
/** `Map.of` takes no more. */
const mostPairs = 10;

/** A negative number is one too. */
export function literalIn(node: Expression): Literal | undefined {
  if (node.type === 'constant' || node.type === 'sequence' || node.type === 'dict') return node;
  if (node.type !== 'prefix' || node.operator !== '-' || node.operand.type !== 'constant')
    return undefined;
  const { value } = node.operand;
  if (value.type !== 'number') return undefined;
  return { ...node.operand, value: { ...value, value: -value.value } };
}

/** How far it is from the type. Infinity where it cannot have it. */
export function distance(node: Expression, wanted: Type, classes: Classes): number {
  const literal = literalIn(node);
  if (!literal) return 0;
  const box = boxOf(wanted);
  const rank = (order: string[]): number => (order.includes(box) ? order.indexOf(box) : Infinity);
  const farthest = (items: readonly Expression[], index: number): number =>
    items.reduce(
      (most, each) => Math.max(most, distance(each, argumentOf(wanted, index), classes)),
      0,
    );
  if (!wanted || /^([A-Z]\d?|Object|Number|Comparable)$/.test(box)) return 10;
  if (box === 'Optional') return distance(node, argumentOf(wanted), classes);
  if (literal.type === 'dict')
    return isMap(wanted)
      ? farthest(
          literal.entries.map(([, value]) => value),
          1,
        )
      : Infinity;
  if (literal.type === 'sequence') {
    if (isArray(wanted) || isCollection(wanted))
      return Number(!/List$/.test(box)) + farthest(literal.items, 0);
    return literal.form === 'tuple' && (classes.of(wanted) ?? box === 'Map.Entry') ? 3 : Infinity;
  }
  const { value } = literal;
  if (value.type === 'none') return isPrimitive(wanted) ? Infinity : 0;
  if (value.type === 'boolean') return rank(['Boolean']);
  if (value.type === 'number') {
    if (typeof value.value === 'number') return rank(fractions);
    return rank([...wholes.slice(wholes.indexOf(boxOf(typeOfScalar(value)))), ...fractions]);
  }
  const texts = [
    'String',
    'CharSequence',
    value.value.length === 1 ? 'Character' : '',
    'char[]',
    'StringBuilder',
  ];
  return classes.of(wanted)?.isEnum ? 3 : rank(texts);
}

export function writeLiteral(node: Literal, wanted: Type, classes: Classes, write: Write): Java {
  const type = distance(node, wanted, classes) < Infinity ? wanted : undefined;
  if (rawOf(type) === 'Optional') {
    const { text } = write(node, argumentOf(type));
    return { text: text === 'null' ? 'Optional.empty()' : `Optional.of(${text})`, type };
  }
  if (node.type === 'constant') return scalar(node.value, type, classes);
  const all = (items: readonly Expression[], typeAt: (index: number) => Type): string =>
    items.map((each, index) => write(each, typeAt(index)).text).join(', ');
  if (node.type === 'dict') {
    const pairs = node.entries.map((entry) => all(entry, (index) => argumentOf(type, index)));
    const content =
      pairs.length > mostPairs
        ? `Map.ofEntries(${pairs.map((pair) => `Map.entry(${pair})`).join(', ')})`
        : `Map.of(${pairs.join(', ')})`;
    return made(isMap(type) ? type : 'Map', pairs.length > 0 ? content : '');
  }
  const { items } = node;
  if (isArray(type)) {
    const first = items[0] && write(items[0], undefined).type;
    const array = rawOf(type).replace(/^[A-Z]\d?\b/, boxOf(first) || 'Integer');
    return {
      text: `new ${array} {${all(items, () => argumentOf(type))}}`,
      type: isOpen(type) ? array : type,
    };
  }
  if (rawOf(type) === 'Map.Entry')
    return { text: `Map.entry(${all(items, (index) => argumentOf(type, index))})`, type };
  const fields = classes.of(type)?.members.filter((each) => !each.parameters && !each.isStatic);
  if (fields)
    return { text: `new ${rawOf(type)}(${all(items, (index) => fields[index]?.type)})`, type };
  const listed = all(items, () => argumentOf(type));
  const content = listed && `${/\bnull\b/.test(listed) ? 'Arrays.asList' : 'List.of'}(${listed})`;
  return made(isCollection(type) ? type : node.form === 'set' ? 'Set' : 'List', content);
}

const implementations: Readonly<Record<string, string>> = {
  ...{ List: 'ArrayList', Collection: 'ArrayList', Iterable: 'ArrayList' },
  ...{ Queue: 'LinkedList', Deque: 'LinkedList' },
  ...{ Set: 'HashSet', SortedSet: 'TreeSet', NavigableSet: 'TreeSet' },
  ...{ Map: 'HashMap', SortedMap: 'TreeMap', NavigableMap: 'TreeMap' },
};

/** The student's code may change it, so it is no `List.of` alone. */
function made(type: Type, content: string): Java {
  return { text: `new ${implementations[rawOf(type)] ?? rawOf(type)}<>(${content})`, type };
}

function typeOfScalar(scalar: Scalar): Type {
  if (scalar.type === 'none') return undefined;
  const { value } = scalar;
  if (typeof value !== 'bigint')
    return typeof value === 'string' ? 'String' : typeof value === 'number' ? 'double' : 'boolean';
  if (BigInt.asIntN(32, value) === value) return 'int';
  return BigInt.asIntN(64, value) === value ? 'long' : 'BigInteger';
}

function scalar(value: Scalar, wanted: Type, classes: Classes): Java {
  const own = typeOfScalar(value);
  const type = isOpen(wanted) || /^(Number|Comparable)\b/.test(wanted ?? '') ? own : wanted;
  if (value.type === 'none') return { text: 'null', type };
  if (value.type === 'boolean') return { text: String(value.value), type };
  if (value.type === 'string') return { text: text(value.value, type, classes), type };
  const written = number(value.value, own, type);
  return { text: written, type, loose: /^[-(]/.test(written) };
}

function text(value: string, type: Type, classes: Classes): string {
  if (boxOf(type) === 'Character') return javaString(value, "'");
  if (type === 'char[]') return `${javaString(value)}.toCharArray()`;
  if (type === 'StringBuilder') return `new StringBuilder(${javaString(value)})`;
  const constant = value.replaceAll(' ', '_').toUpperCase();
  const found = classes.of(type)?.members.find(({ name }) => name.toUpperCase() === constant);
  return found ? `${type}.${found.name}` : javaString(value);
}

function number(value: number | bigint, own: Type, type: Type): string {
  const box = boxOf(type);
  if (box.startsWith('Big')) return `new ${box}("${value}")`;
  if (box === 'Short' || box === 'Byte') return `(${box.toLowerCase()}) ${value}`;
  if (box === 'Long') return type === 'long' && own === 'int' ? String(value) : `${value}L`;
  if (!fractions.includes(box) || (isPrimitive(type) && own === 'int')) return String(value);
  const written = javaDouble(Number(value));
  if (/\d/.test(written)) return box === 'Float' ? `${written}f` : written;
  const infinity = value > 0 ? 'POSITIVE_INFINITY' : 'NEGATIVE_INFINITY';
  return `${box}.${written === 'NaN' ? written : infinity}`;
}
