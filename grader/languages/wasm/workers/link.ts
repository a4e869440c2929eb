// A worker's line to the checker. All that it needs is taken before any student's code runs.
import type { Lack } from '../../../sandbox/types.ts';
import type { Signal, Start } from './messages.ts';

export const post: (message: string | Signal) => void = postMessage.bind(globalThis);
export const listen = addEventListener.bind(globalThis);
const wait = Atomics.wait.bind(Atomics);
const { Memory } = WebAssembly;

const inbox: unknown[] = [];
let wake: (() => void) | undefined;
listen('message', ({ data }) => {
  inbox.push(data);
  wake?.();
});

/** `Start` comes first, then lines. */
export async function receive<Message extends Start | string>(): Promise<Message> {
  if (inbox.length === 0) await new Promise<void>((resolve) => (wake = resolve));
  return inbox.shift() as Message;
}

/** A worker cannot end itself in the middle of a call, so it waits for the checker to end it. */
export function leave(code = 0, errorOutput = '', lacked?: Lack): never {
  post({ kind: 'ended', code, errorOutput, lack: lacked });
  for (;;) {
    try {
      wait(new Int32Array(new Memory({ initial: 1, maximum: 1, shared: true }).buffer), 0, 0);
    } catch {
      // Without shared memory it spins instead.
    }
  }
}

/** Gives up on the submission. No exception is thrown, since the student's code could catch it. */
export function lack(what: Lack['what'], name = ''): never {
  return leave(0, '', { what, name });
}

export function crash(error: unknown): never {
  return leave(1, String(error));
}
