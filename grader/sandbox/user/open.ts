// For root where there are no namespaces. A job is one process, `sh`, that replaces itself with
// setpriv, prlimit and then the command. Its user id is its own, which is how its descendants and
// its files are found again.
import { chmodSync, chownSync, closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../model/errors.ts';
import { launch, type Launch } from '../launch.ts';
import { ancestorsOf, isWithin, secretPaths } from '../linux/paths.ts';
import * as programs from '../linux/programs.ts';
import { UserIds } from '../linux/user-ids.ts';
import type { Mode, OpenMode } from '../mode.ts';
import { makeScratch } from '../scratch.ts';
import { shell, trial } from '../trial.ts';
import type { Confined, ProcessSpec } from '../types.ts';
import { arrangeAccess, respell, throughDoors } from './access.ts';
import { holdPermissions } from './permissions.ts';
import { supervise } from './supervise.ts';

/** The link names the first process, so it also serves children that close their descriptors. */
const linkDoors = 'ln -s "/proc/$$/fd" "$0" && ';
const runPrivately = 'umask 077 && exec "$@"';

export const openUser: OpenMode = async (options, cleanup) => {
  programs.requireLinux();
  if (process.geteuid?.() !== 0) throw new Error('only root can run code as another user');
  const setpriv = programs.requireProgram('setpriv', 'util-linux');
  const prlimit = programs.requireProgram('prlimit', 'util-linux');
  const ids = new UserIds();
  const secrets = secretPaths(options.secrets);
  const forgetHold = cleanup.note({ kind: 'permissions' });
  const hold = await holdPermissions();
  const doorsByInterpreter = new Map<string, Promise<string[]>>();

  async function startWith(doors: readonly string[], given: ProcessSpec): Promise<Confined> {
    const lease = await ids.lease();
    const { id } = lease;
    const forgetUser = cleanup.note({ kind: 'user', id });
    // Not TMPDIR, which may lie in a closed folder.
    const scratch = makeScratch('/tmp', cleanup);
    for (const folder of [scratch.work, scratch.temporary]) chownSync(folder, id, id);
    // The outer folder stays root's, so the job cannot open it to others.
    chownSync(scratch.root, 0, id);
    chmodSync(scratch.root, 0o710);

    const link = join(scratch.root, 'interpreter');
    const spec = respell(given, (path) => throughDoors(path, doors, link));
    const descriptors = doors.map((door) => openSync(door, 'r'));
    const plan: Launch = {
      argv: [
        ...['/bin/sh', '-c', (doors.length > 0 ? linkDoors : '') + runPrivately, link],
        ...[setpriv, ...programs.identityOptions(id)],
        ...[
          prlimit,
          ...programs.limitOptions(programs.boundsOf(spec.limits, 0)),
          spec.command,
          ...spec.args,
        ],
      ],
      env: {
        ...spec.env,
        HOME: scratch.work,
        TMPDIR: scratch.temporary,
        PATH: programs.systemPath,
      },
      cwd: scratch.work,
      descriptors,
      supervise: (_, pid) => supervise({ pid, id, folder: scratch.root, limits: spec.limits }),
      async release() {
        forgetUser();
        await scratch.remove();
        lease.release();
      },
    };
    const job = launch(plan, spec, cleanup);
    descriptors.forEach((descriptor) => closeSync(descriptor));
    return job;
  }

  async function prepare(readable: readonly string[]): Promise<string[]> {
    const doors = arrangeAccess(readable, secrets, hold);
    const behindDoors = [...secrets].filter((path) => doors.some((door) => isWithin(path, door)));
    await confirmHidden((spec) => startWith(doors, spec), behindDoors);
    return doors;
  }

  function close(): void {
    ids.close();
    hold.release();
    forgetHold();
  }

  try {
    const start = (spec: ProcessSpec) => startWith([], spec);
    // Tried first, so that nothing is changed where the mode cannot work anyway.
    await trial(start, shell(': > file'));
    arrangeAccess([], secrets, hold);
    const outermost = [...secrets].filter((path) => !ancestorsOf(path).some((a) => secrets.has(a)));
    await confirmHidden(start, outermost);
  } catch (error) {
    close();
    throw error;
  }

  return {
    close,
    async start(spec) {
      const paths = [spec.command, ...spec.readable];
      const key = paths.join('\0');
      const doors = doorsByInterpreter.get(key) ?? prepare(paths);
      doorsByInterpreter.set(key, doors);
      return startWith(await doors, spec);
    },
  };
};

const firstThatOpens =
  'for path; do if true < "$path" || cd "$path"; then printf %s "$path"; break; fi; done';

/** Some file systems, such as the folders that Docker Desktop shares, ignore permissions. */
async function confirmHidden(start: Mode['start'], paths: readonly string[]): Promise<void> {
  const batch = 500;
  for (let i = 0; i < paths.length; i += batch) {
    const readable = await trial(start, shell(firstThatOpens, paths.slice(i, i + batch)));
    if (readable === '') continue;
    throw new InputError(
      `The user sandbox cannot hide ${readable}, whose file system ignores permissions. ` +
        'Mount it inside a folder that only root can enter (chmod 700).',
    );
  }
}
