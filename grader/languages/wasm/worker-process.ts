import { tickMilliseconds } from '../../runner/stopwatch.ts';
import type { Confined, Ending, Usage } from '../../sandbox/types.ts';
import type { Lack, Ready, Signal, Start } from './workers/messages.ts';

const encoder = new TextEncoder();
/** A longer gap between two samples means that the device slept, or that the checker was busy. */
const longestGap = 4 * tickMilliseconds;

/** A web worker that stands where the command has a sandboxed process. */
export class WorkerProcess implements Confined {
  readonly ready: Promise<Ready>;
  readonly ended: Promise<Ending>;
  private readonly worker: Worker;
  private finish: (ending: Ending) => void = () => undefined;
  private onData: (chunk: Uint8Array) => void = () => undefined;
  private pace = 1;
  private seconds = 0;
  private sampledAt = 0;
  private paused = false;

  /** `script` is a blob's address, so that the worker is bound by the page's security policy. */
  constructor(script: string, start: Start, onLack: (lack: Lack) => void) {
    const worker = (this.worker = new Worker(script, { type: 'module' }));
    this.ended = new Promise((resolve) => (this.finish = resolve));
    this.ready = new Promise((resolve, reject) => {
      void this.ended.then(({ errorOutput }) => reject(new Error(errorOutput)));
      worker.onmessage = ({ data }: MessageEvent<string | Signal>) => {
        if (typeof data === 'string') return this.onData(encoder.encode(data));
        if (data.kind === 'ended') this.end(data.ending);
        else if (data.kind === 'lacks') onLack(data.lack);
        else if (data.kind === 'clock') this.paused = data.paused;
        else resolve(data);
      };
    });
    // A spare may be stopped before anything waits for it.
    this.ready.catch(() => undefined);
    worker.onerror = (event) => {
      event.preventDefault();
      this.end({ code: 1, signal: null, errorOutput: event.message || 'the worker did not start' });
    };
    worker.postMessage(start);
  }

  /** Hands a worker that is ready to a runner, with the greeting that a harness begins with. */
  connect(pace: number, onData: (chunk: Uint8Array) => void): void {
    this.pace = pace;
    this.onData = onData;
    this.sampledAt = performance.now();
    onData(encoder.encode('{"done":true}\n'));
  }

  send(data: string | Uint8Array): void {
    this.worker.postMessage(typeof data === 'string' ? data : new TextDecoder().decode(data));
  }

  /** A browser tells no processor time, so this is the time that has passed, at the device's pace. */
  usage(): Usage {
    const now = performance.now();
    const passed = Math.min(now - this.sampledAt, longestGap) / 1000;
    this.sampledAt = now;
    if (!this.paused) this.seconds += passed / this.pace;
    return { cpuSeconds: this.seconds, memoryBytes: 0, busy: true };
  }

  stop(): Promise<void> {
    this.end({ code: null, signal: 'SIGKILL', errorOutput: '' });
    return Promise.resolve();
  }

  private end(ending: Ending): void {
    this.worker.onmessage = null;
    this.worker.terminate();
    this.finish(ending);
  }
}
