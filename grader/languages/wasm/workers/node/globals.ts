// Makes a worker's global scope look like Node's.
import { Buffer } from 'node:buffer';
import { EventEmitter } from 'node:events';
import { seededCrypto } from '../../../javascript/harness/chance.ts';
import type { Session } from '../../../javascript/harness/host.ts';
import type { InputStream } from '../../../javascript/harness/typed-input.ts';
import { lack } from '../link.ts';
import { createConsole, type Streams } from './console.ts';
import { clearImmediate, setImmediate } from './event-loop.ts';
import type { Files } from './files.ts';
import { lacking, standInFor } from './lacking.ts';
import { outputStream } from './streams.ts';

const alsoInNode = /^(atob|btoa|performance|queueMicrotask|structuredClone)$/;
const reachingOut = ['Worker', 'XMLHttpRequest', 'WebSocket', 'WebTransport', 'EventSource'];

function define(values: object): void {
  for (const [name, value] of Object.entries(values) as [string, unknown][])
    Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
}

/** With a browser's `name` and `self` in place, code that forgets to declare them would pass. */
export function hideBrowser(): void {
  for (let holder: object | null = globalThis; holder; holder = Reflect.getPrototypeOf(holder)) {
    // Node has EventTarget too, and chai needs it. Only the global object must not be one.
    if (holder === EventTarget.prototype) {
      // Deno reports an uncaught error through the global's own `dispatchEvent`.
      const hidden = Object.keys(holder).filter((name) => name !== 'dispatchEvent');
      define(Object.fromEntries(hidden.map((name) => [name, undefined])));
      break;
    }
    for (const name of Object.keys(holder))
      if (!alsoInNode.test(name)) Reflect.deleteProperty(holder, name);
  }
  for (const name of reachingOut) Reflect.deleteProperty(globalThis, name);
  // The grader's sandbox has no network either.
  const fetch = (): Promise<never> => Promise.reject(new TypeError('fetch failed'));
  define({ global: globalThis, Buffer, setImmediate, clearImmediate, fetch });
}

export function installGlobals(session: Session, stdin: InputStream, files: Files): void {
  const process = createProcess(session, stdin, files);
  define({
    console: createConsole(process),
    crypto: lacking('crypto', ['subtle'], seededCrypto(session.random)),
    process,
  });
}

function createProcess(
  { terminal, argv, exit }: Session,
  stdin: InputStream,
  files: Files,
): Streams {
  const nanoseconds = (): bigint => BigInt(Math.round(performance.now() * 1e6));
  const process = Object.assign(new EventEmitter(), {
    stdin,
    stdout: outputStream((text) => terminal.print(text), 1),
    stderr: outputStream((text) => terminal.warn(text), 2),
    argv: ['/usr/bin/node', ...argv],
    env: { TZ: 'UTC', LANG: 'C.UTF-8', TERM: 'dumb' },
    platform: 'linux',
    pid: 2,
    exitCode: undefined as number | undefined,
    exit: (code?: number): never => exit(Number(code ?? process.exitCode ?? 0)),
    cwd: () => files.folder,
    // A microtask would run in another order.
    nextTick: () => lack('member', 'process.nextTick'),
    uptime: () => performance.now() / 1000,
    hrtime: Object.assign(() => lack('member', 'process.hrtime'), { bigint: nanoseconds }),
    emitWarning: () => undefined,
  });
  process.on('newListener', (event) => {
    if (/^(uncaughtException|unhandledRejection|beforeExit)$/.test(String(event)))
      lack('event', String(event));
  });
  return standInFor('process', process);
}
