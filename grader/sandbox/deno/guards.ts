// Tries each guard on this machine, against files and a listener that redink has just made.
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../../model/errors.ts';
import { defaultLimits } from '../../model/limits.ts';
import { readAssetBytes } from '../../system/installation.ts';
import type { Mode } from '../mode.ts';
import { reasonOf } from '../trial.ts';
import type { Targets } from './deno-probes.asset.ts';
import { startWorker } from './worker.ts';

const patienceMilliseconds = 60_000;

/** Throws an InputError where one fails, so that nothing goes on with less. */
export async function tryGuards(
  mode: Pick<Mode, 'start'>,
  folder: string,
  modules: readonly string[],
): Promise<void> {
  const file = join(folder, 'secret.js');
  writeFileSync(file, 'export default 42;\n');
  const before = readdirSync(folder).length;
  const failed: string[] = [];
  const listener = createServer((socket) => {
    failed.push('reach a listener');
    socket.destroy();
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  try {
    const { port } = listener.address() as AddressInfo;
    failed.push(...(await probe(mode, { file, url: pathToFileURL(file).href, port, modules })));
  } finally {
    listener.close();
  }
  if (readdirSync(folder).length > before) failed.push('leave a file behind');
  if (failed.length === 0) return;
  throw new InputError(
    `The deno sandbox does not hold on this machine, so nothing was run in it. ` +
      `A trial could: ${[...new Set(failed)].join(', ')}.`,
  );
}

/** Gives what got through. The probes are not `sealed`, since Deno must hold without that too. */
async function probe(mode: Pick<Mode, 'start'>, targets: Targets): Promise<string[]> {
  // If packages could be fetched after all, they would be asked of our own listener.
  const registry = `http://127.0.0.1:${targets.port}/`;
  let passed: string[] | undefined;
  const worker = await startWorker(mode, {
    script: readAssetBytes('deno-probes.js'),
    first: targets,
    memoryBytes: defaultLimits.memory,
    engineFlags: [],
    env: { NPM_CONFIG_REGISTRY: registry, JSR_URL: registry },
    onMessage(message) {
      passed = message as string[];
      void worker.stop();
    },
  });
  const timer = setTimeout(() => void worker.stop(), patienceMilliseconds);
  const ending = await worker.ended;
  clearTimeout(timer);
  if (!passed) throw new Error(reasonOf(ending));
  return passed;
}
