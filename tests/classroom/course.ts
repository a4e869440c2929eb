import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import type { ClassResults } from '../../grader/classroom/results.ts';
import { redink } from '../support/cli.ts';
import { folder } from '../support/folder.ts';

export const right = 'def double(n):\n    return 2 * n\n';
export const halfRight = 'def double(n):\n    return 2 * abs(n)\n';

export const exercise = {
  'double/exercise.yaml': `format: 1
title: Double
checks:
  - { id: positive, title: Positive numbers, points: 6, kind: transcript, file: positive.txt }
  - { id: negative, title: Negative numbers, points: 4, kind: transcript, file: negative.txt, hidden: true }
`,
  'double/positive.txt': '>>> double(2)\n4\n',
  'double/negative.txt': '>>> double(-31337)\n-62674\n',
};

export const withManualCheck = {
  'double/exercise.yaml': `${exercise['double/exercise.yaml']}  - { id: style, title: Style, points: 2, kind: manual }\n`,
};

/** An instructor's folder with the exercise `double`, and ways to grade `class` into `out`. */
export function course(files: Record<string, string | Uint8Array>) {
  const cwd = folder({ ...exercise, ...files });
  const path = (name: string) => join(cwd, name);
  const read = (name: string) => readFileSync(path(name), 'utf8');
  const args = ['grade', './double', 'class', '--out=out', '--sandbox=none'];
  const results = () => JSON.parse(read('out/results.json')) as ClassResults;
  return {
    cwd,
    args,
    path,
    read,
    results,
    grade: (...flags: string[]) => redink([...args, ...flags], { cwd }),
    scores: () => Object.fromEntries(results().students.map(({ id, score }) => [id, score])),
    table: (name: string) => parse(read(name), { bom: true, columns: true }),
  };
}
