import { dirname, join } from 'node:path';
import { familyOf } from '../../../languages/families.ts';
import type { Parser } from '../../../languages/family.ts';
import { reachableSources } from '../../../languages/imports.ts';
import type { MachineOptions } from '../../../languages/machine.ts';
import { openMachine } from '../../../languages/machine.ts';
import { outlineOf, type Outline } from '../../../languages/mutation/outline.ts';
import { linked } from '../../../languages/mutation/parts.ts';
import { textOf } from '../../../languages/sources.ts';
import { InputError } from '../../../model/errors.ts';
import type { AuthorsProgram, SubmittedFile } from '../../../model/submission.ts';

export interface Module extends Outline {
  /** From the reference's folder. */
  readonly path: string;
  readonly source: string;
}

/** The entry file and what it imports, without the files that every student is given. */
export async function modulesOf(
  reference: AuthorsProgram,
  provided: readonly SubmittedFile[],
  options: MachineOptions = {},
): Promise<Module[]> {
  const files = reference.files.filter(
    ({ path }) =>
      path === reference.entry ||
      !provided.some((file) => [file.path, `provided/${file.path}`].includes(path)),
  );
  const machine = await openMachine(options);
  const parser = familyOf(reference.language).parser(machine);
  try {
    const modules: Module[] = [];
    for (const file of reachableSources({ ...reference, files }))
      modules.push(...(await moduleOf(file, reference, parser)));
    return modules;
  } finally {
    await parser.close();
    await machine.close();
  }
}

/** None for a language whose sources are not edited. */
async function moduleOf(
  file: SubmittedFile,
  reference: AuthorsProgram,
  parser: Parser,
): Promise<Module[]> {
  const { path } = file;
  const source = textOf(file);
  try {
    const syntax = await parser.syntax?.(path, source);
    const phrases = await familyOf(reference.language).editor?.phrases();
    return syntax && phrases
      ? [{ path, source, ...outlineOf(linked(syntax, source), phrases) }]
      : [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const location = { ...error.location, file: join(dirname(reference.path), path) };
    throw new InputError(error.problem, location);
  }
}

/** The same program, with new text in some of its files. */
export function withSources(
  program: AuthorsProgram,
  sources: ReadonlyMap<string, string>,
): AuthorsProgram {
  const files = program.files.map((file) => {
    const source = sources.get(file.path);
    return source === undefined ? file : { ...file, bytes: new TextEncoder().encode(source) };
  });
  return { ...program, files };
}
