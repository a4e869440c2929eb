// A hand-in may have files that the grading machine's disk cannot hold. The code runs without them,
// and that is never held against the student.
import { reachableSources } from '../languages/imports.ts';
import { isSource } from '../languages/registry.ts';
import { textOf } from '../languages/sources.ts';
import { isProgram } from '../model/check.ts';
import type { DiskRules } from '../model/disk-rules.ts';
import { InputError } from '../model/errors.ts';
import type { Exercise } from '../model/exercise.ts';
import { asNote, asWarnings, say, warningsIn, worded, type Message } from '../model/message.ts';
import type { Report } from '../model/results.ts';
import type { Program } from '../model/submission.ts';
import { misfits } from '../submission/fit-disk.ts';
import { folderOf, stemOf } from '../text/paths.ts';
import { kindOf } from './kinds.ts';
import { isFlawless } from './report.ts';

const mostWarnings = 5;
/** With these, code can reach a file without naming it. */
const listsFolders = /\b([ir]?glob|listdir|scandir|iterdir|walk|readdir|opendir)(Sync)?\(/;

/**
 * Those among `laid`, which is `own` with the exercise's files. What the exercise names gets its
 * place first, then the entry file and what it imports.
 */
export function misfitsOf(
  own: Program,
  laid: Program,
  { checks, name }: Exercise,
  rules: DiskRules | undefined,
): Map<string, Message> {
  if (!rules) return new Map();
  const folder = folderOf(own.entry);
  const owned = new Set(own.files);
  const ofRuns = checks
    .filter(isProgram)
    .flatMap(({ runs = [] }) => runs.flatMap(({ input }) => Object.keys(input.files ?? {})));
  const exercises = [
    ...laid.files.filter((file) => !owned.has(file)).map(({ path }) => path.slice(folder.length)),
    ...checks.flatMap((check) => kindOf(check).written?.(check) ?? []),
    ...ofRuns,
  ].map((path) => path.replace(/^\.\//, ''));
  for (const path of exercises) {
    const problem = misfits([path], rules).get(path);
    if (problem) throw new InputError(`${name} cannot be graded here: ${worded(problem)}`);
  }
  const students = [...reachableSources(laid), ...laid.files]
    .filter((file) => owned.has(file))
    .map(({ path }) => path);
  const found = misfits([...exercises.map((path) => folder + path), ...students], rules);
  return new Map([...found].filter(([path]) => students.includes(path)));
}

/** No lost point is final where the code may have needed a file that was left out. */
export function withMisfits(
  report: Report,
  laid: Program,
  found: ReadonlyMap<string, Message>,
): Report {
  if (found.size === 0) return report;
  const sources = reachableSources(laid);
  const code = sources.map(textOf).join('\n');
  const mayBeNeeded = (path: string): boolean =>
    sources.some((file) => file.path === path) ||
    listsFolders.test(code) ||
    [stemOf(path).replace(/[\d. ]+$/, ''), ...path.split('/').slice(0, -1)].some((part) =>
      code.includes(part),
    ) ||
    // It may be the solution, beside a stub that has the expected name.
    (isSource(path) && report.score === 0);
  const problems = [...found].filter(([path]) => mayBeNeeded(path)).map(([, problem]) => problem);
  const warnings = [...found.values()]
    .slice(0, mostWarnings)
    .map((problem) => say('left-out.unread', { problem }));
  const warned = { ...report, ...asWarnings([...warningsIn(report), ...warnings]) };
  const [problem] = problems;
  if (!problem || report.status === 'error' || isFlawless(report)) return warned;
  return { ...warned, status: 'needs-review', ...asNote(say('note.misfit', { problem })) };
}
