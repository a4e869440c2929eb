// fast-check shrinks one number at a time. A case that needs two to be equal then stays as it is.

/** The value with all copies of one number made smaller together, in each of a few ways. */
export function* smallerTwins<Value>(value: Value): Generator<Value> {
  const numbers: number[] = [];
  withNumbers(value, (each) => (numbers.push(each), each));
  for (const twin of new Set(numbers)) {
    if (!Number.isSafeInteger(twin) || numbers.indexOf(twin) === numbers.lastIndexOf(twin))
      continue;
    const sign = Math.sign(twin);
    for (const smaller of new Set([0, sign, Math.trunc(twin / 2), twin - sign])) {
      if (smaller !== twin) yield withNumbers(value, (each) => (each === twin ? smaller : each));
    }
  }
}

/** Goes into arrays and plain objects. The depth is bounded, as an author's value may hold itself. */
function withNumbers<Value>(value: Value, change: (each: number) => number, depth = 5): Value {
  if (typeof value === 'number') return change(value) as Value;
  if (typeof value !== 'object' || value === null || depth === 0) return value;
  const inner = (each: unknown): unknown => withNumbers(each, change, depth - 1);
  if (Array.isArray(value)) return value.map(inner) as Value;
  const prototype = Object.getPrototypeOf(value) as object | null;
  if (prototype !== null && prototype !== Object.prototype) return value;
  const entries = Object.entries(value).map(([key, each]) => [key, inner(each)]);
  return Object.setPrototypeOf(Object.fromEntries(entries), prototype) as Value;
}
