// Writes a value in short, without running any of the student's code.

const longestText = 60;
const deepest = 3;

/** As it is written, with `…` for what is left out. Undefined for a function or Node's own object. */
export function shown(value: unknown): string | undefined {
  const text = write(value, 0);
  if (text === '…') return undefined;
  return text.length <= longestText ? text : `${text.slice(0, longestText)}…`;
}

/** The property, on the value or a prototype. A getter is not called. */
export function propertyOf(value: unknown, key: PropertyKey): PropertyDescriptor | undefined {
  for (let at = Object(value) as object | null; at; at = Reflect.getPrototypeOf(at)) {
    const descriptor = Reflect.getOwnPropertyDescriptor(at, key);
    if (descriptor) return descriptor;
  }
  return undefined;
}

function write(value: unknown, depth: number): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, longestText));
  if (typeof value === 'bigint') return `${value}n`;
  if (Object(value) !== value) return String(value);
  if (typeof value !== 'object' || !value || depth === deepest) return '…';
  const inner = (each: unknown): string => write(each, depth + 1);
  const member = (key: PropertyKey): string => {
    const descriptor = propertyOf(value, key);
    return descriptor?.get ? '…' : inner(descriptor?.value);
  };
  if (Array.isArray(value)) return `[${joined(Array.prototype.keys.call(value), member)}]`;
  const prototype = Reflect.getPrototypeOf(value);
  if (prototype === Set.prototype) return `Set {${joined(value as Set<unknown>, inner)}}`;
  if (prototype === Map.prototype)
    return `Map {${joined(value as Map<unknown, unknown>, (pair) => pair.map(inner).join(' => '))}}`;
  const name = className(value, prototype);
  if (name === undefined) return '…';
  return `${name && `${name} `}{${joined(Object.keys(value), (key) => `${key}: ${member(key)}`)}}`;
}

/** Empty for a plain object. Node's own have members that are symbols, or `_events`. */
function className(value: object, prototype: object | null): string | undefined {
  const isInternal = (key: PropertyKey): boolean => typeof key === 'symbol' || key === '_events';
  const keys = Reflect.ownKeys(value);
  if (keys.some(isInternal) || keys.length > 1000) return undefined;
  if (prototype === null || prototype === Object.prototype) return '';
  const name: unknown = propertyOf(propertyOf(prototype, 'constructor')?.value, 'name')?.value;
  return typeof name === 'string' && !(name in globalThis) ? name : undefined;
}

function joined<Item>(items: Iterable<Item>, text: (item: Item) => string): string {
  let whole = '';
  for (const item of items) {
    whole += whole === '' ? text(item) : `, ${text(item)}`;
    if (whole.length > longestText) break;
  }
  return whole;
}
