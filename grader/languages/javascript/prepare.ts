import type { CompiledModule, Exercise } from '../../model/exercise.ts';
import type { SubmittedFile } from '../../model/submission.ts';
import type { Prepared } from '../../runner/prepared.ts';
import type { WireFile } from '../../runner/protocol.ts';
import { folderOf } from '../../text/paths.ts';
import type { Platform, Runnable } from '../family.ts';
import { languageOf } from '../registry.ts';
import { scriptFile, textOf, wireFile, withCode } from '../sources.ts';
import { compileModules } from './compile.ts';
import type { JavaScriptOpenRequest, Watching } from './compiled.ts';
import { withoutDemo } from './demo.ts';
import { compileTests, expectedCopies, sourcesUnderTest } from './tests/compile-tests.ts';

/** With these, a program could see that its loops have counters. */
const ownSource = /__filename|import\.meta|argv\[1\]|\.stack\b|readFile[^\n]*\.[cm]?js\b/;
/** All steps of a load share one count of rounds, and a round is far quicker than a line of Python. */
const roundsPerLine = 10;

export async function prepareJavaScript(
  program: Runnable,
  exercise: Exercise,
  platform: Platform,
): Promise<Prepared> {
  const { entry } = program;
  const { testFiles } = exercise;
  const sources = sourcesUnderTest(program, testFiles);
  const files = [...program.files, ...expectedCopies(program, testFiles)];
  const { name, launch, supervisor } = await platform.interpreter('node', exercise.limits);

  const runsPrograms = exercise.checks.some(({ kind }) => kind === 'program');
  const readsItself = sources.some((file) => ownSource.test(textOf(file)));

  const aliased = (modules: readonly CompiledModule[]): CompiledModule[] =>
    modules.map((each) => (each.path === entry ? { ...each, alias: exercise.module } : each));

  async function compiled(cutsDemo: boolean): Promise<Prepared> {
    const { probed, probedSource, originalLines, waits, watched } = await compileModules(
      sources,
      platform.bounded,
      (parsed, path) => (cutsDemo && path === entry ? withoutDemo(parsed) : parsed),
    );
    const tests =
      testFiles.length > 0
        ? await compileTests(testFiles, folderOf(entry), waits, platform)
        : undefined;
    const laid = (file: SubmittedFile): WireFile => {
      const text = runsPrograms && !readsItself ? probedSource(file.path) : undefined;
      return { ...scriptFile(file), ...(text && { probed: wireFile(file, () => text).base64 }) };
    };
    const opening: JavaScriptOpenRequest = {
      op: 'open',
      files: files.map(laid),
      entry,
      outputLimit: exercise.limits.output,
      modules: aliased([...probed(), ...(tests?.modules ?? [])]),
      tests: tests && { kits: tests.kits, facts: tests.facts, watched: watched() },
      isCompiled: program.sources.some(({ path }) => languageOf(path) === 'typescript'),
      operators: exercise.javascript.operators,
    };
    return {
      interpreter: name,
      launch,
      opening,
      supervisor,
      watching: (): Watching => ({ watched: aliased(watched()) }),
      mayReadUntold: [...sources, ...testFiles.flatMap((each) => each.files)].some((file) =>
        textOf(file).includes('child_process'),
      ),
      noticesPipe: sources.some((file) => /stdin|readSync/i.test(textOf(file))),
      efforts: { steps: opening.isCompiled ? 4 : 2, program: 40, tests: 10, start: 100 },
      async replacement(changed, mostLines) {
        const { counted } = await compileModules(changed, platform.bounded);
        const modules = aliased(counted(roundsPerLine * mostLines));
        if (modules.some((each) => 'problem' in each)) return undefined;
        const files = changed.map((file) => wireFile(file));
        // Node itself would load the files, whose loops are not counted.
        return { files, mostLines, modules, isCompiled: true };
      },
      locate({ column = 0, ...frame }) {
        const original = originalLines.get(frame.file) ?? tests?.originalLines.get(frame.file);
        const line = original?.(frame.line, column) ?? frame.line;
        return withCode({ ...frame, line }, files);
      },
    };
  }

  const whole = await compiled(false);
  return {
    ...whole,
    async withoutDemo() {
      const cut = await compiled(true);
      return JSON.stringify(cut.opening) === JSON.stringify(whole.opening) ? undefined : cut;
    },
  };
}
