// `redink/vitest`: docs/ci.md describes it.
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeAll, describe, test } from 'vitest';
import { loadExercise } from './exercise/load.ts';
import { checkPath, type CheckOptions } from './grading/check-path.ts';
import type { MachineOptions } from './languages/machine.ts';
import { isManual } from './model/check.ts';
import type { Exercise } from './model/exercise.ts';
import { tell } from './model/message.ts';
import { isMissedExtra } from './model/points.ts';
import type { Report } from './model/results.ts';
import { forStudent } from './reports/for-student.ts';
import { renderCheck, renderRepair } from './reports/text.ts';
import { isUndecided, noteOf, readerOf } from './reports/wording.ts';

export type TestOptions = MachineOptions & Pick<CheckOptions, 'seed' | 'locale' | 'repair'>;

/** The exercise's own limits bound the grading, so vitest's are switched off. */
const noTimeout = 0;

/** Adds a suite with one test for each check. A relative path is from the working directory. */
export function testExercise(
  exercise: string | URL | Exercise,
  submission: string | URL,
  options: TestOptions = {},
): void {
  const isLoaded = typeof exercise === 'object' && 'checks' in exercise;
  describe(isLoaded ? exercise.name : nameOf(pathOf(exercise)), async () => {
    const loaded = isLoaded ? exercise : await loadExercise(pathOf(exercise), options);
    let report: Report;
    beforeAll(async () => {
      report = forStudent(await checkPath(loaded, pathOf(submission), options));
    }, noTimeout);

    for (const check of loaded.checks) {
      const { id, title } = check;
      if (isManual(check)) test.skip(`${title} (marked by hand)`);
      else
        test(title, ({ skip }) => {
          if (report.checks.some((each) => each.id === id && isMissedExtra(each)))
            skip(tell(report, 'check.extra-missed'));
          assertPassed(report, id);
        });
    }
    for (const { title } of loaded.unchecked) test.skip(`${title} (not checked here)`);
  });
}

/** A check that was skipped fails too: a run must never be green for lack of evidence. */
function assertPassed(report: Report, id: string): void {
  const check = report.checks.find((each) => each.id === id);
  if (check?.status === 'passed' && !isUndecided(report)) return;
  const said = noteOf(report, report) ?? (check && renderCheck(check, readerOf(report, check)));
  const repair = check && renderRepair(report, check);
  const error = new Error(`\n${said}\n${repair ? `\n${repair}\n` : ''}`);
  error.name = 'CheckFailed';
  // Our frames would only bury the picture.
  error.stack = '';
  throw error;
}

function pathOf(place: string | URL): string {
  return typeof place === 'string' ? place : fileURLToPath(place);
}

function nameOf(path: string): string {
  return basename(resolve(path));
}
