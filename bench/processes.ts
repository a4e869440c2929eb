import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';

export interface Invocation {
  readonly argv: readonly [string, ...string[]];
  readonly cwd?: string;
  /** The exit statuses that mean that it did its work. */
  readonly statuses: readonly number[];
  /** In milliseconds. Being stopped then counts as work done. */
  readonly timeout?: number;
}

export interface Measured {
  readonly seconds: number;
  /** The peak resident memory of the process itself, on Linux. */
  readonly megabytes: number;
}

/** This makes Node read a file of certificates at each start, which users' machines don't. */
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export async function measure({
  argv: [command, ...args],
  cwd,
  statuses,
  timeout,
}: Invocation): Promise<Measured> {
  const start = performance.now();
  const child = spawn(command, args, { cwd, env, timeout, stdio: ['ignore', 'ignore', 'pipe'] });
  let errors = '';
  child.stderr.on('data', (chunk: Buffer) => (errors += chunk.toString()));
  let megabytes = 0;
  const watch = setInterval(() => (megabytes = Math.max(megabytes, peakMegabytes(child.pid))), 250);
  const status = await new Promise<number | null>((resolve, reject) =>
    child.on('close', resolve).on('error', reject),
  );
  clearInterval(watch);
  if (!child.killed && !statuses.includes(status ?? -1))
    throw new Error(`${args.join(' ')} exited with ${status}:\n${errors}`);
  return { seconds: (performance.now() - start) / 1000, megabytes };
}

/** The seconds that all take together, with so many at a time. */
export async function measureAll(
  invocations: readonly Invocation[],
  jobs: number,
): Promise<number> {
  const start = performance.now();
  const waiting = [...invocations];
  const work = async (): Promise<void> => {
    for (let next = waiting.shift(); next; next = waiting.shift()) await measure(next);
  };
  await Promise.all(Array.from({ length: jobs }, work));
  return (performance.now() - start) / 1000;
}

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)] ?? NaN;
}

function peakMegabytes(pid: number | undefined): number {
  try {
    return (
      Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1024
    );
  } catch {
    return 0;
  }
}
