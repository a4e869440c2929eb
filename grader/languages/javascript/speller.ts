import type { Exercise } from '../../model/exercise.ts';
import type { Step } from '../../model/step.ts';
import { commandFor } from '../../runner/protocol.ts';
import { parseLiteral } from '../../transcript/literal.ts';
import { camelCase } from '../../transcript/locale.ts';
import type { Speller } from '../family.ts';
import { carrier } from '../portable/carrier.ts';
import type { Kind } from '../portable/tree.ts';
import { tight } from './portable-expression.ts';
import { carryStep, type CarriedStatement } from './portable-step.ts';
import { replStep } from './repl-step.ts';

const reserved =
  /^(case|catch|const|default|delete|do|enum|export|function|let|new|null|switch|this|throw|var|void)$/;

export function javaScriptSpeller({ javascript, module }: Exercise): Speller {
  const names = new Map(Object.entries(javascript.names));
  const vocabulary = {
    ...{ language: 'JavaScript', section: 'javascript', module },
    rename: (name: string) => names.get(name) ?? camelCase(name),
    claims: (name: string) => names.has(name),
    operators: javascript.operators,
  };
  const carryCase = carrier(vocabulary, ['JavaScript', 'TypeScript'], (statements) =>
    carryStep(statements, javascript.dicts),
  );

  return {
    prompt: '> ',

    commands(steps) {
      const carried = carryCase(steps);
      return steps.map((step, index) => {
        const read = step.file && `($) => $.showFile(${JSON.stringify(step.file)})`;
        const code = carried[index]?.code ?? read ?? replStep(step);
        return commandFor(code, step, carried[index]?.constants);
      });
    },

    shown(steps, source) {
      const carried = carryCase(steps);
      const assigned = carried
        .flatMap((each) => each?.statements ?? [])
        .flatMap(({ binds }) => binds);
      const declared = new Set<string>();
      const declaration = ({ binds }: CarriedStatement): string => {
        const fresh = binds.filter((name) => !declared.has(name) && !reserved.test(name));
        if (fresh.length === 0) return '';
        fresh.forEach((name) => declared.add(name));
        return fresh.some((name) => assigned.indexOf(name) !== assigned.lastIndexOf(name))
          ? 'let '
          : 'const ';
      };
      return steps.map((step, index) => {
        if (step.file) return `console.log(fs.readFileSync(${JSON.stringify(step.file)}, 'utf8'))`;
        const statements = carried[index]?.statements.map((statement) =>
          statement.echoes && echoesObject(step, statement.echoes) && /\brepr\b/.test(source)
            ? `console.log(${tight(statement)}.repr())`
            : declaration(statement) + statement.shown,
        );
        return statements?.map((text) => withAwait(text, source)).join('; ') ?? step.source;
      });
    },
  };
}

/** Node's REPL would not call `repr`, so a pasted step must. */
function echoesObject({ expected }: Step, kind: Kind): boolean {
  if (expected.kind === 'unchanged') return kind === 'object';
  if (expected.kind !== 'output' || expected.text === '' || kind === 'builtin') return false;
  return (
    (parseLiteral(expected.text)?.type ?? (kind === 'unknown' ? 'string' : 'object')) === 'object'
  );
}

/** A pasted call of the student's async function must wait for it too. */
function withAwait(statement: string, source: string): string {
  return statement.replace(
    /(?<=^|= |^console\.log\()(?:\w+\.)?(\w+)(?=\()/,
    (callee, name: string) =>
      new RegExp(`async (function )?${name}\\b|\\b${name} = async\\b`).test(source)
        ? `await ${callee}`
        : callee,
  );
}
