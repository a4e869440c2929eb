import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../../model/errors.ts';
import { bundleFolder } from '../../system/installation.ts';
import type { Published } from './republish.ts';

export interface Attempt {
  readonly published?: Published;
  /** A run of `grade` has the folder. */
  readonly isBusy?: boolean;
  readonly problem?: string;
}

const pause = 1000;
const pauseAfterFailure = 4000;

/** Keeps the output files in step with the marks, in the background. */
export class Publisher {
  last: Attempt = {};
  /** The output files that somebody had changed by hand, where they are now. */
  readonly setAside: string[] = [];
  private isBehind = false;
  private isClosed = false;
  private running: Promise<void> | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly out: string) {}

  get isUpToDate(): boolean {
    return !this.isBehind && !this.running;
  }

  request(delay = pause): void {
    this.isBehind = true;
    if (this.running || this.isClosed) return;
    this.timer ??= setTimeout(() => void this.run(), delay);
  }

  /** Makes one last attempt, where the files are behind. */
  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    await this.running;
    if (this.isBehind) await this.run();
  }

  private run(): Promise<void> {
    [this.timer, this.isBehind] = [undefined, false];
    const started = performance.now();
    const thread = new Worker(join(bundleFolder, 'review/publisher.cjs'), { workerData: this.out });
    this.running = once(thread, 'message')
      .then(
        ([attempt]) => attempt as Attempt,
        (error): Attempt => ({ problem: messageOf(error) }),
      )
      .then((attempt) => {
        this.running = undefined;
        this.last = { published: this.last.published, ...attempt };
        this.setAside.push(...(attempt.published?.setAside ?? []));
        if (!attempt.published) this.request(pauseAfterFailure);
        // A large class rests as long as it worked, so that it never takes a whole core.
        else if (this.isBehind) this.request(Math.max(pause, performance.now() - started));
      });
    return this.running;
  }
}
