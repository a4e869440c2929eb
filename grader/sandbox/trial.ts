import type { Mode } from './mode.ts';
import type { Ending, ProcessSpec } from './types.ts';

export type TrialRun = Pick<ProcessSpec, 'command' | 'args' | 'readable'>;

const limits = { memoryBytes: 512 << 20, processes: 32, diskBytes: 1 << 20, cpuSeconds: 10 };
const patienceMilliseconds = 20_000;

/** Runs a short program of ours, and gives its output. Throws with the reason if it fails. */
export async function trial(start: Mode['start'], program: TrialRun): Promise<string> {
  const chunks: Uint8Array[] = [];
  const onData = (chunk: Uint8Array) => chunks.push(chunk);
  const job = await start({ ...program, env: {}, channel: 'stdio', limits, onData });
  const timer = setTimeout(() => void job.stop(), patienceMilliseconds);
  const ending = await job.ended;
  clearTimeout(timer);
  if (ending.code !== 0) throw new Error(reasonOf(ending));
  return Buffer.concat(chunks).toString();
}

export function shell(script: string, args: readonly string[] = []): TrialRun {
  return { command: '/bin/sh', args: ['-c', script, 'sh', ...args], readable: [] };
}

export function reasonOf({ code, signal, errorOutput }: Ending): string {
  return errorOutput.trim() || `a trial process ended with ${signal ?? `status ${String(code)}`}`;
}
