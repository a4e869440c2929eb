// The harness as a jar. It is our own code, so it is compiled outside the sandbox, and kept.
import { chmodSync, existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { messageOf } from '../../model/errors.ts';
import { Cleanup } from '../../sandbox/cleanup.ts';
import { cacheKey, readCachedBytes, writeCachedBytes } from '../../system/cache.ts';
import { readAsset } from '../../system/installation.ts';
import { MissingCompiler } from '../missing-compiler.ts';
import { outputOf } from '../start-up.ts';
import type { Jdk } from './jdk.ts';
import { installAdvice } from './set-up.ts';

/** Gives its path. A JVM can start only from a file, and the cache is closed to a sandbox. */
export function harnessJar(jdk: Jdk): () => Promise<string> {
  let bytes: Promise<Uint8Array> | undefined;
  let path = '';
  return async () => {
    const jar = await (bytes ??= keptJar(jdk));
    // A worker may outlive its temporary files.
    if (!existsSync(path)) path = laid(jar);
    return path;
  };
}

function laid(jar: Uint8Array): string {
  const folder = mkdtempSync(join(tmpdir(), 'redink-java-'));
  // It is never crossed out, so it is cleared away once this process has ended.
  new Cleanup().note({ kind: 'folder', path: folder });
  const path = join(folder, 'harness.jar');
  writeFileSync(path, jar);
  chmodSync(path, 0o644);
  chmodSync(folder, 0o755);
  return path;
}

async function keptJar({ javac, version }: Jdk): Promise<Uint8Array> {
  const key = cacheKey([javac, version]);
  const kept = readCachedBytes(key);
  if (kept) return kept;
  const jar = await compiledJar(javac);
  writeCachedBytes(key, jar);
  return jar;
}

/** These need JUnit, so they stay sources, and are compiled with an exercise's tests. */
function isBridge(path: string): boolean {
  return path.startsWith('bridges/');
}

async function compiledJar(javac: string): Promise<Uint8Array> {
  const sources = JSON.parse(readAsset('java-harness.json')) as Record<string, string>;
  const folder = await mkdtemp(join(tmpdir(), 'redink-javac-'));
  const out = join(folder, 'out');
  try {
    for (const [path, text] of Object.entries(sources)) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), text);
    }
    const quick = ['-J-XX:+UseSerialGC', '-J-XX:TieredStopAtLevel=1', '-XDstringConcat=inline'];
    const paths = Object.keys(sources).flatMap((path) =>
      isBridge(path) ? [] : join(folder, path),
    );
    await outputOf(
      javac,
      [...quick, '-proc:none', '-encoding', 'UTF-8', '-d', out, ...paths],
      '',
    ).catch((error: unknown) => {
      const reason = messageOf(error).split('\n')[1] ?? '';
      throw new MissingCompiler(`${javac} cannot compile a program (${reason}). ${installAdvice}`);
    });
    const names = (await readdir(out, { recursive: true })).filter((name) =>
      name.endsWith('.class'),
    );
    const classes = names.map(
      async (name) => [name.replaceAll('\\', '/'), await readFile(join(out, name))] as const,
    );
    const bridges = Object.entries(sources).flatMap(([path, text]) =>
      isBridge(path) ? [[path, Buffer.from(text)] as const] : [],
    );
    return zipSync(Object.fromEntries([...(await Promise.all(classes)), ...bridges]), { level: 0 });
  } finally {
    await rm(folder, { recursive: true });
  }
}
