import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { openLocalPool, type Pool } from '../classroom/run/pool.ts';
import type { MachineOptions } from '../languages/machine.ts';
import type { Report } from '../model/results.ts';
import { removeFolder } from '../sandbox/remove-folder.ts';
import { remember } from '../text/memoize.ts';
import { unpackExercise } from './exercise-files.ts';
import type { ExerciseFiles } from './messages.ts';

interface LoadedExercise {
  readonly folder: string;
  readonly pool: Promise<Pool>;
  users: number;
  /** Set once something threw, so that the next run starts afresh. */
  spoilt: boolean;
  idle?: NodeJS.Timeout;
}

const idleMs = 60_000;

/** A worker's loaded exercises: one for each exercise and seed, kept while jobs come for it. */
export class LoadedExercises {
  private readonly open = new Map<string, LoadedExercise>();
  private readonly closing = new Set<Promise<void>>();

  /** `root` is the worker's own temporary folder. */
  constructor(
    private readonly root: string,
    private readonly options: MachineOptions,
    private readonly notify: (text: string) => void,
  ) {}

  async use(
    digest: string,
    fetch: () => Promise<ExerciseFiles>,
    work: (pool: Pool) => Promise<Report>,
  ): Promise<Report> {
    const loaded = remember(this.open, digest, (): LoadedExercise => {
      const folder = mkdtempSync(join(this.root, 'exercise-'));
      return { folder, pool: this.load(fetch, folder), users: 0, spoilt: false };
    });
    clearTimeout(loaded.idle);
    loaded.users++;
    try {
      return await work(await loaded.pool);
    } catch (error) {
      loaded.spoilt = true;
      throw error;
    } finally {
      if (--loaded.users === 0) {
        loaded.idle = setTimeout(
          () => this.clear(digest, loaded),
          loaded.spoilt ? 0 : idleMs,
        ).unref();
      }
    }
  }

  /** Gives an exercise's files the paths that they have where the run was started. */
  withoutOwnFolders(json: string): string {
    return [...this.open.values()].reduce(
      (text, { folder }) => text.replaceAll(JSON.stringify(folder).slice(1, -1), ''),
      json,
    );
  }

  async close(): Promise<void> {
    for (const [digest, loaded] of this.open) this.clear(digest, loaded);
    await Promise.all(this.closing);
  }

  private async load(fetch: () => Promise<ExerciseFiles>, folder: string): Promise<Pool> {
    const sent = await fetch();
    const { seed, locale, triesReference } = sent;
    const exercise = await unpackExercise(sent, folder, this.options);
    const pool = await openLocalPool(exercise, {
      ...{ ...this.options, seed, locale, triesReference },
      secrets: [this.root],
    });
    this.notify(`Grading ${exercise.name} with seed ${seed}.`);
    return pool;
  }

  private clear(digest: string, { pool, folder, idle }: LoadedExercise): void {
    clearTimeout(idle);
    this.open.delete(digest);
    const cleared: Promise<void> = Promise.allSettled([pool.then((each) => each.close())])
      .then(() => removeFolder(folder))
      .finally(() => this.closing.delete(cleared));
    this.closing.add(cleared);
  }
}
