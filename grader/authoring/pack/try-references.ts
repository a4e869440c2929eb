import { Examiner } from '../../checks/examiner.ts';
import { FailingReference } from '../../checks/failing-reference.ts';
import type { GraderOptions } from '../../grading/grader.ts';
import { familiesOf } from '../../languages/families.ts';
import type { MachineOptions } from '../../languages/machine.ts';
import { openMachine } from '../../languages/machine.ts';
import { problemsOf } from '../../model/assignment.ts';
import type { Exercise } from '../../model/exercise.ts';
import { compilableHere } from '../compilers.ts';

export interface PackOptions extends MachineOptions, Pick<GraderOptions, 'seed'> {
  /** The locale that students get first. */
  readonly locale?: string | undefined;
  /** Makes a reference that fails its own checks a warning, where it would stop the pack. */
  readonly allowFailingReference?: boolean | undefined;
  /** Is told of that, and of each visible check or provided file that is left out, and why. */
  readonly warn?: (message: string) => void;
}

/** A fault of the exercise must come out now, and not at the first submission. */
export async function tryReferences(exercise: Exercise, options: PackOptions): Promise<void> {
  for (const problem of problemsOf(exercise)) await tryReferencesOf(problem, options);
}

async function tryReferencesOf(whole: Exercise, options: PackOptions): Promise<void> {
  const { exercise, reasons } = await compilableHere(whole, options);
  const machine = await openMachine(options);
  const examiner = new Examiner(exercise, machine, { seed: options.seed });
  const problems = new Set(reasons);
  try {
    for (const family of familiesOf(exercise)) {
      await examiner.tryReference(family).catch((error: unknown) => {
        if (!(error instanceof FailingReference && options.allowFailingReference)) throw error;
        problems.add(error.message);
      });
    }
    // An exercise names these languages, so a step that cannot grade one is its fault.
    for (const family of familiesOf(whole).filter(({ dialect }) => !dialect))
      await examiner.plan(family);
  } finally {
    await examiner.close();
    await machine.close();
  }
  for (const problem of problems) options.warn?.(problem);
}
