import type { ChildProcess } from 'node:child_process';
import { statfsSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { killGroup, signal } from '../kill.ts';
import type { Supervision } from '../launch.ts';
import { bytesPerFile, meter, type Sample } from '../linux/meter.ts';
import { isAlive, listIds, readStat } from '../linux/proc.ts';
import type { ProcessLimits } from '../types.ts';
import { scratchFolder } from './file-system.ts';

/** Where bubblewrap tells the id of the sandbox's first process. */
export const infoDescriptor = 4;

let ownProc: number | undefined;

export function supervise(
  child: ChildProcess,
  pid: number,
  limits: ProcessLimits,
  onInit: (id: number) => void,
): Supervision {
  let info = '';
  let init: number | undefined;
  let gone = false;
  child.stdio[infoDescriptor]?.on('data', (chunk: Buffer) => {
    info += chunk.toString();
    const match = /"child-pid": *(\d+)\D/.exec(info);
    if (match) onInit((init = Number(match[1])));
  });

  return {
    usage: meter(limits, () => (init === undefined || gone ? undefined : sample(`/proc/${init}`))),
    kill() {
      if (init === undefined) {
        killGroup(pid);
        return;
      }
      // Sparing the outer process lets it collect init, which would otherwise stay a zombie in a
      // container whose first process collects nothing. The job may have stopped it, though.
      signal(init, 'SIGKILL');
      signal(pid, 'SIGCONT');
    },
    async sweep() {
      gone = true;
      // init is the last process of its namespace to die.
      while (init !== undefined && isAlive(readStat(`/proc/${init}`))) await sleep(1);
    },
  };
}

/** `init` is its folder in a /proc. The /proc in its root lists exactly the job's processes. */
export function sample(init: string): Sample | undefined {
  const root = `${init}/root`;
  try {
    // Until the sandbox is set up, that root is still the machine's.
    if (statSync(`${root}/proc`).dev === (ownProc ??= statSync('/proc').dev)) return undefined;
    const { bsize, blocks, bfree, files, ffree } = statfsSync(root + scratchFolder);
    const ids = listIds(`${root}/proc`).filter((id) => id !== 1);
    if (ids.length === 0) return undefined;
    return {
      processes: ids.sort((a, b) => a - b).map((id) => `${root}/proc/${id}`),
      reaper: init,
      diskBytes: (blocks - bfree) * bsize + (files - ffree) * bytesPerFile,
    };
  } catch {
    return undefined;
  }
}
