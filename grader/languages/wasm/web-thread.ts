import { tickMilliseconds } from '../../runner/stopwatch.ts';
import type { Ending } from '../../sandbox/types.ts';
import type { Thread } from './worker-process.ts';
import type { Start } from './workers/messages.ts';

/** A longer gap between two samples means that the device slept, or that the checker was busy. */
const longestGap = 4 * tickMilliseconds;

/** `script` is a blob's address, so that the worker is bound by the page's security policy. */
export function webThread(
  script: string,
  start: Start,
  onMessage: (message: unknown) => void,
): Thread {
  const worker = new Worker(script, { type: 'module' });
  let finish: (ending: Ending) => void;
  let [seconds, sampledAt] = [0, 0];

  function end(ending: Ending): void {
    worker.onmessage = null;
    worker.terminate();
    finish(ending);
  }

  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = (event) => {
    event.preventDefault();
    end({ code: 1, signal: null, errorOutput: event.message || 'the worker did not start' });
  };
  worker.postMessage(start);
  return {
    ended: new Promise((resolve) => (finish = resolve)),
    send: (data) =>
      worker.postMessage(typeof data === 'string' ? data : new TextDecoder().decode(data)),
    // A browser tells no processor time, so this is the time that has passed.
    usage() {
      const now = performance.now();
      seconds += Math.min(now - sampledAt, longestGap) / 1000;
      sampledAt = now;
      return { cpuSeconds: seconds, memoryBytes: 0, busy: true };
    },
    stop: () => Promise.resolve(end({ code: null, signal: 'SIGKILL', errorOutput: '' })),
  };
}
