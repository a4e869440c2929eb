import { realpath } from 'node:fs/promises';
import { dirname } from 'node:path';
import which from 'which';
import { MissingCompiler } from '../missing-compiler.ts';
import { nodeStart } from '../javascript/node-start.ts';
import { outputOf, withSize } from '../start-up.ts';
import type { Toolchain } from '../toolchain.ts';
import type { Kit } from './opening.ts';
import { kitFor, supervisorFor } from './own-code.ts';
import { installAdvice } from './set-up.ts';

/** The supervisor comes in as any harness does, so that no sandbox has to show a file of ours. */
const bootstrap = 'head -c "$1" > own && chmod +x own && PATH="$2:$PATH" exec ./own';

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
    const readable = [dirname(tools)];
    let kit: Promise<Kit> | undefined;
    let supervisor: Promise<Buffer> | undefined;
    return {
      ...{ version, executable, packages: '' },
      async start() {
        const harness = await (supervisor ??= supervisorFor(executable, version));
        const args = ['-c', bootstrap, 'sh', String(harness.length), tools];
        return {
          command: '/bin/sh',
          args,
          env: {},
          readable,
          channel: 'stdio',
          // Itself, and the program's first thread.
          threads: 2,
          harness,
        };
      },
      async compiler({ memory }) {
        const own = await nodeStart('c-compiler.js', memory);
        const sent = JSON.stringify(await (kit ??= kitFor(executable, version)));
        return {
          ...own,
          args: [...own.args, '--', tools, version],
          readable: [...own.readable, ...readable],
          harness: Buffer.concat([own.harness, withSize(Buffer.from(sent))]),
        };
      },
    };
  },
};
