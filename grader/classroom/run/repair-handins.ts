import { mayBeMended } from '../../checks/repair/mendable.ts';
import { messageOf } from '../../model/errors.ts';
import type { Handin } from '../intake/handin.ts';
import { OutputError } from '../output/disk.ts';
import type { OutputFolder } from '../output/folder.ts';
import { storeResult, wasSearched } from '../output/store.ts';
import type { Graded, HandinOutcome } from '../results.ts';
import type { Listeners } from './grade-handins.ts';
import { inParallel } from './in-parallel.ts';
import type { Pool } from './pool.ts';

interface Searched {
  /** The results that have gained a repair. */
  readonly mended: ReadonlyMap<Handin, Graded>;
  readonly warnings: readonly string[];
}

/** Searches for repairs where no earlier run has, and stores each result as it comes. */
export async function repairHandins(
  outcomes: ReadonlyMap<Handin, HandinOutcome>,
  pool: Pool,
  folder: OutputFolder,
  onProgress: Listeners['onProgress'],
): Promise<Searched> {
  const wanted = [...outcomes].flatMap(([handin, graded]) =>
    'report' in graded && mayBeMended(graded.report) && !wasSearched(folder, handin.id)
      ? [{ handin, graded }]
      : [],
  );
  const mended = new Map<Handin, Graded>();
  let done = 0;
  const tell = (): void => onProgress?.({ stage: 'repair', done, reused: 0, total: wanted.length });

  async function search(handin: Handin, graded: Graded): Promise<void> {
    const { key } = graded;
    const submission = await handin.open().catch(() => undefined);
    // The download may have changed since it was graded.
    if (!submission || !('files' in submission) || (await pool.fingerprint(submission)) !== key)
      return;
    const report = await pool.repair({ key, submission }, graded.report);
    storeResult(folder, handin.id, key, report, { searched: true });
    if (report.checks.some(({ failures }) => failures[0]?.repair))
      mended.set(handin, { ...graded, report });
  }

  if (wanted.length > 0) tell();
  try {
    await inParallel(wanted, pool.concurrency, async ({ handin, graded }) => {
      await search(handin, graded);
      done++;
      tell();
    });
    return { mended, warnings: [] };
  } catch (error) {
    if (error instanceof OutputError) throw error;
    const warning = `The grades are whole, but the search for repairs stopped: ${messageOf(error)}`;
    return { mended, warnings: [warning] };
  }
}
