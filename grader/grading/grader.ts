import { createHash, type Hash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { examinerOf } from '../checks/assignment/assignment-examiner.ts';
import { Examiner, type Examining } from '../checks/examiner.ts';
import { folderDigest } from '../exercise/folder-digest.ts';
import { familiesOf, familyOfFile } from '../languages/families.ts';
import { describeInterpreters, openMachine, type MachineOptions } from '../languages/machine.ts';
import { doubtOf } from '../languages/wasm/doubts.ts';
import { versionInDeno } from '../languages/wasm/in-deno.ts';
import { pathsOf, problemsOf } from '../model/assignment.ts';
import { runsAllSkipped, type Exercise } from '../model/exercise.ts';
import { asNote, say, type Message } from '../model/message.ts';
import type { Report } from '../model/results.ts';
import type { Submission } from '../model/submission.ts';
import { Lacking } from '../runner/lacking.ts';
import type { SandboxName } from '../sandbox/types.ts';
import { packageRoot, readAsset } from '../system/installation.ts';

/** Call `close` on the grader when it is done, to stop the references' processes. */
export async function createGrader(
  exercise: Exercise,
  options: GraderOptions = {},
): Promise<Grader> {
  const answers = ['exercises', 'reference', 'fixtures'].map((name) => join(packageRoot, name));
  const secrets = [
    ...pathsOf(exercise),
    ...exercise.sources,
    ...answers,
    ...(options.secrets ?? []),
  ].filter((path) => path && existsSync(path));
  const machine = await openMachine(options, secrets);
  let examiner: Examining;
  try {
    for (const problem of problemsOf(exercise)) refuseUnrunnable(problem, machine.sandbox);
    examiner = examinerOf(exercise, options, (each, own) => new WithinMachine(each, machine, own));
  } catch (error) {
    await machine.close();
    throw error;
  }

  let common: Hash | undefined;
  return {
    sandbox: machine.sandbox,
    check: (submission) => examiner.check(submission),
    // A search that breaks costs nobody anything, so it must not cost the grade.
    repair: (submission, report) => examiner.repair(submission, report).catch(() => report),
    refuse: (reason, status = 'needs-review') =>
      examiner.ungraded(
        { files: [] },
        status,
        typeof reason === 'string' ? say('note.refused', { problem: reason }) : reason,
      ),

    async fingerprint({ files, entry, warnings, locale: chosen }) {
      const { seed, locale, only, failFast, triesReference } = options;
      common ??= feed(createHash('sha256'), [
        JSON.stringify([
          readAsset('build-id.txt'),
          process.version,
          machine.sandbox,
          exercise.name,
          seed,
          locale,
          only,
          failFast,
          triesReference,
          runsAllSkipped(exercise),
          folderDigest(exercise, options.secrets ?? []),
        ]),
        JSON.stringify(exercise.provided.map(({ path }) => path)),
        ...exercise.sources.map((path) => readFileSync(path)),
      ]);
      const used = [...files, ...exercise.references].flatMap(
        ({ path }) => familyOfFile(path) ?? [],
      );
      const interpreters = await describeInterpreters(
        { ...options, sandbox: machine.sandbox },
        [...new Set(used)].map(({ id }) => id),
      );
      const about = JSON.stringify([interpreters, entry, warnings, chosen]);
      return feed(common.copy(), [
        about,
        ...files.flatMap(({ path, bytes }) => [path, bytes]),
      ]).digest('hex');
    },

    async close() {
      await examiner.close();
      await machine.close();
    },
  };
}

/** Else every student would go to a person. */
function refuseUnrunnable(exercise: Exercise, sandbox: SandboxName): void {
  const accepted = familiesOf(exercise);
  if (sandbox !== 'deno' || accepted.some(({ id }) => versionInDeno(id))) return;
  throw new Lacking({ what: 'feature', name: accepted.map(({ name }) => name).join(' or ') }, true);
}

/** A person grades the code that this machine cannot run. */
class WithinMachine extends Examiner {
  override async check(submission: Submission): Promise<Report> {
    try {
      const report = await super.check(submission);
      return report.sandbox === 'deno' ? withDoubt(report, submission, this.exercise) : report;
    } catch (error) {
      if (!(error instanceof Lacking) || error.isAuthors) throw error;
      return this.ungraded(submission, 'needs-review', error.note);
    }
  }
}

function withDoubt(report: Report, { files }: Submission, { provided }: Exercise): Report {
  const { entry, language, status } = report;
  if (entry === null || !language || status !== 'failed') return report;
  const lack = doubtOf({ entry, language, files: [...files, ...provided] });
  if (!lack) return report;
  const note = say('note.sandbox-doubt', { what: say('page.lack', { ...lack }) });
  return { ...report, status: 'needs-review', ...asNote(note) };
}

/** Each part comes with its length, so that no two lists of parts hash alike. */
function feed(hash: Hash, parts: readonly (string | Uint8Array)[]): Hash {
  return parts.reduce((fed, part) => fed.update(`${part.length}:`).update(part), hash);
}

export interface GraderOptions extends MachineOptions {
  readonly seed?: number;
  readonly locale?: string;
  /** The id of the one check to run. */
  readonly only?: string;
  /** Skips all checks after the first that fails, and explains nothing: for mutants. */
  readonly failFast?: boolean;
  /** Rejects where the reference fails its own checks, before it judges the first submission. */
  readonly triesReference?: boolean;
  /** More files and folders that submissions must not read, such as the class's. */
  readonly secrets?: readonly string[];
}

/** Grades any number of submissions to one exercise, also at the same time. */
export interface Grader {
  readonly sandbox: SandboxName;
  /**
   * Rejects only with an InputError, where the exercise or the set-up is at fault. Any other
   * fault of ours gives a report with status `error`.
   */
  check(submission: Submission): Promise<Report>;
  /** The report that `check` gave, with `repair` where a small change makes the code pass. */
  repair(submission: Submission, report: Report): Promise<Report>;
  /** The report of a submission that could not be graded. The default status is `needs-review`. */
  refuse(reason: string | Message, status?: 'needs-review' | 'error'): Report;
  /** Changes whenever `check` could give another result for this submission. */
  fingerprint(submission: Submission): Promise<string>;
  close(): Promise<void>;
}
