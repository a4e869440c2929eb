// Compiles a submission, and says what came of it in the terms of a `Prepared`.
import { InputError } from '../../model/errors.ts';
import type { Exercise } from '../../model/exercise.ts';
import type { SubmittedFile } from '../../model/submission.ts';
import type { BuildRequest, Built, CompilerRemark } from '../../runner/build-messages.ts';
import type { Prepared } from '../../runner/prepared.ts';
import type { WireFile, WireError } from '../../runner/protocol.ts';
import type { Interpreter, Runnable } from '../family.ts';
import { languageTable } from '../registry.ts';
import { pathsBeside, withCode } from '../sources.ts';

export interface Compiled {
  readonly built: Built;
  readonly parts: Pick<Prepared, 'load' | 'warnings' | 'printsPrompts' | 'locate'>;
  /** The files of a copy that tells of each line that it runs. */
  readonly watched: () => Promise<Built['files']>;
}

const shownWarnings = 5;

/** `files` are all that the compiler gets to see. */
export async function compile(
  { files: all, entry, language }: Runnable,
  files: readonly WireFile[],
  { provided, compiling, path }: Exercise,
  { name, build }: Interpreter,
  more: Pick<BuildRequest, 'jars' | 'tests'> = {},
): Promise<Compiled> {
  if (!build) throw new Error(`${name} has no compiler.`);
  const given = pathsBeside(entry, provided);
  const request: BuildRequest = {
    ...{
      op: 'build',
      wanted: 'program',
      language,
      entry,
      files,
      ...compiling?.[language],
      ...more,
    },
    provided: files.map((file) => file.path).filter((each) => given.has(each)),
  };
  const built = await build(request);
  if (built.refusal !== undefined) {
    const problem = `${languageTable[language].name} cannot be compiled as this exercise asks: ${built.refusal}`;
    throw new InputError(problem, { file: path });
  }
  const [first] = built.errors;
  async function warnings(): Promise<string> {
    const found = (await build?.({ ...request, wanted: 'warnings' }))?.warnings ?? [];
    const own = found.filter(({ file }) => !given.has(file));
    return [...new Set(own.flatMap((each) => quoted(each, all)))]
      .slice(0, shownWarnings)
      .join('\n');
  }
  return {
    built,
    watched: async () => (await build({ ...request, wanted: 'watched' })).files,
    parts: {
      ...(first && { load: { output: '', error: asError(first) } }),
      warnings,
      printsPrompts: true,
      locate: (frame) => withCode(frame, all),
    },
  };
}

/** Later errors are most often echoes of the first. */
function asError({ file, line, message }: CompilerRemark): WireError {
  const trace = line > 0 ? [{ file, line }] : [];
  return { type: 'error', message, text: `error: ${message}\n`, syntax: true, trace };
}

function quoted(
  { file, line, message }: CompilerRemark,
  files: readonly SubmittedFile[],
): string[] {
  const code = withCode({ file, line }, files)?.code;
  return code === undefined ? [] : [`${file}:${line}: ${message}\n    ${code}`];
}
