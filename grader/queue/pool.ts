import { relative } from 'node:path';
import { withRepair } from '../checks/repair/mendable.ts';
import { ungradedReport } from '../checks/report.ts';
import type { OpenPool } from '../classroom/run/pool.ts';
import { folderDigest } from '../exercise/folder-digest.ts';
import { InputError } from '../model/errors.ts';
import type { Exercise } from '../model/exercise.ts';
import { say } from '../model/message.ts';
import { possibleOf } from '../model/points.ts';
import type { Report } from '../model/results.ts';
import type { Submission } from '../model/submission.ts';
import { digest } from '../system/digest.ts';
import { connect, type QueueAddress } from './connection.ts';
import { packExercise } from './exercise-files.ts';
import { encode } from './messages.ts';
import { startRun, type RunOptions } from './run.ts';

export interface QueueOptions extends QueueAddress, RunOptions {}

/** Leaves room for workers that join later. */
const leastConcurrency = 64;

/** Grades on the workers of a queue. */
export function queuePool(options: QueueOptions): OpenPool {
  return async (exercise, { seed, locale, jobs, triesReference, secrets = [] }) => {
    const sent = { ...packExercise(exercise), seed, locale, triesReference };
    const run = await startRun(await connect(options), encode(sent), options);
    const { group } = run;
    const { sandbox } = group.setup;
    if (sandbox === 'none' && options.sandbox !== 'none') {
      options.notify("The workers have no sandbox, so students' code can read the answers.");
    }
    // Without the exercise's place, so that moving its folder costs no result.
    const names = exercise.sources.map((path) => relative(exercise.path, path));
    const contents = sent.files.map(({ bytes }) => digest(bytes));
    const common = JSON.stringify([
      group.queue,
      exercise.name,
      seed,
      locale,
      triesReference,
      names,
      contents,
      folderDigest(exercise, secrets),
    ]);
    const [home = 'en'] = Object.keys(exercise.locales);
    const heading = { exercise, seed: exercise.seed ?? seed, locale: locale ?? home, sandbox };

    return {
      concurrency: jobs ?? Math.max(leastConcurrency, 4 * group.capacity),
      sandbox,
      fingerprint: (submission) => Promise.resolve(digest(common + encodeSubmission(submission))),
      async grade({ submission }) {
        const answer = await run.ask(encodeSubmission(submission));
        if ('problem' in answer) throw new InputError(answer.problem);
        if ('report' in answer && fits(answer.report, exercise, heading.seed)) return answer.report;
        const problem =
          'fault' in answer ? answer.fault : "A worker's answer is to another exercise.";
        return ungradedReport(heading, exercise.checks, 'error', say('note.refused', { problem }));
      },
      async repair({ submission }, graded) {
        const answer = await run.ask(encodeSubmission(submission, graded));
        if ('problem' in answer) throw new InputError(answer.problem);
        // Only the repairs are taken from the answer, so that it can change no score.
        const found = 'report' in answer ? answer.report.checks : [];
        const checks = graded.checks.map((check) =>
          withRepair(check, found.find(({ id }) => id === check.id)?.failures[0]?.repair),
        );
        return { ...graded, checks };
      },
      close: () => run.end(),
    };
  };
}

function encodeSubmission(submission: Submission, graded?: Report): string {
  const { files, entry, warnings, warningsFrom, locale } = submission;
  const sent = { files, entry, warnings, warningsFrom, locale, graded };
  return encode(sent);
}

function fits(report: Report, { name, checks }: Exercise, seed: number): boolean {
  const points = new Map([
    ...report.unchecked.map(({ id, points }) => [id, points] as const),
    ...report.checks.map((check) => [check.id, possibleOf(check)] as const),
  ]);
  return (
    report.exercise === name &&
    report.seed === seed &&
    report.checks.length <= checks.length &&
    checks.every((check) => points.get(check.id) === check.points)
  );
}
