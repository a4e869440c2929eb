// Node's standard streams, led to the harness's terminal.
import { Buffer } from 'node:buffer';
import { EventEmitter } from 'node:events';
import type { InputStream } from '../../../javascript/harness/typed-input.ts';
import { ours } from '../../../javascript/harness/built-ins.ts';
import type { Streams } from './console.ts';
import { lacking } from './lacking.ts';

const writes = new WeakSet<object>();

/** False where the code has replaced the stream's `write`. */
export function hasOwnWrite(stream: { readonly write: object }): boolean {
  return ours(() => writes.has(stream.write));
}

export function outputStream(print: (text: string) => void, fd: number): Streams['stdout'] {
  const nothing = (): boolean => true;
  const write = (chunk: string, ...rest: unknown[]): boolean => {
    const encoding = typeof rest[0] === 'string' ? (rest[0] as BufferEncoding) : undefined;
    const isText = typeof chunk === 'string' && !encoding;
    ours(() => print(isText ? chunk : Buffer.from(chunk, encoding).toString()));
    const done = rest[rest.length - 1];
    if (typeof done === 'function') queueMicrotask(done as () => void);
    return true;
  };
  writes.add(write);
  const own = { fd, write, clearLine: nothing, cursorTo: nothing, moveCursor: nothing };
  return lacking('process.stdout', ['end', 'cork'], Object.assign(new EventEmitter(), own));
}

/** `process.stdin`. */
export class Input extends EventEmitter implements InputStream {
  readonly fd = 0;
  destroyed = false;
  #paused = false;
  #asText = false;
  #unread = '';

  constructor() {
    super();
    lacking('process.stdin', ['pipe', 'unshift'], this);
  }

  get readableFlowing(): boolean {
    return !this.#paused && this.listenerCount('data') > 0;
  }

  push(chunk: string | null): void {
    this.#unread += chunk ?? '';
    if (!this.emit('readable') && chunk !== null) this.emit('data', this.read());
    if (chunk === null) for (const event of ['end', 'close']) this.emit(event);
  }

  read(): Buffer | string | null {
    const text = this.#unread;
    this.#unread = '';
    if (text === '') return null;
    return this.#asText ? text : Buffer.from(text);
  }

  setEncoding(): this {
    this.#asText = true;
    return this;
  }

  pause(): this {
    this.#paused = true;
    return this;
  }

  resume(): this {
    this.#paused = false;
    return this;
  }

  destroy(): this {
    this.destroyed = true;
    return this;
  }

  setRawMode = (): this => this;
  ref = (): this => this;
  unref = (): this => this;

  [Symbol.asyncIterator](): AsyncGenerator {
    return eventsOf(this, 'data', 'end');
  }
}

/** The values of one event, until another comes. */
export async function* eventsOf(
  emitter: EventEmitter,
  event: string,
  last: string,
): AsyncGenerator {
  const values: unknown[] = [];
  let ended = false;
  let wake: (() => void) | undefined;
  const take = (value: unknown): void => {
    values.push(value);
    wake?.();
  };
  emitter.on(event, take).once(last, () => {
    ended = true;
    wake?.();
  });
  try {
    while (values.length > 0 || !ended) {
      if (values.length > 0) yield values.shift();
      else await new Promise<void>((resolve) => (wake = resolve));
    }
  } finally {
    emitter.removeListener(event, take);
  }
}
