// The smallest edits, whatever the language. `verify` plants them as faults, and since each has its
// opposite among them, the search for a repair tries them too.
import type { Range } from '../../model/syntax.ts';
import type { Edit } from '../../transcript/python-tree.ts';
import type { Part } from './parts.ts';
import type { Phrases } from './phrases.ts';

export const mutationKinds = [
  'comparison',
  'bound',
  'operator',
  'constant',
  'string',
  'statement',
] as const;

export interface Change extends Edit {
  readonly kind: (typeof mutationKinds)[number];
}

export function changesAt(part: Part, phrases: Phrases): Change[] {
  const { from, to, text, source, pieces = [] } = part;
  switch (part.kind) {
    case 'return':
    case 'assignment':
    case 'effect':
    case 'jump':
    case 'action':
      return [{ kind: 'statement', from, to, text: phrases.nothing }];
    case 'operator':
      return part.parent?.kind === 'not'
        ? [{ kind: 'operator', from, to, text: '' }]
        : operatorChanges(text.replace(/\s+/, ' '), part);
    case 'number':
      return numberChanges(text, part);
    case 'boolean':
      return [
        { kind: 'constant', from, to, text: text === phrases.yes ? phrases.no : phrases.yes },
      ];
    case 'string':
      return stringChanges(source, pieces, false);
    case 'template':
      return stringChanges(source, pieces, phrases.doublesBraces);
    default:
      return [];
  }
}

const bounds = new Map(Object.entries({ '<': '<=', '<=': '<', '>': '>=', '>=': '>' }));
const opposites = new Map(
  Object.entries({
    ...{ '<': '>=', '<=': '>', '>': '<=', '>=': '<' },
    ...{ '==': '!=', '!=': '==', '===': '!==', '!==': '===' },
    ...{ in: 'not in', 'not in': 'in', is: 'is not', 'is not': 'is' },
  }),
);
const counterparts = new Map(
  Object.entries({
    ...{ '+': '-', '-': '+', '*': '+', '/': '*', '//': '*', '%': '*', '**': '*' },
    ...{ '+=': '-=', '-=': '+=', '*=': '+=', '++': '--', '--': '++' },
    ...{ and: 'or', or: 'and', '&&': '||', '||': '&&' },
  }),
);

function operatorChanges(operator: string, { from, to }: Range): Change[] {
  const tables = [
    ['bound', bounds],
    ['comparison', opposites],
    ['operator', counterparts],
  ] as const;
  return tables.flatMap(([kind, table]) => {
    const text = table.get(operator);
    return text === undefined ? [] : [{ kind, from, to, text }];
  });
}

/** One more, and one less. */
function numberChanges(written: string, { from, to }: Range): Change[] {
  const [, digits = '', suffix = ''] = /^(.*?)([nj]?)$/i.exec(written.replaceAll('_', '')) ?? [];
  const isWhole = /^(\d+|0[box][\da-f]+)$/i.test(digits);
  const others = isWhole
    ? [1n, -1n].map((step) => String(BigInt(digits) + step))
    : [1, -1].map((step) => asFloat(Number(digits) + step));
  return others.map((text) => ({ kind: 'constant', from, to, text: text + suffix }));
}

function asFloat(value: number): string {
  const text = String(Number(value.toPrecision(15)));
  return /^-?\d+$/.test(text) ? `${text}.0` : text;
}

/** An escape is one character. */
const character = /\\(?:x\w\w|[uN]\{[^}]*\}|u\w{4}|U\w{8}|[0-7]{1,3}|[^])|[^]/gu;
const formatCharacter = new RegExp(`\\{\\{|\\}\\}|${character.source}`, 'gu');
const word = /(?<!\\)(\p{L})(?!\1)\p{L}{2}/u;
const mostCharacters = 24;

/**
 * Each character of a drawing may matter on its own, while words stand or fall together: of
 * those, only the first and the last character are changed.
 */
function stringChanges(source: string, pieces: readonly Range[], doublesBraces: boolean): Change[] {
  const characters = pieces.flatMap(({ from, to }) =>
    [...source.slice(from, to).matchAll(doublesBraces ? formatCharacter : character)]
      .filter(([text]) => text !== '\\\n')
      .map(({ 0: text, index }) => ({ from: from + index, to: from + index + text.length, text })),
  );
  const [only, ...others] = pieces;
  if (only && others.length + characters.length === 0)
    return [{ kind: 'string', ...only, text: 'x' }];
  const hasWords = word.test(characters.map(({ text }) => text).join(''));
  return spread(characters, hasWords ? 2 : mostCharacters).map(({ from, to, text }) => ({
    kind: 'string',
    from,
    to,
    text: /^\d$/.test(text) ? String((Number(text) + 1) % 10) : /^x$/i.test(text) ? 'y' : 'x',
  }));
}

function spread<Item>(items: readonly Item[], most: number): readonly Item[] {
  if (items.length <= most) return items;
  const stride = (items.length - 1) / (most - 1);
  return Array.from({ length: most }, (_, index) => items[Math.round(index * stride)] as Item);
}
