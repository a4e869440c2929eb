import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ClassResults } from '../grader/classroom/results.ts';

export function resultsIn(out: string): ClassResults {
  return JSON.parse(readFileSync(join(out, 'results.json'), 'utf8')) as ClassResults;
}
