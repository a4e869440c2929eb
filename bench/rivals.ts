// What redink is measured against.
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Bench } from './bench.ts';
import type { Invocation } from './processes.ts';

/** `python -m doctest` on a file of examples, once for each submission. It is stopped after 5 s. */
export function doctestRuns(
  bench: Bench,
  examplesFile: string,
  folder: string,
  names: readonly string[],
): Invocation[] {
  const scratch = bench.at(`${folder}-doctests`);
  const examples = readFileSync(examplesFile, 'utf8');
  mkdirSync(scratch, { recursive: true });
  return names.map((name) => {
    const transcript = join(scratch, `${name}.txt`);
    writeFileSync(transcript, `>>> from ${name} import *\n${examples}`);
    return {
      argv: [bench.settings.python, '-B', '-m', 'doctest', transcript],
      cwd: bench.at(folder),
      statuses: [0, 1],
      timeout: 5000,
    };
  });
}

const suite = (submission: string): string => `
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Domino } from ${JSON.stringify(submission)};
import { Domino as Reference } from ${JSON.stringify(resolve('reference/domino/domino.ts'))};

const pips = fc.integer({ min: 0, max: 6 });
const holds = (name, body) => test(name, () => fc.assert(fc.property(pips, pips, pips, body), { numRuns: 200 }));
holds('drawing', (a, b) => void expect(String(new Domino(a, b))).toBe(String(new Reference(a, b))));
holds('repr', (a, b) => void expect(new Domino(a, b).repr()).toBe(new Reference(a, b).repr()));
holds('bounds', (a, b) => void expect(() => new Domino(a + 7, b)).toThrow());
holds('rotation', (a, b) => void expect(new Domino(a, b).rotate().repr()).toBe(new Reference(b, a).repr()));
holds('addition', (a, b, c) => void expect(new Domino(a, b).add(new Domino(b, c)).repr()).toBe(new Reference(a, c).repr()));
`;

/** A vitest run with 1,000 fast-check cases, once for each submission. */
export function fastCheckRuns(
  bench: Bench,
  folder: string,
  names: readonly string[],
): Invocation[] {
  return names.map((name) => {
    const project = bench.at(`${folder}-suites`, name);
    mkdirSync(project, { recursive: true });
    writeFileSync(join(project, 'domino.test.js'), suite(bench.at(folder, `${name}.ts`)));
    return vitestRun(project);
  });
}

export function vitestRun(project: string, ...flags: string[]): Invocation {
  const packages = join(project, 'node_modules');
  if (!existsSync(packages)) symlinkSync(resolve('node_modules'), packages);
  return {
    argv: [process.execPath, resolve('node_modules/vitest/vitest.mjs'), 'run', ...flags],
    cwd: project,
    statuses: [0, 1],
  };
}
