import type { Confined, Ending, Usage } from '../../sandbox/types.ts';
import type { FamilyId } from '../registry.ts';
import { readSignal } from './signals.ts';
import type { Ready } from './workers/messages.ts';

/** The script that runs each family's harness. A family without one cannot run here. */
export const workerScripts: Readonly<Record<FamilyId, string | undefined>> = {
  cpython: 'python-worker.js',
  node: 'javascript-worker.js',
  jvm: undefined,
  gcc: undefined,
};

/** A worker that has had its first message: in a browser, or in a Deno process. */
export type Thread = Omit<Confined, 'usage'> & { usage(): Usage };

const encoder = new TextEncoder();
/** The student's code can stop the clock too, so not for ever. */
const longestPause = 20;

/** A web worker that stands where the other sandboxes have an interpreter's process. */
export class WorkerProcess implements Confined {
  readonly ready: Promise<Ready>;
  readonly ended: Promise<Ending>;
  private readonly thread: Thread;
  private onReady: (ready: Ready) => void = () => undefined;
  private onData: (chunk: Uint8Array) => void = () => undefined;
  private ending: Ending | undefined;
  private pace = 1;
  private seconds = 0;
  private sampled = 0;
  private isPaused = false;
  private paused = 0;

  constructor(start: (onMessage: (message: unknown) => void) => Thread) {
    this.thread = start((message) => this.receive(message));
    this.ended = this.thread.ended.then((ending) => this.ending ?? ending);
    this.ready = new Promise((resolve, reject) => {
      this.onReady = resolve;
      void this.ended.then(({ errorOutput }) => reject(new Error(errorOutput)));
    });
    // A spare may be stopped before anything waits for it.
    this.ready.catch(() => undefined);
  }

  /** Hands a worker that is ready to a runner, with the greeting that a harness begins with. */
  connect(pace: number, onData: (chunk: Uint8Array) => void): this {
    this.pace = pace;
    this.onData = onData;
    this.usage();
    this.seconds = 0;
    onData(encoder.encode('{"done":true}\n'));
    return this;
  }

  send(data: string | Uint8Array): void {
    this.thread.send(data);
  }

  /** `pace` seconds of the thread's count as one. */
  usage(): Usage {
    const usage = this.thread.usage();
    const passed = usage.cpuSeconds - this.sampled;
    this.sampled = usage.cpuSeconds;
    if (this.isPaused && this.paused < longestPause) this.paused += passed;
    else this.seconds += passed / this.pace;
    return { ...usage, cpuSeconds: this.seconds };
  }

  stop(): Promise<void> {
    return this.thread.stop();
  }

  private receive(message: unknown): void {
    if (this.ending) return;
    if (typeof message === 'string') return this.onData(encoder.encode(message));
    const signal = readSignal(message);
    if (signal.kind === 'ready') return this.onReady(signal);
    if (signal.kind === 'clock') {
      this.usage();
      this.isPaused = signal.paused;
      return;
    }
    const { code, errorOutput, lack } = signal;
    this.ending = { code, signal: null, errorOutput, lack };
    void this.stop();
  }
}
