// Whole files and standard input: the part of `fs` that beginners use.
import { Buffer } from 'node:buffer';
import { readAll } from '../../../javascript/harness/keyboard.ts';
import type { Terminal } from '../../../javascript/harness/terminal.ts';
import { lack } from '../link.ts';
import { setImmediate } from './event-loop.ts';
import { fileError, type Files } from './files.ts';
import { standInFor } from './lacking.ts';

type Options = BufferEncoding | { encoding?: BufferEncoding; flag?: string } | undefined;
type Operation = (...args: unknown[]) => unknown;

const isInput = (file: unknown): boolean => file === 0 || file === '/dev/stdin';
const encodingOf = (options: Options): BufferEncoding | undefined =>
  typeof options === 'string' ? options : options?.encoding;

export function fileSystem(
  files: Files,
  terminal: Terminal,
  isPiped = false,
): { promises: object } {
  let unread = Buffer.alloc(0);

  function write(file: unknown, data: string, options: Options, append = false): number {
    const bytes = Buffer.from(data, encodingOf(options));
    if (file === 1 || file === '/dev/stdout') terminal.print(bytes.toString());
    else if (file === 2) terminal.warn(bytes.toString());
    else if (append && files.find(file))
      files.write(file, Buffer.concat([files.read(file), bytes]));
    else files.write(file, bytes);
    return bytes.length;
  }

  const operations = {
    readFile(file: unknown, options: Options) {
      const bytes = isInput(file) ? Buffer.from(readAll(terminal)) : files.read(file);
      return encodingOf(options) ? bytes.toString(encodingOf(options)) : bytes;
    },
    writeFile: (file: unknown, data: string, options: Options) =>
      void write(file, data, options, typeof options === 'object' && /^a/.test(options.flag ?? '')),
    appendFile: (file: unknown, data: string, options: Options) =>
      void write(file, data, options, true),
    readdir: (path: unknown, options: unknown) =>
      options ? lack('use', 'fs.readdir') : files.list(path),
    unlink: (path: unknown) => files.remove(path),
    mkdir(path: unknown, options?: { recursive?: boolean }) {
      if (files.find(path) && !options?.recursive) throw fileError('EEXIST', 'mkdir', path);
      files.makeFolder(path);
    },
  };

  const promises: Record<string, Operation> = {};
  const fs: Record<string, unknown> = {
    existsSync: (path: unknown) => files.find(path) !== undefined,
    writeSync: (fd: number, data: string) => write(fd, data, undefined),
    openSync: (file: unknown) =>
      isInput(file) || file === '/dev/tty' ? 0 : lack('member', 'fs.openSync'),
    closeSync: () => undefined,
    readSync(_input: 0, buffer: Uint8Array, ...rest: unknown[]) {
      const [offset = 0, length = Infinity] = rest.filter((each) => typeof each === 'number');
      if (unread.length === 0)
        unread = Buffer.from(isPiped ? readAll(terminal) : terminal.readLine());
      const taken = unread.subarray(0, Math.min(length, buffer.length - offset));
      buffer.set(taken, offset);
      unread = unread.subarray(taken.length);
      return taken.length;
    },
  };
  for (const [name, operation] of Object.entries(operations) as [string, Operation][]) {
    const later = (...args: unknown[]): Promise<unknown> =>
      new Promise((resolve) => setImmediate(resolve)).then(() => operation(...args));
    promises[name] = later;
    fs[`${name}Sync`] = operation;
    fs[name] = (...args: unknown[]) => {
      const done = args.pop() as Operation;
      later(...args).then((result) => done(null, result), done);
    };
  }
  return standInFor('fs', { ...fs, promises: standInFor('fs/promises', promises) });
}
