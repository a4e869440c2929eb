// Has the real framework list a file's tests, in a sandbox, and never with a student's code.
import { dirname, join } from 'node:path';
import { familyOf } from '../../languages/families.ts';
import { reachableSources } from '../../languages/imports.ts';
import { describeInterpreters, openMachine, type MachineOptions } from '../../languages/machine.ts';
import { fileNameIn } from '../../languages/registry.ts';
import { InputError } from '../../model/errors.ts';
import type { Exercise } from '../../model/exercise.ts';
import type { Program } from '../../model/submission.ts';
import type { TestFile } from '../../model/tests.ts';
import { Runner } from '../../runner/runner.ts';
import { testsRequest, type Listed, type TestsRequest } from '../../runner/test-messages.ts';
import { cacheKey, readCache, writeCache } from '../../system/cache.ts';
import type { Gathered } from './gather.ts';

/** Without a reference, the modules that students write are made up. */
export async function listTests(
  { file, absent }: Gathered,
  exercise: Exercise,
  options: MachineOptions,
): Promise<Listed[]> {
  const family = familyOf(file.language);
  const reference = exercise.references.find(({ language }) => familyOf(language) === family);
  const entry = fileNameIn(file.language, 'submission');
  const solution = reference ?? {
    ...{ entry, language: file.language },
    files: [{ path: entry, bytes: new Uint8Array() }],
  };
  const laid = [...file.files, ...exercise.provided, ...solution.files, ...file.spare];
  const files = laid.filter(({ path }, at) => laid.findIndex((each) => each.path === path) === at);
  const modules = absent.map(({ specifier }) => specifier);
  const names = [...file.subjects, ...absent.flatMap((each) => each.names)];
  const request = { ...testsRequest(file, 0), ...(!reference && { standIn: { modules, names } }) };

  const interpreters = await describeInterpreters(options, [family.id]);
  const key = cacheKey([
    JSON.stringify([request, interpreters, exercise.requires]),
    ...files.flatMap(({ path, bytes }) => [path, bytes]),
  ]);
  const kept = readCache(key) as Listed[] | undefined;
  const listed = kept ?? (await ask(request, file, { ...solution, files }, exercise, options));
  if (!kept) writeCache(key, listed);
  return listed;
}

async function ask(
  request: TestsRequest,
  file: TestFile,
  program: Program,
  exercise: Exercise,
  options: MachineOptions,
): Promise<Listed[]> {
  const { limits } = exercise;
  const machine = await openMachine(options);
  try {
    const prepared = await familyOf(file.language).prepare(
      { ...program, sources: reachableSources(program) },
      { ...exercise, testFiles: [file] },
      machine,
    );
    const runner = new Runner(prepared, limits, 0);
    const { events, stop } = await runner
      .ask(request, 1, Math.max(20, 4 * limits.step))
      .finally(() => runner.close());
    const { listed, unloadable, unsupported } = events.at(-1) ?? {};
    if (listed) return listed;
    const found =
      unsupported?.frame ?? unloadable?.trace.findLast((each) => request.files.includes(each.file));
    const frame = found && (prepared.locate(found) ?? found);
    const place = frame ? join(dirname(file.path), ...upFrom(file.entry), frame.file) : file.path;
    if (unsupported)
      throw new InputError(`redink cannot run tests that use ${unsupported.name}.`, {
        file: place,
        line: frame?.line,
      });
    const cause = events[0]?.loaded?.error ?? unloadable;
    const problem = stop?.message ?? `raised ${cause?.text.trim()}`;
    const advice =
      request.standIn &&
      !cause?.syntax &&
      !(cause && familyOf(file.language).tests?.lackedModule(cause))
        ? '\nIf the file needs a solution in order to load, make it a check of an exercise that has a reference.'
        : '';
    throw new InputError(`the tests could not be listed: loading them ${problem}${advice}`, {
      file: place,
      line: frame?.line,
    });
  } finally {
    await machine.close();
  }
}

function upFrom(entry: string): string[] {
  return entry
    .split('/')
    .slice(1)
    .map(() => '..');
}
