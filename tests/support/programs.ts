import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { TestContext } from 'vitest';

export function findProgram(name: string): string | undefined {
  const candidates = (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name));
  return candidates.find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

/** Skips a test that this machine cannot run. In CI nothing skips, so there it fails. */
export function skipUnless(context: TestContext, available: unknown, need: string): void {
  if (available) return;
  if (process.env.CI) throw new Error(`This test needs ${need}.`);
  context.skip(`needs ${need}`);
}

/** For a fixture or a reference, by the names of its files. */
export function needCompilerFor(context: TestContext, ...paths: string[]): void {
  if (paths.some((path) => path.endsWith('.java'))) needProgram(context, 'javac');
  if (paths.some((path) => path.endsWith('.c'))) needProgram(context, 'gcc');
}

export function needProgram(context: TestContext, name: string): string {
  const path = findProgram(name);
  skipUnless(context, path, `${name} on the PATH`);
  return path!;
}
