// Works out, from the values that watch-values.ts shows, why a line raised its error.
import type { WireFrame } from '../../../runner/protocol.ts';
import type { WireCause, WireWatched } from '../../../runner/watch-messages.ts';
import type { Position, Read, Use } from '../probes.ts';
import { propertyOf, shown } from './shown.ts';

const mostMethods = 200;
/** What the error must say, in any engine's words, for a cause to be its own. */
const wordings: Readonly<Record<Use['does'], RegExp>> = {
  reads: /undefined|null|not a function/,
  calls: /not a function/,
  iterates: /iterable|undefined|null/,
  assigns: /const/,
};

/** By file. They are told as a module loads, which is before any step. */
export const declarations = new Map<string, Readonly<Record<string, Position | undefined>>>();

export class Causes {
  overrun: WireWatched['overrun'];
  /** The error that the running statement is bound to raise. */
  private due: { readonly cause: WireCause; readonly does: Use['does'] } | undefined;
  /** The reads that found nothing, the last time that they ran. */
  private readonly misses = new Map<string, WireCause>();

  /** Another statement runs, so any error was caught. */
  forget(): void {
    this.due = undefined;
  }

  got(value: unknown, read: Read, operands: () => [unknown, unknown], place?: WireFrame): void {
    const key = `${place?.file} ${read.end}`;
    const miss = value === undefined ? missOf(read, ...operands()) : undefined;
    if (!miss) return void this.misses.delete(key);
    this.misses.set(key, miss);
    if (miss.id === 'index' && read.use && place && !this.overrun?.spreads)
      this.overrun = { ...miss, place, spreads: read.use === 'spreads' };
  }

  used(value: unknown, use: Use, file: string): void {
    const { does, code, from } = use;
    const miss = value === undefined && does !== 'assigns' && this.misses.get(`${file} ${from}`);
    const cause = miss ? { ...miss, lacking: code } : faultOf(value, use, file);
    if (cause) this.due = { cause, does };
  }

  of(error: unknown, file = ''): WireCause | undefined {
    const message: unknown = propertyOf(error, 'message')?.value;
    if (typeof message !== 'string') return undefined;
    const [, code] = /'([^']+)' before initialization/.exec(message) ?? [];
    if (error instanceof ReferenceError && code) {
      const position = declarations.get(file)?.[code];
      return { id: 'too-early', code, ...(position && { place: frameAt(file, position) }) };
    }
    const { due } = this;
    return error instanceof TypeError && due && wordings[due.does].test(message)
      ? due.cause
      : undefined;
  }
}

function frameAt(file: string, [line, column]: Position): WireFrame {
  return { file, line, column };
}

function missOf({ source, whole, code }: Read, holder: unknown, key: unknown) {
  if (Object(key) === key || propertyOf(holder, key as PropertyKey)) return undefined;
  const found = { whole, code, index: shown(key) ?? '', lacking: source };
  const length = Array.isArray(holder) || typeof holder === 'string' ? holder.length : undefined;
  const isPast = typeof key === 'number' && length !== undefined && (key < 0 || key >= length);
  return isPast ? ({ id: 'index', ...found, length } as const) : ({ id: 'key', ...found } as const);
}

function faultOf(value: unknown, use: Use, file: string): WireCause | undefined {
  const { does, code, method, place } = use;
  const is = (id: WireCause['id']): WireCause | undefined => {
    const text = shown(value);
    return text === undefined ? undefined : { id, code, shown: text };
  };
  if (does === 'assigns') return place && { id: 'constant', code, place: frameAt(file, place) };
  if (does === 'calls') return typeof value === 'function' ? undefined : is('not-callable');
  if (does === 'iterates')
    return propertyOf(value, Symbol.iterator) ? undefined : is('not-iterable');
  if (value === undefined || value === null) return is('empty');
  if (method === undefined) return undefined;
  const member = propertyOf(value, method);
  if (member?.get ?? typeof member?.value === 'function') return undefined;
  if (member) return faultOf(member.value, { does: 'calls', code: `${code}.${method}` }, file);
  const text = shown(value);
  return {
    id: 'no-method',
    code: method,
    whole: code,
    near: methodsOf(value),
    ...(text && { shown: text }),
  };
}

function methodsOf(value: unknown): string[] {
  const names: string[] = [];
  const isLong = Array.isArray(value) || typeof value === 'string';
  let at = Object(value) as object | null;
  if (isLong && at) at = Reflect.getPrototypeOf(at);
  for (; at && at !== Object.prototype; at = Reflect.getPrototypeOf(at))
    names.push(...Object.getOwnPropertyNames(at).slice(0, mostMethods));
  const isMethod = (name: string): boolean => typeof propertyOf(value, name)?.value === 'function';
  return names.filter((name) => name.length < 100 && isMethod(name)).slice(0, mostMethods);
}
