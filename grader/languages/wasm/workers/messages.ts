// What the checker and a worker that runs students' code say to each other, beside the harness's
// own lines, which travel as strings.
import type { Lack } from '../../../sandbox/types.ts';

/** Pyodide's files, fetched and compiled once for all workers. */
export interface PythonRuntime {
  /** The addresses of its two scripts. */
  readonly loader: string;
  readonly emscripten: string;
  readonly wasm: WebAssembly.Module;
  readonly library: Uint8Array<ArrayBuffer>;
  /** Its list of packages, as JSON. */
  readonly lock: string;
  /** The memory of an interpreter that has just started, which spares the next ones that work. */
  readonly snapshot?: Uint8Array;
}

/** A worker's first message. */
export interface Start {
  readonly memoryBytes: number;
  readonly python?: PythonRuntime;
  /** There the stack is small, and the worker times a loop for want of processor time. */
  readonly inBrowser?: boolean;
}

export interface Ready {
  readonly kind: 'ready';
  readonly name: string;
  /** How many seconds here count as one second of processor time. */
  readonly pace: number;
  readonly snapshot?: Uint8Array;
}

export type Signal =
  | Ready
  | {
      readonly kind: 'ended';
      readonly code: number;
      readonly errorOutput: string;
      readonly lack?: Lack;
    }
  /** While paused, the worker does work that a real interpreter would be spared. */
  | { readonly kind: 'clock'; readonly paused: boolean };
