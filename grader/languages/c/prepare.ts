import type { Exercise } from '../../model/exercise.ts';
import type { SubmittedFile } from '../../model/submission.ts';
import type { Prepared } from '../../runner/prepared.ts';
import { compile } from '../compiled/compile.ts';
import { MissingCompiler } from '../missing-compiler.ts';
import type { Platform, Runnable } from '../family.ts';
import { commandOf, isEntryIn, languageOf, languageTable } from '../registry.ts';
import { pathsBeside, rawFile, textOf } from '../sources.ts';
import { forCompiler } from './habits.ts';
import { programName, type COpenRequest } from './opening.ts';
import { readRun } from './read-run.ts';
import { installAdvice } from './set-up.ts';

export async function prepareC(
  program: Runnable,
  exercise: Exercise,
  platform: Platform,
): Promise<Prepared> {
  const interpreter = await platform.interpreter('gcc', exercise.limits);
  const isCode = ({ path }: SubmittedFile): boolean => {
    const language = languageOf(path);
    return !!language && languageTable[language].family === 'gcc';
  };
  const code = [...new Set([...program.sources, ...program.files.filter(isCode)])];
  const sources = code.map((file) => forCompiler(file, platform.bounded));
  const { built, parts } = await compile(program, sources, exercise, interpreter);
  if (built.lacks)
    throw new MissingCompiler(
      `C++ needs ${built.lacks}, which was not found. ${installAdvice(built.lacks)}`,
    );

  const mentions = (pattern: RegExp): boolean => code.some((file) => pattern.test(textOf(file)));
  const { entry, language } = program;
  const { standard, flags = [] } = exercise.compiling?.[language] ?? {};
  const provided = pathsBeside(entry, exercise.provided);
  const others = code
    .filter((file) => program.sources.includes(file) || provided.has(file.path))
    .map(({ path }) => path)
    .filter((path) => path !== entry && isEntryIn(path, [language, 'c']));
  const opening: COpenRequest = {
    op: 'open',
    entry,
    program: programName,
    outputLimit: exercise.limits.output,
    files: [
      ...program.files.filter(({ path }) => path !== programName).map(rawFile),
      ...built.files.map(({ base64 }) => ({ path: programName, base64 })),
    ],
    usesChance: mentions(/\bs?rand(om|48)?\s*\(|<random>|mt19937|random_engine/),
    isConcurrent: mentions(
      /\bfork\s*\(|pthread_create|thrd_create|\bj?thread\s*[\w({>]|\basync\s*\(/,
    ),
    readsWide: mentions(/\b(f?wscanf|wcin|getwchar|f?getwc|fgetws)\b/),
  };
  return {
    load: { output: '' },
    ...parts,
    interpreter: interpreter.name,
    launch: interpreter.launch,
    supervisor: interpreter.launch,
    opening,
    readRun,
    command: commandOf(
      language,
      entry,
      ...others,
      ...(standard ? [`-std=${standard}`] : []),
      ...flags,
    ),
    isOpaque: true,
    mayReadUntold: opening.readsWide || mentions(/\b(popen|exec[lv]p?e?)\s*\(|\/dev\/stdin/),
    // Between pipes nothing is dropped from the input, as on Linux.
    noticesPipe: mentions(/\b(fflush|rewind|setbuf)\s*\(\s*stdin|\b(fork|read|write)\s*\(/),
    efforts: { start: 100 },
  };
}
