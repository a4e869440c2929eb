// The zip that is uploaded to Gradescope. It holds the whole exercise: students never see it.
import { unzipSync, zipSync, type Zippable } from 'fflate';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { defaultSeed } from '../../checks/examiner.ts';
import { familiesOf, familyOfFile } from '../../languages/families.ts';
import { setUps } from '../../languages/set-up.ts';
import { problemsOf } from '../../model/assignment.ts';
import { InputError } from '../../model/errors.ts';
import { runsAllSkipped, type Exercise } from '../../model/exercise.ts';
import { defaultLimits, megabyte, withMemory } from '../../model/limits.ts';
import { pickLocales } from '../../model/locales.ts';
import { runtimeFolder } from '../../model/pack-name.ts';
import { writeWhole } from '../../system/files.ts';
import { shellWord } from '../../text/shell.ts';
import { writing } from '../writing.ts';
import { runScript, setupScript } from './gradescope-scripts.ts';
import { requirements } from './requirements.ts';
import { runtimeFiles } from './runtime.ts';
import type { PackOptions } from './try-references.ts';
import { tryReferences } from './try-references.ts';

const unix = 3;
const regularFile = 0o100000;

/** In megabytes: Gradescope's default container, and what redink and the references take of it. */
const containerMemory = 768;
const ownMemory = 256;

/** `out` is the zip, or a folder to put it in. */
export async function writeGradescopeZip(
  exercise: Exercise,
  out: string,
  options: PackOptions = {},
): Promise<{ file: string; seed: number }> {
  const { warn = () => undefined } = options;
  pickLocales(exercise, options.locale);
  const isFolder = existsSync(out) ? statSync(out).isDirectory() : !/\.zip$/i.test(out);
  const file = isFolder ? join(out, 'autograder.zip') : out;
  if (existsSync(file) && !isAutograder(file))
    throw new InputError('this exists, and is not an autograder that redink wrote.', { file });
  const root = commonFolder([exercise.path, ...exercise.sources]);
  const inZip = (path: string): string => `exercise/${relative(root, path).replaceAll(sep, '/')}`;
  const sources = new Map(exercise.sources.map((path) => [inZip(path), readFileSync(path)]));
  const seed = options.seed ?? seedFrom([...sources.values()]);
  if (seed === defaultSeed)
    warn(`${seed} is also the seed of a hand-out, unless you gave another.`);
  const memory = Math.max(...problemsOf(exercise).map((each) => memoryFor(each, warn)));
  await tryReferences(withMemory(exercise, memory), { ...options, seed });

  const { starters, provided, requires } = exercise;
  const used = new Set([
    ...familiesOf(exercise),
    ...exercise.sources.flatMap((path) => familyOfFile(path) ?? []),
  ]);
  const autograder = {
    // The first file that was read is exercise.yaml, or the bare file.
    exercise: inZip(exercise.sources[0] ?? exercise.path),
    flags:
      (runsAllSkipped(exercise) ? '--run-skipped ' : '') +
      (options.locale === undefined ? '' : `--locale ${shellWord(options.locale)} `),
    seed,
    memory,
    setUps: [...used].flatMap(({ id }) => setUps[id] ?? []),
  };
  const scripts = new Map([
    ['setup.sh', setupScript(autograder)],
    ['run_autograder', runScript(autograder)],
  ]);
  const packages = requirements(requires, [...starters, ...provided], warn);
  const entries: Zippable = {};
  for (const [path, content] of [...scripts, ...packages, ...sources, ...runtimeFiles()]) {
    const mode = regularFile | (scripts.has(path) ? 0o755 : 0o644);
    entries[path] = [Buffer.from(content), { os: unix, attrs: mode * 2 ** 16 }];
  }
  writing(file, () => writeWhole(file, zipSync(entries)));
  return { file, seed };
}

/** Past its container's memory Gradescope ends the whole run, so our limit must be met first. */
function memoryFor({ checks, limits }: Exercise, warn: (text: string) => void): number {
  // Hidden checks run in a second process, while the first still holds its memory.
  const processes = checks.some(({ hidden }) => hidden) ? 2 : 1;
  const room = (containerMemory - ownMemory) / processes;
  if (limits.memory === defaultLimits.memory) return room;
  const asked = Math.ceil(limits.memory / megabyte);
  if (asked > room) {
    warn(
      `The memory limit of ${asked} MB does not fit Gradescope's default of ${containerMemory} MB. Give the autograder at least ${ownMemory + processes * asked} MB there, or lower the limit to ${room} MB.`,
    );
  }
  return asked;
}

/** The same for the same exercise, and unknown to anyone who lacks its secret files. */
function seedFrom(sources: readonly Uint8Array[]): number {
  const hash = sources.reduce((fed, bytes) => fed.update(bytes), createHash('sha256'));
  return defaultSeed + 1 + (hash.digest().readUInt32BE() >>> 1);
}

/** It lies above the exercise's folder, whose name is the name of the exercise. */
function commonFolder(paths: readonly string[]): string {
  let folder = dirname(paths[0] ?? '');
  const isOutside = (path: string): boolean => relative(folder, path).split(sep)[0] === '..';
  while (paths.some(isOutside)) folder = dirname(folder);
  return folder;
}

export function isAutograder(file: string): boolean {
  const mark = `${runtimeFolder}/start.cjs`;
  const names: string[] = [];
  try {
    unzipSync(readFileSync(file), { filter: ({ name }) => names.push(name) < 0 });
  } catch {
    // It is no zip, so it is not ours.
  }
  return names.includes(mark) && names.includes('run_autograder');
}
