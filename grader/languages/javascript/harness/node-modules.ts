// Changes the parts of Node's own modules that touch typed input, the clock or chance.
import type { ProgramRequest } from '../../../runner/protocol.ts';
import { seededCrypto } from './chance.ts';
import { watchFileSystem, watchPromises } from './node-fs.ts';
import { watchReadline } from './node-readline.ts';
import type { Pinned } from './pin.ts';
import { replace, type Callable } from './replace.ts';
import { governPerformance, promisedTimersOn, timersOn } from './timers.ts';
import type { Reading } from './typed-input.ts';

declare const require: (id: string) => Record<string, object>;

export type NodeSession = Pinned & Reading & Pick<ProgramRequest, 'piped'>;

/** Looked up at each call, as a module stays changed from one load to the next. */
let current: NodeSession;

/** By a word that code must hold to reach the module. Loading them all would be slow. */
const changes: Readonly<Record<string, () => void>> = {
  fs: () =>
    watchFileSystem(
      require('node:fs'),
      () => current.keyboard,
      () => !!current.piped,
    ),
  // Code that prints this gets the same grade on Windows.
  EOL: () => Object.defineProperty(require('node:os'), 'EOL', { value: '\n' }),
  promises: () => watchPromises(require('node:fs/promises'), require('node:fs') as never),
  readline: () => watchReadline(require('node:readline'), () => current),
  timers() {
    const promised = promisedTimersOn(current.clock);
    Object.assign(require('node:timers'), timersOn(current.clock));
    const { scheduler = {} } = Object.assign(require('node:timers/promises'), promised);
    replace(scheduler, 'wait', (_, [delay, options]) =>
      promised.setTimeout(delay as number, undefined, options as never),
    );
  },
  perf: () => governPerformance(current.clock, require('node:perf_hooks').performance as never),
  hrtime() {
    const real = process.hrtime.bigint.bind(process.hrtime);
    const bigint = (): bigint =>
      BigInt(Math.round(current.clock.steady(Number(real()) / 1e6) * 1e6));
    replace(process, 'hrtime', (_, [since = [0, 0]]) => {
      const [seconds = 0, nanoseconds = 0] = since as number[];
      const passed = Number(bigint()) - seconds * 1e9 - nanoseconds;
      return [Math.floor(passed / 1e9), passed % 1e9];
    });
    process.hrtime.bigint = bigint;
  },
  uptime: () =>
    replace(process, 'uptime', (real) => current.clock.steady(Number(real()) * 1e3) / 1e3),
  crypto() {
    const crypto = require('node:crypto');
    const { getRandomValues, randomUUID, randomInt } = seededCrypto(() => current.random());
    const randomBytes = (size: number): Buffer => getRandomValues(Buffer.alloc(size));
    Object.assign(crypto.webcrypto ?? {}, { getRandomValues, randomUUID });
    for (const [name, own] of Object.entries({ randomUUID, randomInt, randomBytes })) {
      replace(crypto, name, (_, args) => {
        const done = typeof args.at(-1) === 'function' && (args.pop() as Callable);
        const result = (own as Callable)(...args);
        return done ? process.nextTick(done, null, result) : result;
      });
    }
  },
};
const pending = new Set(Object.keys(changes));

export function connectModules(session: NodeSession, isMentioned: (word: string) => boolean): void {
  current = session;
  for (const word of pending) if (isMentioned(word) && pending.delete(word)) changes[word]?.();
}
