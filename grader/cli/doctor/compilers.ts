// Compiles and runs a program in each compiled language, as a submission would be.
import { preparer } from '../../checks/prepare.ts';
import {
  openMachine,
  toolchains,
  type Machine,
  type MachineOptions,
} from '../../languages/machine.ts';
import { allLanguages, fileNameIn, languageTable } from '../../languages/registry.ts';
import { messageOf } from '../../model/errors.ts';
import { blankExercise } from '../../model/exercise.ts';
import type { Language } from '../../model/results.ts';
import { Runner } from '../../runner/runner.ts';

export interface CompilerHealth {
  readonly name: string;
  readonly works: boolean;
  /** Its version, or what is wrong. */
  readonly text: string;
}

export async function examineCompilers({ sandbox }: MachineOptions): Promise<CompilerHealth[]> {
  const machine = await openMachine({ sandbox });
  try {
    const all = allLanguages.map(async (language) => {
      const { name, family } = languageTable[language];
      const source = toolchains[family].trialProgram?.(language);
      if (source === undefined) return [];
      return tryProgram(language, source, machine).then(
        (text) => ({ name, works: true, text }),
        (error: unknown) => ({ name, works: false, text: messageOf(error) }),
      );
    });
    return (await Promise.all(all)).flat();
  } finally {
    await machine.close();
  }
}

async function tryProgram(language: Language, source: string, machine: Machine): Promise<string> {
  const entry = fileNameIn(language, 'Trial');
  const files = [{ path: entry, bytes: Buffer.from(source) }];
  const prepared = await preparer(blankExercise, machine)({ files, entry, language });
  const runner = new Runner(prepared, blankExercise.limits, 1);
  const { output, error, stop } = await runner.runProgram({}).finally(() => runner.close());
  if (output === '42\n') return prepared.interpreter;
  const problem = stop?.message ?? error?.message ?? 'gives wrong output';
  throw new Error(`A trial program fails under ${prepared.interpreter}: ${problem}`);
}
