// A job in this mode is three processes:
//
//   bwrap                    our child; exits with the command's status, and dies with the grader
//     bwrap (init)           process 1 of the namespace; when it dies the kernel kills the rest
//       [setpriv] prlimit    each replaces itself with the next, and last with the command
//
// Or it is a copy of an interpreter that runs already: see template.ts.
//
// The process limit counts by user id and does not bind root. So root makes no user namespace, and
// gives each job an id of its own. Anyone else gets a budget for each job from its user namespace.
import { execFile } from 'node:child_process';
import { constants, release as kernelRelease } from 'node:os';
import { promisify } from 'node:util';
import { messageOf } from '../../model/errors.ts';
import { launch, type Launch } from '../launch.ts';
import { secretPaths } from '../linux/paths.ts';
import { readProcFile } from '../linux/proc.ts';
import * as programs from '../linux/programs.ts';
import { UserIds } from '../linux/user-ids.ts';
import type { OpenMode } from '../mode.ts';
import { shell, trial } from '../trial.ts';
import type { Confined, Ending, ProcessSpec } from '../types.ts';
import { fileSystemOptions, scratchFolder, workingFolder } from './file-system.ts';
import { infoDescriptor, supervise } from './supervise.ts';
import { systemCallFilter } from './system-calls.ts';
import type { Wrapped } from './template.ts';
import { Templates } from './templates.ts';

const namespaces = ['pid', 'net', 'ipc', 'uts', 'cgroup-try'].map((name) => `--unshare-${name}`);
const jobRights = ['SETUID', 'SETGID'];
const templateRights = [...jobRights, 'SETPCAP', 'SYS_ADMIN', 'NET_ADMIN'];
const settingsDescriptor = infoDescriptor + 1;
const hostsDescriptor = infoDescriptor + 2;
const filterDescriptor = infoDescriptor + 3;
/** A job may talk to a server of its own. */
const hosts = Buffer.from('127.0.0.1 localhost sandbox\n');

interface Confinement {
  /** The capabilities that root's process starts with. */
  readonly rights: readonly string[];
  readonly filter?: Buffer | undefined;
  /** The programs that lead to the command. */
  readonly before: readonly string[];
  readonly release: () => void;
}

export const openBubblewrap: OpenMode = async (options, cleanup) => {
  programs.requireLinux();
  const bwrap = programs.requireProgram('bwrap', 'bubblewrap');
  const prlimit = programs.requireProgram('prlimit', 'util-linux');
  const asRoot = process.geteuid?.() === 0;
  const setpriv = asRoot ? [programs.requireProgram('setpriv', 'util-linux')] : [];
  let hasSize = true;
  const hasBudget = asRoot || countsProcessesByNamespace();
  const filter = systemCallFilter();

  const ids = asRoot ? new UserIds() : undefined;
  const secrets = secretPaths(options.secrets);
  const views = new Map<string, string[]>();

  function viewFor({ command, readable }: ProcessSpec): string[] {
    const paths = [command, prlimit, ...setpriv, ...readable];
    const key = paths.join('\0');
    const view = views.get(key) ?? fileSystemOptions(paths, secrets, asRoot, hostsDescriptor);
    views.set(key, view);
    return view;
  }

  function wrap(spec: ProcessSpec, { rights, filter, before, release }: Confinement): Wrapped {
    const settings = [
      ...[...namespaces, ...(asRoot ? keepOnly(rights) : ['--unshare-user'])],
      ...['--die-with-parent', '--hostname', 'sandbox'],
      ...['--info-fd', String(infoDescriptor), '--chdir', workingFolder],
      ...(filter ? ['--seccomp', String(filterDescriptor)] : []),
      ...(hasSize ? ['--size', String(programs.diskBound(spec.limits))] : []),
      ...viewFor(spec),
    ];
    let init: number | undefined;
    const plan: Launch = {
      // A bwrap whose parent dies while it starts can hang for ever. Waiting for its settings
      // holds it back until the cleanup knows of it.
      argv: [
        bwrap,
        '--args',
        String(settingsDescriptor),
        '--',
        ...before,
        spec.command,
        ...spec.args,
      ],
      env: { ...spec.env, HOME: workingFolder, TMPDIR: scratchFolder, PATH: programs.systemPath },
      cwd: '/',
      descriptors: [
        'pipe',
        Buffer.from(`${settings.join('\0')}\0`),
        hosts,
        ...(filter ? [filter] : []),
      ],
      supervise: (child, pid) => supervise(child, pid, spec.limits, (id) => (init = id)),
      release,
    };
    return { ...launch(plan, spec, cleanup), init: () => init };
  }

  const templates = new Templates((spec) =>
    wrap(spec, { rights: templateRights, before: [], release: () => undefined }),
  );

  async function start(spec: ProcessSpec): Promise<Confined> {
    const lease = await ids?.lease();
    const ownProcesses = lease ? 0 : 1;
    const bounds = programs.boundsOf(spec.limits, hasBudget ? ownProcesses : 'unbounded');
    const release = () => lease?.release();
    const copy = filter && (await templates.copy(spec, { user: lease?.id, bounds, filter }));
    void copy?.ended.then(release);
    const before = [
      ...(lease ? [...setpriv, ...programs.identityOptions(lease.id)] : []),
      ...[prlimit, ...programs.limitOptions(bounds)],
    ];
    const job = copy ?? wrap(spec, { rights: jobRights, filter, before, release });
    return { ...job, ended: job.ended.then(withSignal) };
  }

  const tryIt = () => trial(start, shell(': > file'));
  try {
    await tryIt().catch(async (error: unknown) => {
      const { stdout: help } = await promisify(execFile)(bwrap, ['--help']);
      if (asRoot && !help.includes('--perms'))
        throw new Error('root needs bubblewrap 0.5 or later');
      hasSize = help.includes('--size');
      if (hasSize) throw error;
      await tryIt();
    });
  } catch (error) {
    ids?.close();
    throw new Error(withLikelyCause(messageOf(error)), { cause: error });
  }
  const caveats = [
    hasSize ? [] : 'Before bubblewrap 0.7, the disk limit on many files together is only polled.',
    hasBudget ? [] : 'Before Linux 5.14, the process limit is only polled, unless you are root.',
    filter ? [] : `On ${process.arch}, memory that belongs to no process is not limited.`,
  ].flat();
  async function close(): Promise<void> {
    await templates.close();
    ids?.close();
  }
  return { start, caveats, close };
};

function keepOnly(rights: readonly string[]): string[] {
  return ['--cap-drop', 'ALL', ...rights.flatMap((name) => ['--cap-add', `CAP_${name}`])];
}

function withLikelyCause(problem: string): string {
  if (readProcFile('/proc/sys/kernel/apparmor_restrict_unprivileged_userns').trim() === '1') {
    return `${problem}\nAppArmor restricts user namespaces here; docs/sandbox.md has the remedy.`;
  }
  if (!problem.includes('namespace')) return problem;
  return `${problem}\nThis system allows no namespaces, as is usual inside a container.`;
}

/** Older kernels would count all of the user's other processes against the job. */
function countsProcessesByNamespace(): boolean {
  const [major = 0, minor = 0] = kernelRelease().split('.').map(Number);
  return major > 5 || (major === 5 && minor >= 14);
}

/** bubblewrap reports a signal as a shell does. */
function withSignal(ending: Ending): Ending {
  const entry = Object.entries(constants.signals).find(([, n]) => n + 128 === ending.code);
  return entry ? { ...ending, code: null, signal: entry[0] } : ending;
}
