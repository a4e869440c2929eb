// Java's types, as the compiler writes them.

/** Undefined where it is not known. */
export type Type = string | undefined;

const boxes: Readonly<Record<string, string>> = { int: 'Integer', char: 'Character' };
const collections = /^(Iterable|Collection|Vector|Stack|\w*(?:List|Set|Queue|Deque))$/;

export function rawOf(type: Type): string {
  return type?.replace(/<.*>/, '') ?? '';
}

export function boxOf(type: Type): string {
  if (!type || !isPrimitive(type)) return rawOf(type);
  return boxes[type] ?? type.charAt(0).toUpperCase() + type.slice(1);
}

export function isPrimitive(type: Type): boolean {
  return /^[a-z]+$/.test(type ?? '');
}

export function isArray(type: Type): boolean {
  return !!type?.endsWith('[]');
}

export function isCollection(type: Type): boolean {
  return collections.test(rawOf(type));
}

export function isMap(type: Type): boolean {
  return rawOf(type).endsWith('Map');
}

/** Whether it has a variable such as `T` in it, or says nothing of a value. */
export function isOpen(type: Type): boolean {
  return !type || /\b[A-Z]\d?\b|\?|^Object$/.test(type);
}

/** The type of an array's items, or a generic type's argument. */
export function argumentOf(type: Type, index = 0): Type {
  if (isArray(type)) return type?.slice(0, -2);
  const found = [''];
  let depth = 0;
  for (const character of /<(.*)>/.exec(type ?? '')?.[1] ?? '') {
    depth += Number(character === '<') - Number(character === '>');
    found.push(character === ',' && depth === 0 ? '' : (found.pop() ?? '') + character);
  }
  return found[index]?.replace(/^\? (extends|super) /, '') || undefined;
}
