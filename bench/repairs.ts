// `npm run bench:repairs`: docs/repairs.md explains the columns and holds the figures.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { StudentResult } from '../grader/classroom/results.ts';
import type { Failure } from '../grader/model/results.ts';
import { courseNames, readCourse, writeFiles } from './beginners.ts';
import { measure } from './processes.ts';
import { resultsIn } from './results.ts';

const scratch = mkdtempSync(join(tmpdir(), 'redink-bench-'));
const chosen = process.argv.slice(2);

function countOf(students: readonly StudentResult[], has: (failure: Failure) => unknown): number {
  return students.filter(({ checks }) => checks.some(({ failures }) => failures.some(has))).length;
}

try {
  console.log('| Exercise | Wrong | With a line | Repaired | Groups | In the ten largest |');
  console.log('|---|---|---|---|---|---|');
  for (const name of chosen.length > 0 ? chosen : courseNames) {
    const { exercise, right, wrong } = readCourse(name);
    const at = (part: string): string => join(scratch, name, part);
    writeFiles(at('exercise'), exercise);
    writeFiles(at('class'), { ...right, ...wrong });
    const args = ['grade', at('exercise'), at('class'), '--out', at('out'), '--seed=2'];
    await measure({ argv: [process.execPath, resolve('dist/cli.js'), ...args], statuses: [0] });

    const { students, groups } = resultsIn(at('out'));
    const failed = students.filter(({ status }) => status !== 'passed');
    if (failed.length !== Object.keys(wrong).length)
      throw new Error(`${name} was not graded as it should be.`);
    const cells = [
      name,
      failed.length,
      countOf(failed, ({ location }) => location?.line),
      countOf(failed, ({ repair }) => repair),
      groups.length,
      new Set(groups.slice(0, 10).flatMap((group) => group.students)).size,
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
