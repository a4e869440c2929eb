import { mkdtemp, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import which from 'which';
import { messageOf } from '../../model/errors.ts';
import type { Limits } from '../../model/limits.ts';
import { cacheKey, readCache, writeCache } from '../../system/cache.ts';
import { readAsset } from '../../system/installation.ts';
import { MissingCompiler } from '../missing-compiler.ts';
import { nodeStart } from '../javascript/node-start.ts';
import { outputOf, withSize } from '../start-up.ts';
import type { Start, Toolchain } from '../toolchain.ts';
import type { Kit } from './opening.ts';
import { installAdvice } from './set-up.ts';

export const gccToolchain: Toolchain = {
  name: 'gcc',
  trialProgram: (language) =>
    language === 'c'
      ? '#include <stdio.h>\nint main(void) { printf("%d\\n", 6 * 7); }\n'
      : '#include <iostream>\nint main() { std::cout << 6 * 7 << std::endl; }\n',
  async find() {
    if (process.platform !== 'linux')
      throw new MissingCompiler(
        'C and C++ are graded on Linux only. Use WSL on Windows, or Docker.',
      );
    const executable = await which('gcc', { nothrow: true });
    if (!executable)
      throw new MissingCompiler(`C and C++ need gcc, which was not found. ${installAdvice('g++')}`);
    const version = (await outputOf(executable, ['-dumpfullversion'], '')).trim();
    const tools = dirname(await realpath(executable));
    let kit: Promise<Kit> | undefined;

    /** Both scripts are told where gcc and its tools are. */
    async function startOf(asset: string, { memory }: Limits): Promise<Start> {
      const own = await nodeStart(asset, memory);
      const readable = [...own.readable, dirname(tools)];
      return { ...own, args: [...own.args, '--', tools, version], readable };
    }
    return {
      ...{ version, executable, packages: '' },
      start: (limits) => startOf('c-supervisor.js', limits),
      async compiler(limits) {
        const own = await startOf('c-compiler.js', limits);
        const sent = JSON.stringify(await (kit ??= kitFor(executable, version)));
        return { ...own, harness: Buffer.concat([own.harness, withSize(Buffer.from(sent))]) };
      },
    };
  },
};

/** It is our own code, so it is compiled outside the sandbox, and kept. */
async function kitFor(gcc: string, version: string): Promise<Kit> {
  const files = Object.entries(JSON.parse(readAsset('c-kit.json')) as Record<string, string>);
  const isOffered = ([path]: [string, string]): boolean => path.startsWith('include/');
  const key = cacheKey([gcc, version, process.arch]);
  let object = readCache(key) as string | undefined;
  if (object === undefined) {
    object = await objectOf(
      gcc,
      files.filter((file) => !isOffered(file)),
    );
    writeCache(key, object);
  }
  return { headers: Object.fromEntries(files.filter(isOffered)), object };
}

async function objectOf(
  gcc: string,
  files: readonly [path: string, text: string][],
): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'redink-kit-'));
  const object = join(folder, 'kit.o');
  try {
    for (const [path, text] of files) await writeFile(join(folder, path), text);
    const sources = files.map(([path]) => join(folder, path)).filter((path) => path.endsWith('.c'));
    const flags = ['-std=gnu17', '-O1', '-fno-pie', '-U_FORTIFY_SOURCE', '-r', '-nostdlib'];
    await outputOf(gcc, [...flags, ...sources, '-o', object], '');
    return await readFile(object, 'base64');
  } catch (error) {
    const [reason] = /\berror\b.*/.exec(messageOf(error)) ?? [messageOf(error)];
    throw new MissingCompiler(
      `${gcc} cannot compile a program (${reason}). It needs the GNU C library's headers: on Debian, "sudo apt install libc6-dev".`,
    );
  } finally {
    await rm(folder, { recursive: true });
  }
}
