// The self-check page's workers, each in a Deno process of its own.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defaultLimits, megabyte, type Limits } from '../../model/limits.ts';
import { Lacking } from '../../runner/lacking.ts';
import { denoVersion } from '../../sandbox/deno/binary.ts';
import { Part, sealed, startWorker } from '../../sandbox/deno/worker.ts';
import type { Sandbox } from '../../sandbox/types.ts';
import { cacheKey, readCachedBytes, writeCachedBytes } from '../../system/cache.ts';
import { bundleFolder } from '../../system/installation.ts';
import { remember } from '../../text/memoize.ts';
import { families } from '../families.ts';
import type { Interpreter } from '../family.ts';
import type { FamilyId } from '../registry.ts';
import { pyodideFiles, pyodideVersion } from './pyodide.ts';
import { WorkerProcess, workerScripts } from './worker-process.ts';
import type { PythonRuntime } from './workers/messages.ts';

interface Runtime {
  readonly version: string;
  /** How many seconds here count as one of a limit. docs/sandbox.md has the measurements. */
  readonly pace: number;
  flags(limits: Limits): readonly string[];
  /** What its worker needs in the first message. */
  files?(start: (files: object) => Promise<WorkerProcess>): Promise<object>;
}

type PythonParts = { readonly [Key in keyof PythonRuntime]: Part | string };

/** CPython's own stack holds far deeper calls than V8's default would. */
const pythonStackKilobytes = 30_000;

const runtimes: Readonly<Partial<Record<FamilyId, Runtime>>> = {
  node: {
    version: `Deno ${denoVersion}`,
    pace: 3,
    flags: ({ memory }) => [`--max-old-space-size=${Math.floor((0.8 * memory) / megabyte)}`],
  },
  cpython: {
    version: `Pyodide ${pyodideVersion}`,
    pace: 8,
    // To optimise the interpreter takes longer than most submissions, and would be on their clock.
    flags: () => ['--liftoff-only', `--stack-size=${pythonStackKilobytes}`],
    files: async (start) => ({ python: await withSnapshot(start) }),
  },
};

const scripts = new Map<string, Uint8Array>();
const files = new Map<FamilyId, Promise<object>>();

/** Undefined for a family that cannot run here. */
export function versionInDeno(family: FamilyId): string | undefined {
  return runtimes[family]?.version;
}

export async function denoInterpreter(
  sandbox: Sandbox,
  family: FamilyId,
  limits: Limits,
  env: Readonly<Record<string, string>>,
): Promise<Interpreter> {
  const [runtime, name] = [runtimes[family], workerScripts[family]];
  if (!runtime || !name) throw new Lacking({ what: 'feature', name: families[family].name });
  const script = remember(scripts, name, () =>
    sealed(readFileSync(join(bundleFolder, 'web', name), 'utf8')),
  );

  const start = async (more: object, within: Limits): Promise<WorkerProcess> => {
    const { memory: memoryBytes } = within;
    let deliver: (message: unknown) => void = () => undefined;
    const thread = await startWorker(sandbox, {
      ...{ script, env, memoryBytes, engineFlags: runtime.flags(within) },
      first: { ...more, memoryBytes },
      onMessage: (message) => deliver(message),
    });
    const worker = new WorkerProcess((onMessage) => ((deliver = onMessage), thread));
    await worker.ready;
    return worker;
  };

  const needed = await remember(files, family, async () => {
    try {
      return (await runtime.files?.((more) => start(more, defaultLimits))) ?? {};
    } catch (error) {
      setImmediate(() => files.delete(family));
      throw error;
    }
  });
  return {
    name: runtime.version,
    launch: async (onData) => (await start(needed, limits)).connect(runtime.pace, onData),
  };
}

/** The process that makes the snapshot runs no student's code. */
async function withSnapshot(
  start: (files: object) => Promise<WorkerProcess>,
): Promise<PythonParts> {
  const read = pyodideFiles('The deno sandbox');
  const python = {
    loader: new Part('script', read('pyodide.mjs')),
    emscripten: new Part('script', read('pyodide.asm.mjs')),
    wasm: new Part('wasm', read('pyodide.asm.wasm')),
    library: new Part('bytes', read('python_stdlib.zip')),
    lock: read('pyodide-lock.json').toString(),
  };
  const key = cacheKey(['snapshot', pyodideVersion]);
  let snapshot: Uint8Array | undefined = readCachedBytes(key);
  if (!snapshot) {
    const first = await start({ python });
    await first.stop();
    ({ snapshot } = await first.ready);
    if (!snapshot) throw new Error('Pyodide gave no snapshot.');
    writeCachedBytes(key, snapshot);
  }
  return { ...python, snapshot: new Part('bytes', snapshot) };
}
