import { join } from 'node:path';
import * as v from 'valibot';
import { InputError } from '../../model/errors.ts';
import { counted } from '../../reports/wording.ts';
import type { SettledOptions } from '../class-options.ts';
import type { FolderState, OutputFolder } from '../output/folder.ts';
import { isSamePlace, marksPlace } from '../output/places.ts';
import type { ScoreChange, StudentResult } from '../results.ts';

const place = 'last-run.json';
const dueInput = 'a deadline';
export const marksInput = 'a marks sheet of its own';
const score = v.nullable(v.number());
const lastRunSchema = v.object({
  /** Which of the optional inputs the run had. */
  inputs: v.array(v.string()),
  students: v.array(
    v.object({ id: v.string(), score, checks: v.array(v.tuple([v.string(), score])) }),
  ),
});

/** What the last run that reached its end gave, so that a killed run hides no change. */
export type LastRun = v.InferOutput<typeof lastRunSchema>;

/** Leaving one of these out by mistake would change grades in silence. */
export function optionalInputs({ roster, marks, late, out }: SettledOptions): string[] {
  const elsewhere = marks !== undefined && !isSamePlace(marks, join(out, marksPlace));
  return [
    ...(roster === undefined ? [] : ['a roster']),
    ...(elsewhere ? [marksInput] : []),
    ...(late ? [dueInput] : []),
  ];
}

/** A folder may lack settings that its last run had: an older redink kept only the seed. */
export function checkNothingDropped(last: LastRun, options: SettledOptions): void {
  const inputs = optionalInputs(options);
  for (const [name, input] of [
    ['due', dueInput],
    ['marks', marksInput],
  ] as const) {
    if (!last.inputs.includes(input) || inputs.includes(input)) continue;
    if (options.forget?.includes(name)) continue;
    const problem = `The last run had ${input}, and this one has none.`;
    const fix = `Give --${name} again, with all that goes with it, or add --forget ${name}.`;
    throw new InputError(`${problem} ${fix}`, { file: options.out });
  }
}

export function readLastRun(folder: FolderState): LastRun {
  const stored = folder.readState(place);
  return v.is(lastRunSchema, stored) ? stored : { inputs: [], students: [] };
}

export function writeLastRun(
  folder: OutputFolder,
  inputs: readonly string[],
  students: readonly StudentResult[],
): void {
  const scores = students.map((each) => ({
    id: each.id,
    score: each.score,
    checks: byCheck(each),
  }));
  folder.writeState(place, { inputs, students: scores });
}

/** How a run of `grade` differs from the one before. */
export interface News {
  readonly inputs: readonly string[];
  readonly changes: readonly ScoreChange[];
  readonly warnings: readonly string[];
}

export function newsSince(
  last: LastRun,
  inputs: readonly string[],
  students: readonly StudentResult[],
): News {
  const dropped = last.inputs
    .filter((input) => !inputs.includes(input))
    .map((input) => `The last run had ${input}, and this one has none.`);
  const warnings = [...dropped, ...goneWarnings(last, students)];
  return { inputs, changes: changesSince(last, students), warnings };
}

function changesSince(last: LastRun, students: readonly StudentResult[]): ScoreChange[] {
  const before = new Map(last.students.map((student) => [student.id, student]));
  return students.flatMap((student) => {
    const earlier = before.get(student.id);
    if (!earlier) return [];
    const [old, now] = [new Map(earlier.checks), new Map(byCheck(student))];
    const checks = [...new Set([...now.keys(), ...old.keys()])]
      .map((id) => ({ id, from: old.get(id) ?? null, to: now.get(id) ?? null }))
      .filter(({ from, to }) => from !== to);
    if (earlier.score === student.score && checks.length === 0) return [];
    return [{ id: student.id, name: student.name, from: earlier.score, to: student.score, checks }];
  });
}

/** A download of only the late work would otherwise replace the class's grades in silence. */
function goneWarnings(last: LastRun, students: readonly StudentResult[]): string[] {
  const present = new Set(students.map(({ id }) => id));
  const gone = last.students.filter((each) => each.score !== null && !present.has(each.id));
  if (gone.length === 0) return [];
  const ids = gone.map(({ id }) => id).join(', ');
  return [
    `The last run had a score for ${counted(gone.length, 'student')} whom this one lacks: ${ids}.`,
  ];
}

function byCheck({ checks, rawScore }: StudentResult): [string, number][] {
  return rawScore === null ? [] : checks.map(({ id, score }) => [id, score]);
}
