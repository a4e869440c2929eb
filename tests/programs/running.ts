import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { preparer } from '../../grader/checks/prepare.ts';
import { openMachine, type Machine, type MachineOptions } from '../../grader/languages/machine.ts';
import { languageOf } from '../../grader/languages/registry.ts';
import type { ProgramCheck } from '../../grader/model/check.ts';
import { blankExercise } from '../../grader/model/exercise.ts';
import { defaultLimits, type Limits } from '../../grader/model/limits.ts';
import { Runner } from '../../grader/runner/runner.ts';

/** The first is the entry file. */
export type Files = Record<string, string>;

/** Only for an exercise with programs do a file's loops get their counters. */
const program = { kind: 'program' } as ProgramCheck;

export async function machineFor(options: MachineOptions = {}): Promise<Machine> {
  const machine = await openMachine(options);
  onTestFinished(() => machine.close());
  return machine;
}

export async function runnerOf(machine: Machine, files: Files, changed: Partial<Limits> = {}) {
  const limits = { ...defaultLimits, ...changed };
  const entry = Object.keys(files)[0]!;
  const prepared = await preparer(
    { ...blankExercise, limits, checks: [program] },
    machine,
  )({
    entry,
    language: languageOf(entry)!,
    files: Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) })),
  });
  const runner = new Runner(prepared, limits, 1);
  onTestFinished(() => runner.close());
  return runner;
}

/** Makes a Python that cannot fork, as on Windows. */
export function withoutFork(path: string): string {
  execFileSync('python3', ['-m', 'venv', '--without-pip', path]);
  const python = join(path, 'bin/python');
  const where = 'import sysconfig; print(sysconfig.get_path("purelib"), end="")';
  const site = execFileSync(python, ['-c', where], { encoding: 'utf8' });
  writeFileSync(join(site, 'nofork.pth'), 'import os; vars(os).pop("fork", None)');
  return python;
}
