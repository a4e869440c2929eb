// Stand-ins for the modules of Node that beginners use.
import * as inspection from 'node-inspect-extracted';
import assert from 'node:assert';
import { Buffer } from 'node:buffer';
import { EventEmitter } from 'node:events';
import path from 'node:path';
import { inherits, promisify } from 'node:util';
import { remember } from '../../../../text/memoize.ts';
import { seededCrypto } from '../../../javascript/harness/chance.ts';
import type { Session } from '../../../javascript/harness/host.ts';
import { inputPackage } from '../../../javascript/harness/input-packages.ts';
import { promisedTimersOn } from '../../../javascript/harness/timers.ts';
import type { Reading } from '../../../javascript/harness/typed-input.ts';
import { lack } from '../link.ts';
import { clearImmediate, setImmediate } from './event-loop.ts';
import { pathOfUrl, type Files } from './files.ts';
import { fileSystem } from './fs.ts';
import { isNodeModule, standInFor } from './lacking.ts';
import { readline } from './readline.ts';

/** Gives `require` for one load or run. */
export function nodeModules(
  session: Session & Reading,
  files: Files,
): (specifier: string) => unknown {
  const made = new Map<string, unknown>();
  const load = (specifier: string): unknown => {
    const name = specifier.replace(/^node:/, '');
    return remember(made, name, () => {
      if (/^(fs|readline)\/promises$/.test(name))
        return (load(path.dirname(name)) as { promises: object }).promises;
      const standIn = name === 'module' ? { createRequire } : standInOf(name, session, files);
      if (standIn) return standInFor(name, standIn);
      if (isNodeModule(name) || name !== specifier) return lack('module', name);
      // No package is installed where the grader runs the code either.
      throw Object.assign(new Error(`Cannot find module '${specifier}'`), {
        code: 'MODULE_NOT_FOUND',
      });
    });
  };
  const createRequire = () => (specifier: string) =>
    /^[./]/.test(specifier) ? lack('use', 'module.createRequire') : load(specifier);
  return load;
}

function standInOf(name: string, session: Session & Reading, files: Files): object | undefined {
  const { terminal, clock, random } = session;
  switch (name) {
    case 'assert':
      return assert;
    case 'assert/strict':
      return assert.strict;
    case 'buffer':
      return { Buffer };
    case 'console':
      return console;
    case 'crypto': {
      const seeded = seededCrypto(random);
      const randomBytes = (size: number): Buffer => seeded.getRandomValues(Buffer.alloc(size));
      return { ...seeded, randomBytes, webcrypto: globalThis.crypto };
    }
    case 'events':
      return EventEmitter;
    case 'fs':
      return fileSystem(files, terminal, session.program?.piped);
    case 'os':
      return { EOL: '\n', platform: () => 'linux', tmpdir: () => '/tmp' };
    case 'path':
      return path;
    case 'perf_hooks':
      return { performance };
    case 'process':
      return process;
    case 'readline':
      return readline(session);
    case 'timers':
      return { setTimeout, setInterval, clearTimeout, clearInterval, setImmediate, clearImmediate };
    case 'timers/promises':
      return {
        ...promisedTimersOn(clock),
        setImmediate: (value: unknown) => new Promise((resolve) => setImmediate(resolve, value)),
      };
    case 'url':
      return { URL, URLSearchParams, fileURLToPath: pathOfUrl, pathToFileURL: urlOf(files) };
    case 'util':
      return util();
    case 'prompt-sync':
    case 'readline-sync':
      return inputPackage(name, terminal);
  }
  return undefined;
}

function urlOf(files: Files): (file: string) => URL {
  return (file) =>
    new URL(`file://${encodeURI(files.absolute(file)).replace(/[#?]/g, encodeURIComponent)}`);
}

function util(): object {
  const { inspect, format, formatWithOptions, stripVTControlCharacters } = inspection;
  const custom = Symbol.for('nodejs.util.promisify.custom');
  return {
    ...{ inspect, format, formatWithOptions, stripVTControlCharacters, inherits },
    ...{ TextDecoder, TextEncoder },
    promisify: (original: () => void): unknown =>
      Reflect.get(original, custom) ?? promisify(original),
    isDeepStrictEqual(one: unknown, other: unknown): boolean {
      try {
        assert.deepStrictEqual(one, other);
        return true;
      } catch {
        return false;
      }
    },
  };
}
