// Python's operators and built-in functions, as the Java that does the same to values of these types.
import type { Java } from './literals.ts';
import { argumentOf, boxOf, isArray, isMap, isPrimitive, type Type } from './types.ts';

const spelled: Readonly<Record<string, string>> = { and: '&&', or: '||', is: '==', 'is not': '!=' };

export function tight({ text, loose }: Java): string {
  return loose ? `(${text})` : text;
}

export function operation(operator: string, left: Java, right: Java): Java {
  const both = `${left.text}, ${right.text}`;
  const not = /^(!=|not in)$/.test(operator) ? '!' : '';
  const truth = (text: string): Java => ({ text: not + text, type: 'boolean', loose: !!not });
  const infix = (one: string, other: string, type: Type): Java => ({
    text: `${one} ${spelled[operator] ?? operator} ${other}`,
    type,
    loose: true,
  });
  const isPlain = isPrimitive(left.type) || isPrimitive(right.type);
  if (operator.endsWith('in')) return truth(contains(right, left));
  if (/^[=!]=$/.test(operator) && !isPlain && right.text !== 'null')
    return truth(`Objects.${isArray(left.type) ? 'deepEquals' : 'equals'}(${both})`);
  if (/^[<>]/.test(operator) && !isPlain)
    return infix(`${tight(left)}.compareTo(${right.text})`, '0', 'boolean');
  if (!/^[-+*/%]/.test(operator)) return infix(tight(left), tight(right), 'boolean');
  if (operator === '**') return { text: `Math.pow(${both})`, type: 'double' };
  if (operator === '*' && left.type === 'String')
    return { text: `${tight(left)}.repeat(${right.text})`, type: 'String' };
  const hasFraction = [left, right].some(({ type }) => /^(Double|Float)$/.test(boxOf(type)));
  const type = hasFraction ? 'double' : left.type;
  if (operator === '/')
    return infix(`${hasFraction ? '' : '(double) '}${tight(left)}`, tight(right), 'double');
  if (operator === '//') {
    const text = hasFraction
      ? `Math.floor(${tight(left)} / ${tight(right)})`
      : `Math.floorDiv(${both})`;
    return { text, type };
  }
  return infix(tight(left), tight(right), type);
}

function contains(whole: Java, part: Java): string {
  if (whole.type === 'char[]') return `new String(${whole.text}).contains("" + ${tight(part)})`;
  if (!isArray(whole.type))
    return `${tight(whole)}.${isMap(whole.type) ? 'containsKey' : 'contains'}(${part.text})`;
  return `Arrays.stream(${whole.text}).anyMatch(item -> Objects.equals(item, ${part.text}))`;
}

export function lengthOf(whole: Java): string {
  const member = isArray(whole.type) ? 'length' : whole.type === 'String' ? 'length()' : 'size()';
  return `${tight(whole)}.${member}`;
}

/** A negative one counts from the end. */
export function position(whole: Java, { text }: Java): string {
  return /^-\d+$/.test(text) && !isMap(whole.type) ? `${lengthOf(whole)} - ${text.slice(1)}` : text;
}

export function itemOf(whole: Java, index: string): Java {
  if (whole.type === 'String') return { text: `${tight(whole)}.charAt(${index})`, type: 'char' };
  const text = tight(whole) + (isArray(whole.type) ? `[${index}]` : `.get(${index})`);
  return { text, type: argumentOf(whole.type, Number(isMap(whole.type))) };
}

export function sliceOf(whole: Java, start: Java | undefined, end: Java | undefined): Java {
  const bounds = `${start ? position(whole, start) : 0}, ${end ? position(whole, end) : lengthOf(whole)}`;
  const text = isArray(whole.type)
    ? `Arrays.copyOfRange(${whole.text}, ${bounds})`
    : `${tight(whole)}.${whole.type === 'String' ? 'substring' : 'subList'}(${bounds})`;
  return { text, type: whole.type };
}

/** An array has no text of its own. */
export function printable(value: Java): Java {
  if (!isArray(value.type)) return value;
  const method = isArray(argumentOf(value.type)) ? 'deepToString' : 'toString';
  return { text: `Arrays.${method}(${value.text})`, type: 'String' };
}
