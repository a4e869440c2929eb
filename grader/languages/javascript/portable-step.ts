// Writes a portable step as JavaScript.
import type { Dicts } from '../../model/exercise.ts';
import { bindsOf } from '../portable/statements.ts';
import type { Kind, Statement } from '../portable/tree.ts';
import { carry, constantMark, type Carried } from './portable-expression.ts';

export interface CarriedStep {
  /** A function for the harness. */
  readonly code: string;
  readonly constants: readonly (number | string)[];
  /** The statements as a student would type them, without `const` or `let`. */
  readonly statements: readonly CarriedStatement[];
}

export interface CarriedStatement extends Carried {
  /** The variables that it assigns to. */
  readonly binds: readonly string[];
  /** Set for an expression, whose value is echoed. */
  readonly echoes?: Kind;
}

const quote = JSON.stringify;

export function carryStep(given: readonly Statement[], dicts: Dicts | undefined): CarriedStep {
  const statements = given.map((each) => ({
    ...statement(each, dicts),
    binds: bindsOf(each).map(([name]) => name),
    ...(each.type === 'echo' && { echoes: each.value.kind }),
  }));
  const chain = statements
    .map(({ code }) => code)
    .reduce((first, next) => `$.after(${first}, () => ${next})`);
  // Steps that differ only in their constants share one function, which is compiled once.
  const constants: (number | string)[] = [];
  const body = chain.split(constantMark).map((part, index) => {
    if (index % 2 === 0) return part;
    const value = part.startsWith('"') ? (JSON.parse(part) as string) : Number(part);
    return `n[${constants.push(value) - 1}]`;
  });
  return { code: `($, n) => ${body.join('')}`, constants, statements };
}

function statement(node: Statement, dicts: Dicts | undefined): Carried {
  if (node.type === 'import') {
    const code = node.module ? `$.set(${quote(node.module.spelt)}, $.scope)` : 'undefined';
    return { code, shown: `// ${node.text}` };
  }
  const value = carry(node.value, dicts);
  switch (node.type) {
    case 'echo':
      return { ...value, code: `$.after(${value.code}, $.echo)` };
    case 'assign': {
      const { spelt } = node.name;
      const code = `$.after(${value.code}, (value) => $.set(${quote(spelt)}, value))`;
      return { code, shown: `${spelt} = ${value.shown}` };
    }
    case 'store': {
      // Each way to read a member has a counterpart that writes it.
      const { code, shown } = carry(node.target, dicts);
      const write = node.target.type === 'index' ? 'setIndex' : 'setAttribute';
      return {
        code: `$.${write}${code.slice(code.indexOf('('), -1)}, ${value.code})`,
        shown: `${shown} = ${value.shown}`,
      };
    }
    case 'unpack': {
      const names = node.names.map(({ spelt }) => spelt);
      return {
        code: `$.after(${value.code}, (value) => $.unpack(${quote(names)}, value))`,
        shown: `[${names.join(', ')}] = ${value.shown}`,
      };
    }
  }
}
