import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Report } from '../../grader/model/results.ts';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const cli = `${root}dist/cli.js`;

export interface Finished {
  code: number | null;
  stdout: string;
  stderr: string;
}

interface Options {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  input?: string;
}

export function run(command: string, args: string[], options: Options = {}): Promise<Finished> {
  return new Promise((resolve, reject) => {
    const env = { ...process.env, ...options.env };
    const child = spawn(command, args, { cwd: options.cwd ?? root, env });
    let stdout = '';
    let stderr = '';
    child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
    child.stdin.on('error', () => {}).end(options.input);
    child.on('error', reject).on('close', (code) => resolve({ code, stdout, stderr }));
  });
}

export function redink(args: string[], options?: Options): Promise<Finished> {
  return run(process.execPath, [cli, ...args], options);
}

/** Runs `redink check --format json`, and throws where it gives no report. Give `--repair` for one. */
export async function check(exercise: string, submission: string, ...flags: string[]) {
  const { code, stdout, stderr } = await redink([
    'check',
    exercise,
    submission,
    '--format=json',
    '--no-repair',
    ...flags,
  ]);
  if (stdout === '') throw new Error(`redink check exited with ${code}: ${stderr}`);
  return JSON.parse(stdout) as Report;
}

export function failedChecks(report: Pick<Report, 'checks'>): string[] {
  return report.checks.filter(({ status }) => status === 'failed').map(({ id }) => id);
}
