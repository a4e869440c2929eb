// Writes a portable expression as JavaScript.
import type { Dicts } from '../../model/exercise.ts';
import { pythonString } from '../../transcript/python-text.ts';
import { Unportable, type Expression, type Name, type Scalar } from '../portable/tree.ts';

export interface Carried {
  /** What the harness runs. */
  readonly code: string;
  /** What a student would type. */
  readonly shown: string;
  /** `shown` needs brackets to be an operand. */
  readonly loose?: boolean;
}

/** Stands on both sides of a number or a label in `code`. No literal holds it: they are all escaped. */
export const constantMark = '\0';

const quote = JSON.stringify;
const spelled: Readonly<Record<string, string>> = {
  ...{ and: '&&', or: '||', '==': '===', '!=': '!==', is: '===', 'is not': '!==' },
};

export function tight({ shown, loose }: Carried): string {
  return loose ? `(${shown})` : shown;
}

/** `dicts` is what a dict becomes. By default it is an object where all of its keys are texts. */
export function carry(node: Expression, dicts: Dicts | undefined): Carried {
  const inner = (child: Expression): Carried => carry(child, dicts);
  const all = (items: readonly Expression[]): Carried => joined('', items.map(inner), '');
  switch (node.type) {
    case 'constant':
      return constant(node.value);
    case 'name':
      return { code: `$.name(${bothSpellings(node.name)})`, shown: node.name.spelt };
    case 'sequence':
      if (node.form !== 'set') return joined('[', node.items.map(inner), ']');
      return node.items[0] ? joined('new Set([', node.items.map(inner), '])') : same('new Set()');
    case 'dict':
      return dictionary(node, dicts);
    case 'attribute': {
      const target = inner(node.target);
      const code = `$.attribute(${target.code}, ${bothSpellings(node.name)})`;
      return { code, shown: `${tight(target)}.${node.name.spelt}` };
    }
    case 'index': {
      const [target, index] = [inner(node.target), inner(node.index)];
      const shown = index.shown.startsWith('-') ? `.at(${index.shown})` : `[${index.shown}]`;
      return { code: `$.index(${target.code}, ${index.code})`, shown: tight(target) + shown };
    }
    case 'slice': {
      const target = inner(node.target);
      const start = node.start ? inner(node.start) : same('0');
      const bounds = joined('.slice(', node.end ? [start, inner(node.end)] : [start], ')');
      return { code: `(${target.code})${bounds.code}`, shown: tight(target) + bounds.shown };
    }
    case 'call': {
      const [callee, args] = [inner(node.callee), all(node.args)];
      return {
        code: `$.call(${callee.code}, ${quote(callee.shown)}, [${args.code}])`,
        shown: `${node.kind === 'object' ? 'new ' : ''}${tight(callee)}(${args.shown})`,
      };
    }
    case 'method': {
      const [target, args] = [inner(node.target), all(node.args)];
      const label = `${tight(target)}.${node.name.spelt}`;
      return {
        code: `$.method(${target.code}, ${bothSpellings(node.name)}, ${apart(quote(label))}, [${args.code}])`,
        shown: `${label}(${args.shown})`,
      };
    }
    case 'append': {
      const [target, args] = [inner(node.target), all(node.args)];
      const code = `void ${target.code}.push(${args.code})`;
      return { code, shown: `${tight(target)}.push(${args.shown})` };
    }
    case 'print': {
      const shown = node.args.map((each) =>
        each.kind === 'object' || each.kind === 'member'
          ? shownText(each, inner(each))
          : inner(each).shown,
      );
      return { code: `$.print(${all(node.args).code})`, shown: `console.log(${shown.join(', ')})` };
    }
    case 'builtin': {
      const operand = inner(node.operand);
      const code = `$.${node.name}(${operand.code})`;
      if (node.name === 'str') return { code, shown: shownText(node.operand, operand) };
      return { code, shown: `${tight(operand)}.${node.name === 'len' ? 'length' : 'repr()'}` };
    }
    case 'prefix': {
      const [{ operator }, value] = [node, inner(node.operand)];
      return operator === 'not'
        ? { code: `!$.truth(${value.code})`, shown: `!${tight(value)}`, loose: true }
        : { code: `(${operator}(${value.code}))`, shown: operator + tight(value), loose: true };
    }
    case 'binary':
      return binary(node, inner(node.left), inner(node.right));
  }
}

function bothSpellings({ spelt, written }: Name): string {
  return `${quote(spelt)}, ${quote(written)}`;
}

function apart(text: string): string {
  return constantMark + text + constantMark;
}

function same(text: string): Carried {
  return { code: text, shown: text };
}

function joined(open: string, items: readonly Carried[], close: string): Carried {
  const list = (side: 'code' | 'shown'): string =>
    open + items.map((item) => item[side]).join(', ') + close;
  return { code: list('code'), shown: list('shown') };
}

function constant(value: Scalar): Carried {
  const shown = scalar(value);
  const isNumber = /^\d[\d.e+-]*$/.test(shown);
  return { code: isNumber ? apart(shown) : shown, shown, loose: shown.startsWith('-') };
}

function scalar(value: Scalar): string {
  if (value.type === 'none') return 'null';
  if (value.type === 'string') {
    return pythonString(value.value).replace(
      /\\(?:U0+([\da-f]{5,6})|.)/g,
      (escape, hex?: string) => (hex ? `\\u{${hex}}` : escape),
    );
  }
  const isHuge = typeof value.value === 'bigint' && !Number.isSafeInteger(Number(value.value));
  return isHuge ? `${value.value}n` : String(value.value);
}

function dictionary({ entries, isCalled }: Expression<'dict'>, dicts: Dicts | undefined): Carried {
  if (isCalled) return same(dicts === 'object' ? '{}' : 'new Map()');
  const typeOf = (key: Expression): string => (key.type === 'constant' ? key.value.type : '');
  const carried = (entry: readonly Expression[]): Carried[] =>
    entry.map((each) => carry(each, dicts));
  if (dicts ? dicts === 'map' : entries.some(([key]) => typeOf(key) !== 'string')) {
    const pairs = entries.map((entry) => joined('[', carried(entry), ']'));
    return joined('new Map([', pairs, '])');
  }
  const properties = entries.map(([keyNode, valueNode]): Carried => {
    const [key, value] = [carry(keyNode, dicts), carry(valueNode, dicts)];
    if (keyNode.type === 'sequence' && keyNode.form === 'tuple')
      throw new Unportable('a key of an object cannot be a tuple');
    const isPlain =
      typeOf(keyNode) === 'string' || (typeOf(keyNode) === 'number' && /^\d/.test(key.shown));
    const shownKey = isPlain ? key.shown.replace(/^'([a-z_$][\w$]*)'$/i, '$1') : `[${key.shown}]`;
    return { code: `[${key.code}]: ${value.code}`, shown: `${shownKey}: ${value.shown}` };
  });
  return properties.length === 0 ? same('{}') : joined('{ ', properties, ' }');
}

/** Only an instance is sure to have the method. */
function shownText({ kind }: Expression, value: Carried): string {
  return kind === 'object' ? `${tight(value)}.toString()` : `String(${value.shown})`;
}

function binary(node: Expression<'binary'>, left: Carried, right: Carried): Carried {
  const { operator } = node;
  const code =
    operator === 'and' || operator === 'or'
      ? `$.${operator}(${left.code}, () => (${right.code}))`
      : `$.operate('${operator}', ${left.code}, ${right.code})`;
  if (node.isMethod) return { code, shown: `${tight(left)}.${node.method}(${right.shown})` };
  if (operator === '//') return { code, shown: `Math.floor(${tight(left)} / ${tight(right)})` };
  if (operator.endsWith('in')) {
    const shown = `${operator === 'in' ? '' : '!'}${tight(right)}.includes(${left.shown})`;
    return { code, shown, loose: operator !== 'in' };
  }
  const shown = `${tight(left)} ${spelled[operator] ?? operator} ${tight(right)}`;
  return { code, shown, loose: true };
}
