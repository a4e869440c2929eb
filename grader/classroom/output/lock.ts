import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock as takeLock } from 'proper-lockfile';
import { InputError } from '../../model/errors.ts';
import { errorCode } from '../../system/files.ts';
import { outputError, writing } from './disk.ts';
import { statePlace } from './places.ts';

/** Writing the report of a large class keeps the holder busy for some seconds. */
const staleSeconds = 10;

type Release = () => Promise<void>;

/** Stands beside the lock while its holder only writes the output files again. */
const briefSign = (out: string): string => join(out, statePlace, 'lock-is-brief');

export class FolderBusy extends InputError {}

/** Takes the lock on the output folder `out`, and gives the function that releases it. */
export async function lock(out: string, onLost: () => void): Promise<Release> {
  const release = await take(out, onLost, () => existsSync(briefSign(out)));
  rmSync(briefSign(out), { force: true });
  return release;
}

/** For `review`. A run of `grade` waits for this lock, where it would refuse another's. */
export async function lockBriefly(out: string, onLost: () => void): Promise<Release> {
  const sign = briefSign(out);
  const removeSign = (): void => rmSync(sign, { force: true });
  writing(sign, () => writeFileSync(sign, ''));
  try {
    const release = await take(out, onLost, () => false);
    return () => release().finally(removeSign);
  } catch (error) {
    removeSign();
    throw error;
  }
}

async function take(out: string, onLost: () => void, isBrief: () => boolean): Promise<Release> {
  const lockfilePath = join(out, statePlace, 'lock');
  const heartbeat = (): number | undefined =>
    statSync(lockfilePath, { throwIfNoEntry: false })?.mtimeMs;
  // A killed run's lock is waited for until it is stale. A live one shows by its heartbeat.
  for (let first = heartbeat(); ; await sleep(200)) {
    try {
      return await takeLock(out, {
        lockfilePath,
        stale: staleSeconds * 1000,
        update: 1000,
        onCompromised: onLost,
      });
    } catch (error) {
      if (errorCode(error) !== 'ELOCKED') throw outputError(out, error);
    }
    if (isBrief()) first = heartbeat();
    else if ((heartbeat() ?? first) !== first)
      throw new FolderBusy('Another run is already grading into this folder. Wait until it ends.', {
        file: out,
      });
  }
}
