import { EventEmitter } from 'node:events';
import type { Reading } from '../../../javascript/harness/typed-input.ts';
import { lacking, standInFor } from './lacking.ts';
import { eventsOf, hasOwnWrite, type Input } from './streams.ts';

interface Options {
  readonly input: Input;
  readonly output?: { readonly fd?: number; write(text: string): unknown } | undefined;
  readonly prompt?: string;
}
type Answer = (line: string) => void;

/** Node's `readline.Interface`, for input that is not a terminal. */
class Lines extends EventEmitter {
  closed = false;
  readonly #options: Options;
  readonly #reading: Reading;
  #prompt: string;
  #answer: Answer | undefined;

  constructor(options: Options, reading: Reading) {
    super();
    this.#options = options;
    this.#reading = reading;
    reading.input.readers.add(this);
    this.#prompt = options.prompt ?? '> ';
    options.input.on('data', this.#take).on('end', this.#end);
    options.input.resume();
    lacking('readline', ['write', 'line', 'getCursorPos'], this);
  }

  get input(): Input {
    return this.#options.input;
  }

  get output(): Options['output'] {
    return this.#options.output;
  }

  question(query: string, ...rest: unknown[]): unknown {
    if (this.closed)
      throw Object.assign(new Error('readline was closed'), { code: 'ERR_USE_AFTER_CLOSE' });
    this.#answer ??= rest.find((each) => typeof each === 'function') as Answer | undefined;
    return this.#show(query);
  }

  prompt(): void {
    this.#show(this.#prompt);
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  getPrompt(): string {
    return this.#prompt;
  }

  pause(): this {
    this.input.pause();
    return this;
  }

  resume(): this {
    this.input.resume();
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.#reading.input.readers.delete(this);
    this.input.removeListener('data', this.#take).removeListener('end', this.#end).pause();
    this.emit('close');
  }

  [Symbol.asyncIterator](): AsyncGenerator {
    return eventsOf(this, 'line', 'close');
  }

  #show(prompt: string): void {
    this.resume();
    this.#reading.input.isAsked = true;
    if (this.output?.fd === 1 && hasOwnWrite(this.output))
      this.#reading.keyboard.showPrompt(prompt);
    else this.output?.write(prompt);
  }

  readonly #take = (chunk: unknown): void => {
    for (const line of String(chunk).split('\n').slice(0, -1)) {
      const answer = this.#answer;
      this.#answer = undefined;
      if (answer) answer(line);
      else this.emit('line', line);
    }
  };

  readonly #end = (): void => {
    const isHandled = this.listenerCount('close') > 0 || this.input.listenerCount('end') > 1;
    if (this.#answer && !isHandled) this.#reading.onUnanswered?.();
    this.close();
  };
}

class PromisedLines extends Lines {
  override question(query: string): Promise<string> {
    return new Promise((resolve) => super.question(query, resolve));
  }
}

export function readline(reading: Reading): { promises: object } {
  const creating =
    (Kind: typeof Lines) =>
    (first: Options | Input, output?: Options['output']): Lines =>
      new Kind('input' in first ? first : { input: first, output }, reading);
  return standInFor('readline', {
    createInterface: creating(Lines),
    promises: standInFor('readline/promises', { createInterface: creating(PromisedLines) }),
  });
}
