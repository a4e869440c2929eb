import { availableParallelism } from 'node:os';
import { JudgeError } from '../../checks/outcome.ts';
import { createGrader, type GraderOptions } from '../../grading/grader.ts';
import { NotPortable } from '../../languages/not-portable.ts';
import type { Exercise } from '../../model/exercise.ts';
import type { Report } from '../../model/results.ts';
import type { Submission } from '../../model/submission.ts';
import type { SandboxName } from '../../sandbox/types.ts';

/**
 * A job waits now and then for its sandbox or for the grader, and one more fills those gaps.
 * Without a sandbox the limits count wall time, so each job gets a core of its own.
 */
export function defaultJobs(sandbox: SandboxName): number {
  return availableParallelism() + (sandbox === 'none' ? 0 : 1);
}

/** Grades on this machine. */
export const openLocalPool: OpenPool = async (exercise, { jobs, ...options }) => {
  const grader = await createGrader(exercise, options);
  return {
    concurrency: jobs ?? defaultJobs(grader.sandbox),
    sandbox: grader.sandbox,
    fingerprint: (submission) => grader.fingerprint(submission),
    grade: ({ submission }) =>
      grader.check(submission).catch((error: unknown) => {
        // Neither is the student's fault, and neither need stop the rest of the class.
        if (error instanceof JudgeError) return grader.refuse(error.message, 'error');
        if (error instanceof NotPortable && !exercise.languages)
          return grader.refuse(error.asNote());
        throw error;
      }),
    repair: ({ submission }, report) => grader.repair(submission, report),
    close: () => grader.close(),
  };
};

export interface Job {
  /** The submission's fingerprint: jobs with one key have one result. */
  readonly key: string;
  readonly submission: Submission;
}

/** Where submissions are graded. Nothing else in `grade` needs a sandbox or an interpreter. */
export interface Pool {
  /** How many jobs to keep going at once. */
  readonly concurrency: number;
  readonly sandbox: SandboxName;
  /** Changes whenever `grade` could give another result for this submission. */
  fingerprint(submission: Submission): Promise<string>;
  /** A rejection ends the run. A fault in one job gives a report with status `error`. */
  grade(job: Job): Promise<Report>;
  /** The job's report, with the change that mends the code where one is found. */
  repair(job: Job, report: Report): Promise<Report>;
  close(): Promise<void>;
}

export interface PoolOptions extends GraderOptions {
  readonly seed: number;
  /** How many submissions are graded at once. Default: one for each core, and one more in a sandbox. */
  readonly jobs?: number;
}

export type OpenPool = (exercise: Exercise, options: PoolOptions) => Promise<Pool>;
