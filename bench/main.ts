// `npm run bench`: docs/speed.md explains the rows and holds the figures.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { defaultJobs } from '../grader/classroom/run/pool.ts';
import { findPython } from '../grader/languages/python/interpreter.ts';
import { Bench } from './bench.ts';
import { benchC, benchJava } from './rows/compiled.ts';
import { benchDeno, benchLarge, benchPython, benchTypeScript } from './rows/dominos.ts';
import { benchLists } from './rows/lists.ts';
import { benchCheck } from './rows/single.ts';
import { benchJest, benchPytest } from './rows/test-files.ts';
import { tableHead } from './table.ts';

const groups: Readonly<Record<string, (bench: Bench) => Promise<void>>> = {
  python: benchPython,
  typescript: benchTypeScript,
  lists: benchLists,
  check: benchCheck,
  pytest: benchPytest,
  jest: benchJest,
  java: benchJava,
  c: benchC,
  deno: benchDeno,
  large: benchLarge,
};

const { values: flags, positionals: named } = parseArgs({
  allowPositionals: true,
  options: {
    python: { type: 'string' },
    size: { type: 'string', default: '300' },
    jobs: { type: 'string', default: String(defaultJobs('bubblewrap')) },
    rounds: { type: 'string', default: '3' },
    /** Leaves the classes and their results in place, for a profiler. */
    keep: { type: 'boolean', default: false },
  },
});
const chosen = (named.length > 0 ? named : Object.keys(groups)).map((name) => {
  const group = groups[name];
  if (!group) throw new Error(`${name} is not one of ${Object.keys(groups).join(', ')}.`);
  return group;
});
const { executable: python, version } = await findPython(flags.python);
const scratch = mkdtempSync(join(tmpdir(), 'redink-bench-'));
const [size, jobs, rounds] = [Number(flags.size), Number(flags.jobs), Number(flags.rounds)];
const bench = new Bench({ scratch, size, jobs, rounds, python });

try {
  console.log(
    `${cpus()[0]?.model}, ${jobs} jobs, Node ${process.versions.node}, Python ${version}\n`,
  );
  console.log(tableHead);
  for (const group of chosen) await group(bench);
} finally {
  if (flags.keep) console.log(`\nThe classes are in ${scratch}.`);
  else rmSync(scratch, { recursive: true, force: true });
}
