// redink's own C. It is compiled outside the sandbox on first use, and kept.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../../model/errors.ts';
import { cacheKey, readCachedBytes, writeCachedBytes } from '../../system/cache.ts';
import { readAsset } from '../../system/installation.ts';
import { MissingCompiler } from '../missing-compiler.ts';
import { outputOf } from '../start-up.ts';
import type { Kit } from './opening.ts';

const flags = {
  'c-kit.json': ['-fno-pie', '-U_FORTIFY_SOURCE', '-r', '-nostdlib'],
  'c-supervisor.json': ['-s'],
};
type Asset = keyof typeof flags;

export async function kitFor(gcc: string, version: string): Promise<Kit> {
  const headers = Object.fromEntries(filesOf('c-kit.json').filter(([path]) => isOffered(path)));
  return { headers, object: (await kept(gcc, version, 'c-kit.json')).toString('base64') };
}

export function supervisorFor(gcc: string, version: string): Promise<Buffer> {
  return kept(gcc, version, 'c-supervisor.json');
}

function filesOf(asset: Asset): [path: string, text: string][] {
  return Object.entries(JSON.parse(readAsset(asset)) as Record<string, string>);
}

/** Whether it is a header for the student's code, and not for ours. */
function isOffered(path: string): boolean {
  return path.startsWith('include/');
}

async function kept(gcc: string, version: string, asset: Asset): Promise<Buffer> {
  const key = cacheKey([gcc, version, process.arch, asset]);
  const known = readCachedBytes(key);
  if (known) return known;
  const made = await compiled(gcc, asset);
  writeCachedBytes(key, made);
  return made;
}

async function compiled(gcc: string, asset: Asset): Promise<Buffer> {
  const files = filesOf(asset).filter(([path]) => !isOffered(path));
  const folder = await mkdtemp(join(tmpdir(), 'redink-c-'));
  const made = join(folder, 'made');
  try {
    for (const [path, text] of files) await writeFile(join(folder, path), text);
    const sources = files.map(([path]) => join(folder, path)).filter((path) => path.endsWith('.c'));
    await outputOf(gcc, ['-std=gnu17', '-O1', ...flags[asset], ...sources, '-o', made], '');
    return await readFile(made);
  } catch (error) {
    const [reason] = /\berror\b.*/.exec(messageOf(error)) ?? [messageOf(error)];
    throw new MissingCompiler(
      `${gcc} cannot compile a program (${reason}). It needs the GNU C library's headers: on Debian, "sudo apt install libc6-dev".`,
    );
  } finally {
    await rm(folder, { recursive: true });
  }
}
