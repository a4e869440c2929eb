// Lezer recovers from what it cannot read, and it cannot read all of Python. So whatever a grade
// rests on is read by the interpreter's own parser, in a harness that runs no student's code.
import pLimit from 'p-limit';
import { InputError } from '../../model/errors.ts';
import { blankExercise } from '../../model/exercise.ts';
import { defaultLimits } from '../../model/limits.ts';
import type { Reply } from '../../runner/connection.ts';
import type { ParseRequest } from '../../runner/parse-messages.ts';
import { Runner } from '../../runner/runner.ts';
import type { Parser, Platform } from '../family.ts';
import { isNotebook } from '../registry.ts';
import { preparePython } from './prepare.ts';

const secondsToParse = 30;
const entry = 'parser.py';

export function pythonParser(platform: Platform): Parser {
  const inTurn = pLimit(1);
  let started: Promise<Runner> | undefined;

  async function start(): Promise<Runner> {
    const files = [{ path: entry, bytes: new Uint8Array() }];
    const program = { language: 'python', entry, files, sources: files } as const;
    return new Runner(await preparePython(program, blankExercise, platform), defaultLimits, 0);
  }

  function parse(path: string, source: string, wanted: ParseRequest['wanted']): Promise<Reply> {
    return inTurn(async () => {
      const runner = await (started ??= start());
      return runner.ask(
        { op: 'parse', source, wanted, isNotebook: isNotebook(path) },
        0,
        secondsToParse,
      );
    });
  }

  return {
    constructs: async (path, source) =>
      (await parse(path, source, 'constructs')).events[0]?.constructs,
    async syntax(path, source) {
      const { events, stop } = await parse(path, source, 'syntax');
      const { syntax, unparsed } = events[0] ?? {};
      if (syntax) return syntax;
      const problem = `Python cannot read this: ${unparsed?.message ?? `it ${stop?.message}`}.`;
      throw new InputError(problem, { file: path, line: unparsed?.line });
    },
    close: async () => (await started?.catch(() => undefined))?.close(),
  };
}
