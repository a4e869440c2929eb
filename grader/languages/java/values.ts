// Writes values as a Java student would read them.
import type { Value } from '../../transcript/literal.ts';

const escapes: Readonly<Record<string, string>> = { '\n': 'n', '\r': 'r', '\t': 't' };

export function javaString(text: string, quote = '"'): string {
  const body = text.replace(/[\\'"\p{Cc}\p{Cs}]/gu, (character) => {
    if (character === quote || character === '\\') return `\\${character}`;
    if (character === '"' || character === "'") return character;
    const code = character.charCodeAt(0).toString(16).padStart(4, '0');
    return `\\${escapes[character] ?? `u${code}`}`;
  });
  return quote + body + quote;
}

/** As `Double.toString` does. */
export function javaDouble(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  if (Object.is(value, -0)) return '-0.0';
  const size = Math.abs(value);
  const isPlain = size === 0 || (size >= 1e-3 && size < 1e7);
  const written = isPlain ? String(value) : value.toExponential().replace(/e\+?/, 'E');
  return written.replace(/^-?\d+(?=E|$)/, '$&.0');
}

export function showInJava(value: Value, characters = false): string {
  const show = (each: Value): string => showInJava(each, characters);
  switch (value.type) {
    case 'none':
      return 'null';
    case 'boolean':
      return String(value.value);
    case 'number':
      return typeof value.value === 'bigint' ? String(value.value) : javaDouble(value.value);
    case 'string':
      return javaString(value.value, characters && value.value.length === 1 ? "'" : '"');
    case 'object':
      return value.text;
    case 'list':
    case 'tuple':
      return `[${value.items.map(show).join(', ')}]`;
    case 'set':
      return `{${value.items.map(show).join(', ')}}`;
    case 'dict':
      return `{${value.entries.map((entry) => entry.map(show).join('=')).join(', ')}}`;
  }
}
