import pLimit from 'p-limit';

/** After a failure, the jobs under way still finish, so that their results are kept. */
export async function inParallel<Item>(
  items: readonly Item[],
  concurrency: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const limit = pLimit({ concurrency, rejectOnClear: true });
  const jobs = items.map((item) => limit(work, item));
  await Promise.all(jobs).finally(() => {
    limit.clearQueue();
    return Promise.allSettled(jobs);
  });
}
