import { messageOf } from '../../model/errors.ts';
import type { Report } from '../../model/results.ts';
import type { Submission } from '../../model/submission.ts';
import { digest } from '../../system/digest.ts';
import type { Handin } from '../intake/handin.ts';
import type { OutputFolder } from '../output/folder.ts';
import { storedResult, storeResult } from '../output/store.ts';
import type { HandinOutcome } from '../results.ts';
import { inParallel } from './in-parallel.ts';
import type { Pool } from './pool.ts';

export interface Progress {
  /** The search for repairs starts once the grades are written. */
  readonly stage: 'grade' | 'repair';
  /** Hand-ins, of which a group has one. `done` includes the reused ones. */
  readonly done: number;
  readonly reused: number;
  readonly total: number;
}

export interface Listeners {
  /** The one moment at which a submission's files are in memory. */
  readonly onGraded: (handin: Handin, submission: Submission, report: Report) => void;
  readonly onProgress?: (progress: Progress) => void;
}

/** Grades what has no stored result, and stores each result as it comes. */
export async function gradeHandins(
  handins: readonly Handin[],
  pool: Pool,
  folder: OutputFolder,
  { onGraded, onProgress }: Listeners,
): Promise<Map<Handin, HandinOutcome>> {
  const outcomes = new Map<Handin, HandinOutcome>();
  let reused = 0;

  async function grade(handin: Handin): Promise<HandinOutcome> {
    const submission = await handin.open().catch((error: unknown) => ({
      broken: `This hand-in could not be read: ${messageOf(error)}`,
    }));
    if (!('files' in submission)) return submission;
    const key = await pool.fingerprint(submission);
    const kept = storedResult(folder, handin.id, key);
    const report = kept ?? (await pool.grade({ key, submission }));
    if (kept) reused++;
    else storeResult(folder, handin.id, key, report);
    onGraded(handin, submission, report);
    const files = submission.files.map(({ path, bytes }) => `${digest(bytes)} ${path}`);
    return { report, key, work: digest(files.sort().join('\n')), reused: kept !== undefined };
  }

  const tell = (): void =>
    onProgress?.({ stage: 'grade', done: outcomes.size, reused, total: handins.length });
  tell();
  await inParallel(handins, pool.concurrency, async (handin) => {
    outcomes.set(handin, await grade(handin));
    tell();
  });
  return outcomes;
}
