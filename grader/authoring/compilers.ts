// An author needs no compiler to pack or prove the other languages of an exercise.
import { MissingCompiler } from '../languages/missing-compiler.ts';
import { familiesOf, familyOf } from '../languages/families.ts';
import type { Family } from '../languages/family.ts';
import { findInterpreter, toolchains, type MachineOptions } from '../languages/machine.ts';
import { isCompiledFamily } from '../languages/registry.ts';
import type { Exercise } from '../model/exercise.ts';
import type { Language } from '../model/results.ts';

export interface Compilable {
  /** Without the languages that cannot be compiled here, and their references. */
  readonly exercise: Exercise;
  /** A sentence for each family that was left out. */
  readonly reasons: readonly string[];
}

/** Throws where no reference would be left. */
export async function compilableHere(
  whole: Exercise,
  options: MachineOptions,
): Promise<Compilable> {
  const lacking = new Map<Family, MissingCompiler>();
  for (const family of familiesOf(whole)) {
    const lack = await lackOf(family, options);
    if (lack) lacking.set(family, lack);
  }
  const [first] = lacking.values();
  if (!first) return { exercise: whole, reasons: [] };
  const runs = (language: Language): boolean => !lacking.has(familyOf(language));
  const references = whole.references.filter(({ language }) => runs(language));
  if (references.length === 0 && whole.references.length > 0) throw first;
  return {
    exercise: { ...whole, references, languages: whole.languages?.filter(runs) },
    reasons: [...lacking].map(
      ([{ name }, { message }]) => `Nothing was tried in ${name}. ${message}`,
    ),
  };
}

async function lackOf(
  { id }: Family,
  options: MachineOptions,
): Promise<MissingCompiler | undefined> {
  if (!isCompiledFamily(id)) return undefined;
  if (options.sandbox === 'deno') return new MissingCompiler('The deno sandbox has no compiler.');
  try {
    await findInterpreter(toolchains[id], options);
    return undefined;
  } catch (error) {
    if (error instanceof MissingCompiler) return error;
    throw error;
  }
}
