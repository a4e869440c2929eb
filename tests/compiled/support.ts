import { join } from 'node:path';
import { createGrader, loadExercise, type Report } from 'redink';
import { onTestFinished } from 'vitest';
import { folder } from '../support/folder.ts';

export type Files = Record<string, string | Uint8Array>;

/** One grader for several hand-ins, as a class has, so that its compiler starts once. */
export async function graderOf(exercise: Files) {
  const grader = await createGrader(await loadExercise(join(folder(exercise), '.')));
  onTestFinished(() => grader.close());
  return (files: Files): Promise<Report> =>
    grader.check({
      files: Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) })),
    });
}

/** What went wrong, in a form that a failing test shows. */
export function faultsOf({ status, note, checks }: Report): unknown[] {
  if (status === 'passed') return [];
  return [status, note, ...checks.flatMap((check) => [check.note ?? [], check.failures].flat())];
}

/** Reads a name and two numbers, and greets with their sum. */
export const greeting = `languages: [python, c, cpp]
checks:
  - id: runs
    kind: program
    runs:
      - { input: [Zoë Ann, '3', '4'], output: 'Hello Zoë Ann: 7' }
      - { input: [Bo, '-1', '1'], output: 'Hello Bo: 0' }
  - id: talk
    kind: program
    runs:
      - dialogue: [{ type: Bo }, { type: 2 }, { waits: true }, { type: 5 }, { prints: 'Bo: 7' }, { ends: true }]
`;
