export const sandboxChoices = ['auto', 'bubblewrap', 'user', 'deno', 'none'] as const;
export type SandboxChoice = (typeof sandboxChoices)[number];
export type SandboxName = Exclude<SandboxChoice, 'auto'>;
export const sandboxesBestFirst: readonly SandboxName[] = ['bubblewrap', 'user', 'deno', 'none'];

export interface SandboxOptions {
  /** Files and folders that no process may read: the exercise, references, submissions. */
  readonly secrets: readonly string[];
  /** The code is other people's, so `auto` would rather have Deno's slow start than no isolation. */
  readonly untrusted?: boolean | undefined;
}

export interface Sandbox {
  readonly name: SandboxName;
  /** Sentences on where it promises less on this machine than it usually does. */
  readonly caveats?: readonly string[];
  /** Starts a process in an empty, private, writable working folder. */
  start(spec: ProcessSpec): Promise<Confined>;
  /** Stops every process that is left. */
  close(): Promise<void>;
}

export interface ProcessSpec {
  /** An absolute path. */
  readonly command: string;
  readonly args: readonly string[];
  /** The whole environment, but for HOME, TMPDIR and PATH, which the sandbox sets. */
  readonly env: Readonly<Record<string, string>>;
  /** The interpreter's own files and folders, beyond the system's. */
  readonly readable: readonly string[];
  /** Whether the channel is standard input and output, or descriptor 3 in both directions. */
  readonly channel: 'stdio' | 'fd3';
  /** What it reads first on the channel. */
  readonly preamble?: Uint8Array;
  /**
   * With these in place of `args`, it is a template: see bubblewrap/template.ts. A mode may start
   * that once, and give a copy of it, which has read the preamble, for each process. Only
   * for the channel `stdio`.
   */
  readonly templateArgs?: readonly string[];
  readonly limits: ProcessLimits;
  readonly onData: (chunk: Uint8Array) => void;
}

export interface ProcessLimits {
  readonly memoryBytes: number;
  /** Threads count too. */
  readonly processes: number;
  readonly diskBytes: number;
  /** A last resort for a process that nobody watches any more. */
  readonly cpuSeconds: number;
}

export interface Confined {
  /** Writes to the channel. Does nothing once the process is gone. */
  send(data: string | Uint8Array): void;
  /** Cheap enough to ask every 25 ms. Undefined where the sandbox cannot tell. */
  usage(): Usage | undefined;
  /** Settles, and never rejects, after the last `onData` and once nothing is left running. */
  readonly ended: Promise<Ending>;
  /** Kills the process and all that it started, and removes its folder. */
  stop(): Promise<void>;
}

/** Summed over the process and its descendants. */
export interface Usage {
  readonly cpuSeconds: number;
  readonly memoryBytes: number;
  /** False where every thread sleeps, rather than runs or waits for a core or the disk. */
  readonly busy: boolean;
  /** A limit that the processes have reached together, where the sandbox can see that. */
  readonly exceeded?: 'memory' | 'process-limit' | 'disk-limit';
}

export interface Ending {
  readonly code: number | null;
  readonly signal: string | null;
  /** The first and last few kilobytes of standard error. */
  readonly errorOutput: string;
  /** The sandbox itself broke down, so this says nothing of the code in it. */
  readonly isOurs?: boolean;
  /** Set where a worker gave up, because the code needs something that is not there. */
  readonly lack?: Lack | undefined;
}

export const lackKinds = [
  ...['package', 'module', 'member', 'use', 'event'],
  ...['processes', 'recursion', 'sizes', 'part', 'errno', 'system', 'feature'],
] as const;

/** `page.lack` words each kind. `name` is code, such as `fs.watch`. */
export interface Lack {
  readonly what: (typeof lackKinds)[number];
  readonly name: string;
}
