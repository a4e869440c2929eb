// A thread of its own, since the files of a large class take seconds, and the page must not wait.
import { parentPort, workerData } from 'node:worker_threads';
import { OutputError } from '../../classroom/output/disk.ts';
import { FolderBusy } from '../../classroom/output/lock.ts';
import { messageOf } from '../../model/errors.ts';
import type { Attempt } from './publisher.ts';
import { republish } from './republish.ts';

void republish(workerData as string)
  .then(
    (published): Attempt => ({ published }),
    (error): Attempt => {
      if (error instanceof FolderBusy) return { isBusy: true };
      return { problem: error instanceof OutputError ? error.problem : messageOf(error) };
    },
  )
  .then((attempt) => parentPort?.postMessage(attempt));
