// The platform of the command and the library: real interpreters, in a sandbox.
import { Script } from 'node:vm';
import { InputError } from '../model/errors.ts';
import type { Limits } from '../model/limits.ts';
import type { Launch } from '../runner/connection.ts';
import { openSandbox } from '../sandbox/open.ts';
import type {
  Confined,
  ProcessSpec,
  Sandbox,
  SandboxChoice,
  SandboxName,
} from '../sandbox/types.ts';
import { cacheKey, readCache, writeCache } from '../system/cache.ts';
import { digest } from '../system/digest.ts';
import { diskRules } from '../system/disk-rules.ts';
import { readAsset } from '../system/installation.ts';
import { remember } from '../text/memoize.ts';
import { gccToolchain } from './c/toolchain.ts';
import { Compilers } from './compiled/compilers.ts';
import type { Keep, Platform } from './family.ts';
import { jdkToolchain } from './java/toolchain.ts';
import { nodeToolchain } from './javascript/toolchain.ts';
import { pythonToolchain } from './python/toolchain.ts';
import type { FamilyId } from './registry.ts';
import type { Installed, InterpreterChoices, Start, Toolchain } from './toolchain.ts';
import { denoInterpreter, versionInDeno } from './wasm/in-deno.ts';

export const toolchains: Readonly<Record<FamilyId, Toolchain>> = {
  node: nodeToolchain,
  cpython: pythonToolchain,
  jvm: jdkToolchain,
  gcc: gccToolchain,
};

export const familyIds = Object.keys(toolchains) as FamilyId[];

export interface MachineOptions extends InterpreterChoices {
  readonly sandbox?: SandboxChoice | undefined;
  /** The code is other people's, so `auto` takes `deno` before `none`. */
  readonly untrusted?: boolean | undefined;
  /** Keeps the references' results in the cache, for a seed that will come again. */
  readonly keepsResults?: boolean | undefined;
}

/** Call `close` when it is done, to stop whatever still runs. */
export interface Machine extends Platform {
  readonly sandbox: SandboxName;
  close(): Promise<void>;
}

const parserMilliseconds = 10_000;
const everywhere = { TZ: 'UTC', LANG: 'C.UTF-8', LC_ALL: 'C.UTF-8', TERM: 'dumb', USER: 'student' };
const found = new Map<string, Promise<Installed>>();

/** Throws an InputError where there is none. */
export function findInterpreter(
  toolchain: Toolchain,
  choices: InterpreterChoices,
): Promise<Installed> {
  const choice = toolchain.option && choices[toolchain.option];
  return remember(found, `${toolchain.name} ${choice ?? ''}`, () => toolchain.find(choice));
}

/** What a result depends on, of these interpreters: each that is there, by its name. */
export async function describeInterpreters(
  options: MachineOptions,
  wanted: readonly FamilyId[] = familyIds,
): Promise<Record<string, { version: string; packages: string }>> {
  const described = wanted.map(async (family) => {
    const toolchain = toolchains[family];
    const installed =
      options.sandbox === 'deno'
        ? inDeno(family)
        : await findInterpreter(toolchain, options).catch(() => undefined);
    if (!installed) return [];
    const { version, packages } = installed;
    return [[toolchain.name, { version, packages: digest(packages) }] as const];
  });
  return Object.fromEntries((await Promise.all(described)).flat());
}

function inDeno(family: FamilyId): Pick<Installed, 'version' | 'packages'> | undefined {
  const version = versionInDeno(family);
  return version === undefined ? undefined : { version: `(${version})`, packages: '' };
}

/** An interpreter that was named must exist, also where no code turns out to need it. */
async function refuseBadChoices(choices: InterpreterChoices): Promise<void> {
  for (const toolchain of Object.values(toolchains))
    if (toolchain.option && choices[toolchain.option]) await findInterpreter(toolchain, choices);
}

/** No process that it starts can read the `secrets`. */
export async function openMachine(
  options: MachineOptions,
  secrets: readonly string[] = [],
): Promise<Machine> {
  await refuseBadChoices(options);
  const { untrusted } = options;
  const sandbox = await openSandbox(options.sandbox ?? 'auto', { secrets, untrusted });
  const named = Object.values(toolchains).find(({ option }) => option && options[option]);
  if (sandbox.name === 'deno' && named) {
    await sandbox.close();
    throw new InputError(
      `The deno sandbox has a ${named.name} of its own, and cannot run the one that --${named.option} names. ` +
        `Leave that out (where an output folder keeps it: --forget ${named.option}), or use another sandbox: see "redink doctor".`,
    );
  }
  const compilers = new Map<FamilyId, Compilers>();
  const launcher =
    (start: (limits: Limits) => Promise<Start>, limits: Limits): Launch =>
    async (onData) =>
      launch(sandbox, await start(limits), limits, onData);
  return {
    sandbox: sandbox.name,
    // Deno's working folder is in memory.
    disk: sandbox.name === 'deno' ? undefined : diskRules(),
    bounded,
    kept: options.keepsResults && sandbox.name !== 'deno' ? keeper(options) : undefined,
    close: () => sandbox.close(),
    asset: (name) => Promise.resolve(remember(assets, name, () => readAsset(name))),
    async interpreter(family, limits, frameworks = []) {
      if (sandbox.name === 'deno') return denoInterpreter(sandbox, family, limits, everywhere);
      const installed = await findInterpreter(toolchains[family], options);
      const { supervisor, compiler, mostCompilers } = installed;
      const harness = await installed.start(limits, frameworks);
      const pool =
        compiler &&
        remember(
          compilers,
          family,
          () => new Compilers((own) => launcher(compiler, own), mostCompilers),
        );
      return {
        name: `${toolchains[family].name} ${installed.version}`,
        launch: (onData) => launch(sandbox, harness, limits, onData),
        supervisor: supervisor && launcher(supervisor, limits),
        build: pool && ((request) => pool.build(request)),
      };
    },
  };
}

function keeper(choices: InterpreterChoices): Keep {
  return async <Value>(
    family: FamilyId,
    question: unknown,
    work: () => Promise<Value>,
    isFinal: (value: Value) => boolean,
  ) => {
    const { executable, version, packages } = await findInterpreter(toolchains[family], choices);
    const key = cacheKey(['result', executable, version, packages, JSON.stringify(question)]);
    const kept = readCache(key) as Value | undefined;
    if (kept !== undefined) return kept;
    const value = await work();
    if (isFinal(value)) writeCache(key, value);
    return value;
  };
}

const assets = new Map<string, string>();

function launch(
  sandbox: Sandbox,
  { harness, threads, ownMemory = 0, env, ...start }: Start,
  limits: Limits,
  onData: ProcessSpec['onData'],
): Promise<Confined> {
  return sandbox.start({
    ...start,
    preamble: harness,
    env: { ...everywhere, ...env },
    limits: {
      memoryBytes: limits.memory + ownMemory,
      processes: limits.processes + threads,
      diskBytes: limits.disk,
      // A reference's harness serves a whole class.
      cpuSeconds: Math.ceil(Math.max(3600, 10 * limits.time)),
    },
    onData,
  });
}

const workKey = Symbol.for('redink.work');
const callWork = new Script(`globalThis[Symbol.for('redink.work')]()`);

/** Parsers can take exponential time, and only a script's timeout can interrupt them. */
function bounded<Result>(work: () => Result, timeout = parserMilliseconds): Result {
  Reflect.set(globalThis, workKey, work);
  try {
    return callWork.runInThisContext({
      timeout,
      displayErrors: false,
    }) as Result;
  } catch (error) {
    if ((error as { code?: unknown } | null)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new RangeError('it takes too long to parse');
  } finally {
    Reflect.deleteProperty(globalThis, workKey);
  }
}
