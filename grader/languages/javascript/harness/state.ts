// Looks at the student's values without running any of the student's code.
import type { LoopUses } from '../probes.ts';

const mostParts = 2000;
/** A longer text may be many pieces, and looking at it would copy them all. */
const longestText = 1_000_000;
/** What these give depends on their arguments alone. */
const pure = new Set<unknown>([Math, Number, String, Array, Set, Map, parseInt, parseFloat, isNaN]);
const plain = new Set<unknown>([
  null,
  Object.prototype,
  Array.prototype,
  Set.prototype,
  Map.prototype,
]);

/**
 * All that a value holds and leads to, or undefined where that is too much. With `members`, the
 * names that code asks it for, it is also undefined where that code could reach other state.
 */
export function stateOf(value: unknown, members?: readonly string[]): unknown[] | undefined {
  const parts: unknown[] = [];
  const places = new Map<unknown, number>();
  const waiting = [value];
  for (const each of waiting) {
    if (typeof each === 'string' && each.length > longestText) return undefined;
    if (Object(each) !== each || pure.has(each)) parts.push(each);
    else if (places.has(each)) parts.push(places, places.get(each));
    else {
      places.set(each, parts.length);
      const contents = contentsOf(each as object, members);
      if (!contents || waiting.length + contents.length > mostParts) return undefined;
      parts.push(Object.getPrototypeOf(each), contents.length);
      waiting.push(...contents);
    }
  }
  // The mark for an object that came before must be the same in every state.
  return parts.map((part) => (part === places ? stateOf : part));
}

export interface LoopState {
  readonly parts: readonly unknown[];
  /** Of its tallies, which cannot decide whether it ends. */
  readonly sizes: ReadonlyMap<string, number>;
}

/** A tally that is also within reach by another way is among the parts after all. */
export function loopStateOf(
  values: Readonly<Record<string, unknown>>,
  { members, tallies }: LoopUses,
): LoopState | undefined {
  const sizes = new Map<string, number>();
  const rest = { ...values };
  for (const name of tallies) {
    const size = sizeOfTally(values[name]);
    if (size === undefined) continue;
    sizes.set(name, size);
    rest[name] = typeof values[name];
  }
  const parts = stateOf(rest, members);
  return parts && { parts: [...parts, ...sizes.keys()], sizes };
}

/** Undefined for a value to which adding could run the student's code. */
function sizeOfTally(value: unknown): number | undefined {
  if (typeof value === 'number') return value;
  if (typeof value === 'string') return value.length;
  const isList = Array.isArray(value) && Object.getPrototypeOf(value) === Array.prototype;
  return isList && !Object.hasOwn(value, 'push') ? value.length : undefined;
}

export function isSameState(one: readonly unknown[], other: readonly unknown[]): boolean {
  return one.length === other.length && one.every((part, at) => Object.is(part, other[at]));
}

function contentsOf(value: object, members?: readonly string[]): unknown[] | undefined {
  if (typeof value === 'function') return members ? undefined : [];
  if (members && !isInert(Object.getPrototypeOf(value) as object | null, members)) return undefined;
  const size = Array.isArray(value)
    ? value.length
    : value instanceof Map || value instanceof Set
      ? value.size
      : 0;
  if (size > mostParts || ArrayBuffer.isView(value)) return undefined;
  const contents: unknown[] =
    value instanceof Map || value instanceof Set ? [...value.entries()].flat() : [];
  for (const key of Reflect.ownKeys(value)) {
    const descriptor = Object.getOwnPropertyDescriptor(value, key) ?? {};
    if (members && !('value' in descriptor)) return undefined;
    contents.push(key, descriptor.value);
  }
  return contents;
}

/** Whether it is a class of the student's whose methods the code does not call. */
function isInert(prototype: object | null, members: readonly string[]): boolean {
  if (prototype === null || plain.has(prototype)) return true;
  const isUnused = (key: PropertyKey): boolean =>
    typeof key === 'string' &&
    key !== 'valueOf' &&
    !members.includes(key) &&
    typeof Object.getOwnPropertyDescriptor(prototype, key)?.value === 'function';
  return (
    Reflect.ownKeys(prototype).every(isUnused) &&
    isInert(Object.getPrototypeOf(prototype) as object | null, members)
  );
}
