import { isCompared, writtenSteps } from '../../model/check.ts';
import type { Exercise } from '../../model/exercise.ts';
import type { Prepared } from '../../runner/prepared.ts';
import { commandFor, type Command, type OpenRequest } from '../../runner/protocol.ts';
import { stemOf } from '../../text/paths.ts';
import { namesIn } from '../../transcript/names.ts';
import { standardModules } from '../../transcript/python-vocabulary.ts';
import type { Platform, Runnable, Speller } from '../family.ts';
import { notPortable } from '../not-portable.ts';
import { isNotebook, languageOf } from '../registry.ts';
import { entryText, scriptFile, textOf, wireFile, withCode } from '../sources.ts';
import { pythonImports, pythonModuleOf } from './imports.ts';

export const pythonSpeller: Speller = {
  prompt: '>>> ',
  shown: (steps) => steps.map(({ source }) => source),
  commands: (steps) =>
    steps.map((step): Command => {
      if (step.dialect !== 'python') throw notPortable(step, 'it is JavaScript', ['Python']);
      return commandFor(step.source, step);
    }),
};

interface PythonOpenRequest extends OpenRequest {
  /** The name under which the entry file is loaded, and another that imports may use. */
  readonly module: string;
  readonly alias: string | undefined;
  /** Whether the program's folder comes before the library in the search path. */
  readonly ownFirst: boolean;
  readonly stepsAsMain: boolean;
  /** Whether observations get `printAt`, for which a step's `print` is not the real one. */
  readonly marksPrints: boolean;
  readonly prelude: readonly string[];
  readonly beforeCell: string;
  readonly requires: readonly string[];
  /** The test frameworks, which are imported off the student's time. */
  readonly frameworks: readonly string[];
  /** Standard modules that are imported once, before the runs of a program are forked. */
  readonly preload: readonly string[];
  /** The student's modules that the code may import. They are compiled once for all runs. */
  readonly helpers: readonly string[];
  /** Whether the entry file may measure its sleep with `datetime`. */
  readonly sleepsByDate: boolean;
  /** Whether it may have a relative import. */
  readonly isInPackage: boolean;
  /** Whether a whole program is looked in on, for a loop that never ends. */
  readonly mayLoop: boolean;
}

/** These are slow to import, and importing them does nothing that a program could notice. */
const worthPreloading = (
  'argparse collections copy csv dataclasses datetime decimal enum fractions functools itertools ' +
  'collections.abc json math pathlib random re statistics string textwrap typing'
).split(' ');
const processWords = /subprocess|multiprocessing|ProcessPool|\b(system|popen|fork|spawn\w+)\(/;
/** These go around the buffers of `sys.stdin` and `sys.stdout`, so a pipe differs from a terminal. */
const rawWords = /os\.(write|read)|_exit|__stdout__|fdopen|\.buffer|\/dev\/stdout|ctypes/;

export async function preparePython(
  program: Runnable,
  exercise: Exercise,
  platform: Platform,
): Promise<Prepared> {
  const frameworks = exercise.testFiles.map(({ framework }) => framework);
  const { name, launch, supervisor, slowToRestart } = await platform.interpreter(
    'cpython',
    exercise.limits,
    frameworks,
  );
  const { files, entry } = program;
  const stem = stemOf(entry);
  const source = entryText(program);
  const code = files.flatMap((file) => (languageOf(file.path) ? textOf(file) : [])).join('\n');
  const mayHideAny = files.some(({ path }) =>
    path.split('/').some((part) => standardModules.has(part.replace(/\.py$/, ''))),
  );
  // A file named random.py must not hide the real module, unless the examples ask for that name.
  const hidesStandard = standardModules.has(stem) && !importsFrom(exercise, stem);
  // Nor must pandas.ipynb hide pandas, or a file of its name beside it.
  const importable =
    !isNotebook(entry) &&
    /^[\p{L}_][\p{L}\p{N}_]*$/u.test(stem) &&
    !hidesStandard &&
    stem !== '__main__';
  // A bare transcript's module is only a guess, which an installed one of that name overrules.
  const yields = exercise.style === 'text' || importsOwn(program, exercise.module);
  const named = yields ? undefined : exercise.module;
  const opening: PythonOpenRequest = {
    op: 'open',
    files: files.map((file) => scriptFile(file, declaringUtf8)),
    entry,
    outputLimit: exercise.limits.output,
    addsReturns: true,
    module: named ?? (importable ? stem : 'submission'),
    alias: named ? stem : exercise.module,
    ownFirst: !hidesStandard,
    stepsAsMain: exercise.style !== 'docstrings',
    marksPrints: exercise.checks.some((check) => isCompared(check) && check.printing === false),
    prelude: exercise.prelude,
    beforeCell: exercise.beforeCell ?? '',
    requires: exercise.requires,
    frameworks,
    preload: mayHideAny ? [] : worthPreloading.filter((module) => code.includes(module)),
    helpers: files
      .map(({ path }) => path)
      .filter((path) => path !== entry && path.endsWith('.py') && code.includes(stemOf(path))),
    sleepsByDate: source.includes('sleep') && source.includes('datetime'),
    isInPackage: source.includes('from .'),
    // The timer would outlast an exec, and kill what comes after it.
    mayLoop: /while|append/.test(code) && !/\bexec[lv]|\bsignal\b/.test(code),
  };
  const usesPytest = frameworks.includes('pytest');
  return {
    interpreter: name,
    launch,
    supervisor,
    slowToRestart: slowToRestart ?? false,
    requiresModules: exercise.requires.length > 0,
    mayReadUntold: processWords.test(code),
    noticesPipe: processWords.test(code) || rawWords.test(code),
    opening,
    efforts: {
      steps: 1,
      program: 10,
      tests: usesPytest ? 60 : 5,
      start: slowToRestart ? 1000 : 100,
    },
    replacement: (sources, mostLines) =>
      Promise.resolve({ files: sources.map((file) => wireFile(file, declaringUtf8)), mostLines }),
    locate: (frame) => withCode(frame, files),
    async withoutDemo() {
      const { withoutDemo, withoutDemoCells } = await import('./demo.ts');
      const cut = platform.bounded(() =>
        (isNotebook(entry) ? withoutDemoCells : withoutDemo)(source),
      );
      if (cut === source) return undefined;
      const bytes = new TextEncoder().encode(cut);
      const shorter = files.map((file) => (file.path === entry ? { path: entry, bytes } : file));
      return preparePython({ ...program, files: shorter }, exercise, platform);
    },
  };
}

/** Whether the program imports a module or package of its own that has this name. */
function importsOwn({ sources, entry }: Runnable, name: string | undefined): boolean {
  const others = sources.filter(({ path }) => path !== entry);
  return (
    others.length > 0 &&
    sources
      .flatMap((file) => pythonImports(file).modules)
      .filter((module) => module.split('/')[0] === name)
      .some((module) =>
        others.some(({ path }) => `/${pythonModuleOf(path)}`.endsWith(`/${module}`)),
      )
  );
}

function importsFrom({ checks }: Exercise, module: string): boolean {
  return checks
    .flatMap(writtenSteps)
    .some((step) => step.source.includes(module) && namesIn(step).imports.includes(module));
}

export function declaringUtf8(source: string): string {
  return source.replace(/^((?:[ \t]*(?:#.*)?\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/, '$1utf-8');
}
