// What a family of languages needs of the machine that grades.
import type { Limits } from '../model/limits.ts';
import type { Language } from '../model/results.ts';
import type { TrialRun } from '../sandbox/trial.ts';
import type { ProcessSpec } from '../sandbox/types.ts';

export interface InterpreterChoices {
  /** The Python interpreter, or a virtual environment. */
  readonly python?: string | undefined;
}

export interface Toolchain {
  /** The interpreter's name. */
  readonly name: string;
  /** The option that names another interpreter than the usual one. */
  readonly option?: keyof InterpreterChoices;
  /** For a compiled language: a program in it that prints 42. */
  trialProgram?(language: Language): string;
  /** Throws an InputError where there is none. */
  find(choice: string | undefined): Promise<Installed>;
}

export interface Installed {
  readonly version: string;
  readonly executable: string;
  /** Changes when a package is installed or removed. */
  readonly packages: string;
  /** Prints 42, where the interpreter works. A compiler has a `trialProgram` instead. */
  readonly trial?: TrialRun;
  /** The harness that runs steps, and the tests of these frameworks. */
  start(limits: Limits, frameworks: readonly string[]): Promise<Start>;
  /** The process that starts each run of a whole program. Without one, the harness runs those too. */
  readonly supervisor?: (limits: Limits) => Promise<Start>;
  /** The process that answers a `BuildRequest`. It serves one submission after another. */
  readonly compiler?: (limits: Limits) => Promise<Start>;
  /** How many of those may run at once, where each is slow to warm up. */
  readonly mostCompilers?: number;
}

export interface Start extends Pick<
  ProcessSpec,
  'command' | 'args' | 'templateArgs' | 'env' | 'readable' | 'channel'
> {
  /** The interpreter's own threads, which count against the limit on processes. */
  readonly threads: number;
  /** The bytes that it needs before any code runs, where that is much. They add to the limit. */
  readonly ownMemory?: number;
  /** What the process reads first. */
  readonly harness: Uint8Array;
}
