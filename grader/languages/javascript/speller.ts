import type { Exercise } from '../../model/exercise.ts';
import type { Case, Step } from '../../model/step.ts';
import { commandFor } from '../../runner/protocol.ts';
import { remember } from '../../text/memoize.ts';
import { parseLiteral } from '../../transcript/literal.ts';
import { camelCase } from '../../transcript/locale.ts';
import type { Speller } from '../family.ts';
import { notPortable } from '../not-portable.ts';
import { tight, Unportable, type Kind } from './portable-operators.ts';
import { carryStep, type CarriedStep, type Statement } from './portable-step.ts';
import { replStep } from './repl-step.ts';

const reserved =
  /^(case|catch|const|default|delete|do|enum|export|function|let|new|null|switch|this|throw|var|void)$/;

export function javaScriptSpeller({ javascript, module }: Exercise): Speller {
  const names = new Map(Object.entries(javascript.names));
  const words = {
    rename: (name: string) => names.get(name) ?? camelCase(name),
    claims: (name: string) => names.has(name),
    operators: javascript.operators,
    dicts: javascript.dicts,
  };
  const known = new Map<string, CarriedStep>();

  /** Undefined stands for a step that needs no carrying over. */
  function carryCase(steps: Case): (CarriedStep | undefined)[] {
    const variables = new Map<string, Kind>();
    return steps.map((step) => {
      if (step.dialect === 'javascript' || step.file) return undefined;
      try {
        const key = `${[...variables].join()}\n${step.source}`;
        const carried = remember(known, key, () =>
          carryStep(step.source, { ...words, variables }, module),
        );
        for (const [name, kind] of carried.statements.flatMap(({ binds }) => binds))
          variables.set(name, kind);
        return carried;
      } catch (error) {
        if (error instanceof Unportable)
          throw notPortable(step, error.message, ['JavaScript', 'TypeScript']);
        throw error;
      }
    });
  }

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
        .flatMap(({ binds }) => binds.map(([name]) => name));
      const declared = new Set<string>();
      const declaration = ({ binds }: Statement): string => {
        const fresh = binds
          .map(([name]) => name)
          .filter((name) => !declared.has(name) && !reserved.test(name));
        if (fresh.length === 0) return '';
        fresh.forEach((name) => declared.add(name));
        return fresh.some((name) => assigned.indexOf(name) !== assigned.lastIndexOf(name))
          ? 'let '
          : 'const ';
      };
      return steps.map((step, index) => {
        if (step.file) return `console.log(fs.readFileSync(${JSON.stringify(step.file)}, 'utf8'))`;
        const statements = carried[index]?.statements.map((statement) =>
          statement.value && echoesObject(step, statement.value.kind) && /\brepr\b/.test(source)
            ? `console.log(${tight(statement.value)}.repr())`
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
