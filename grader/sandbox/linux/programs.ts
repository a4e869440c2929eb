import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import type { ProcessLimits } from '../types.ts';

export const systemPath = '/usr/local/bin:/usr/bin:/bin';

export function requireLinux(): void {
  if (process.platform !== 'linux') throw new Error('it needs Linux');
}

export function requireProgram(name: string, packageName: string): string {
  const path = `${process.env.PATH ?? ''}:${systemPath}`
    .split(':')
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, name))
    .find((candidate) => existsSync(candidate));
  if (path) return path;
  throw new Error(`${name} is not installed (it is in the package ${packageName})`);
}

/**
 * The kernel's bounds lie just past the limits, so that a program that only reaches a limit is
 * told apart from one that ran into it.
 */
export function diskBound({ diskBytes }: ProcessLimits): number {
  return Math.ceil(diskBytes) + 65536;
}

/** The soft and the hard bound of each resource, by prlimit's name for it. */
export type Bounds = Readonly<Record<string, readonly [number, number]>>;

/** `others` counts our own processes in the same budget. */
export function boundsOf(limits: ProcessLimits, others: number | 'unbounded'): Bounds {
  const cpu = Math.ceil(limits.cpuSeconds);
  const both = (bound: number) => [bound, bound] as const;
  return {
    // Node reserves far more address space than it uses, so bound the data segment instead.
    data: both(Math.ceil(limits.memoryBytes)),
    cpu: [cpu, cpu + 1],
    fsize: both(diskBound(limits)),
    nofile: both(256),
    core: both(0),
    ...(others !== 'unbounded' && { nproc: both(limits.processes + others + 1) }),
  };
}

/** Options for prlimit. */
export function limitOptions(bounds: Bounds): string[] {
  return [...Object.entries(bounds).map(([name, both]) => `--${name}=${both.join(':')}`), '--'];
}

/** Options for setpriv. */
export function identityOptions(id: number): string[] {
  return [
    `--reuid=${id}`,
    `--regid=${id}`,
    '--clear-groups',
    '--inh-caps=-setuid,-setgid',
    '--no-new-privs',
    '--',
  ];
}
