// Looks at the files a few times a second. Unlike the system's events, that also works for an
// editor that saves by renaming, and in a folder that is shared with a container.
import { fstatSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../model/errors.ts';
import { inEnglish, tell, type Student } from '../model/message.ts';
import { isJunk } from '../submission/file-kinds.ts';
import { limits } from '../submission/limits.ts';
import { printable } from '../text/printable.ts';

const pollMilliseconds = 150;
const editorsFile = /^\.|^#.*#$|~$|\.(swp|swx|tmp)$/;

export interface Watched {
  readonly submission: string;
  /** The exercise's files, as of the last check. */
  readonly sources: () => readonly string[];
  readonly check: () => Promise<Student>;
  readonly clearsScreen: boolean;
}

/** Checks now and after every change, until Ctrl-C. Rejects if the first check does. */
export async function watch({ submission, sources, check, clearsScreen }: Watched): Promise<never> {
  // The sandbox's cleanup ends whatever is still running.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(0));
  let reader = inEnglish;
  for (let round = 0; ; round++) {
    // Taken before the check, so that a save during it is not missed.
    const work = stateOf([submission]);
    if (clearsScreen) process.stdout.write('\x1b[2J\x1b[3J\x1b[H');
    try {
      reader = await check();
    } catch (error) {
      if (round === 0 || !(error instanceof InputError)) throw error;
      console.error(`redink: ${printable(error.message)}`);
    }
    const time = new Date().toTimeString().slice(0, 8);
    const checked = work + stateOf(sources());
    console.error(`\n${tell(reader, 'report.watching', { time })}\n`);
    await settledChange(checked, () => stateOf([submission]) + stateOf(sources()));
  }
}

/** A save may take several steps, so this waits until two looks agree. */
async function settledChange(checked: string, look: () => string): Promise<void> {
  for (let last = checked; ;) {
    await sleep(pollMilliseconds);
    const now = look();
    if (now !== checked && now === last) return;
    last = now;
  }
}

function stateOf(roots: readonly string[]): string {
  // Our own output may be redirected into the folder.
  const outputs = [1, 2].map((descriptor) => fstatSync(descriptor).ino);
  const paths = [...roots];
  let state = '';
  for (const [index, path] of paths.entries()) {
    if (index > limits.items) break;
    try {
      const status = index < roots.length ? statSync(path) : lstatSync(path);
      if (status.isDirectory()) paths.push(...worthWatching(path));
      else if (status.ino === 0 || !outputs.includes(status.ino))
        state += `${path} ${status.ino} ${status.size} ${status.mtimeMs}\n`;
    } catch {
      // It is being replaced, and is back at the next look.
    }
  }
  return state;
}

function worthWatching(folder: string): string[] {
  const items = readdirSync(folder, { withFileTypes: true }).map(
    (entry) => ({ name: entry.name, kind: entry.isDirectory() ? 'folder' : 'file' }) as const,
  );
  return items
    .filter((item) => !isJunk(item) && !editorsFile.test(item.name))
    .map(({ name }) => join(folder, name));
}
