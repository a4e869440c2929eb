// What all rows share.
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { ClassResults } from '../grader/classroom/results.ts';
import { measure, measureAll, type Invocation, type Measured } from './processes.ts';
import { resultsIn } from './results.ts';

export interface Settings {
  readonly scratch: string;
  readonly size: number;
  readonly jobs: number;
  readonly rounds: number;
  readonly python: string;
}

export interface Grading {
  readonly exercise: string;
  /** The class's folder, in the scratch folder. Its results go beside it. */
  readonly folder: string;
  /** How many submissions must fail. */
  readonly failing: number | 'some';
  readonly flags?: readonly string[];
  /** Keeps the results of the run before. */
  readonly again?: boolean;
}

/** The seconds of one piece of work. */
export type Work = () => Promise<number>;

export class Bench {
  constructor(readonly settings: Settings) {}

  at(...names: string[]): string {
    return join(this.settings.scratch, ...names);
  }

  redink(...args: string[]): Invocation {
    return this.script(resolve('dist/cli.js'), ...args);
  }

  /** The command, or a pack's copy of it. */
  script(path: string, ...args: string[]): Invocation {
    const usual = ['--sandbox', 'bubblewrap', '--python', this.settings.python];
    return {
      argv: [process.execPath, path, ...args, ...(args.includes('--sandbox') ? [] : usual)],
      statuses: [0],
    };
  }

  /** A figure counts only where every student got the grade that was planted. */
  async grade(grading: Grading): Promise<Measured & { results: ClassResults }> {
    const { exercise, folder, failing, flags = ['--no-repair'], again = false } = grading;
    const out = this.at(`${folder}-out`);
    if (!again) rmSync(out, { recursive: true, force: true });
    const jobs = String(this.settings.jobs);
    const measured = await measure(
      this.redink('grade', exercise, this.at(folder), '--out', out, '--jobs', jobs, ...flags),
    );
    const results = resultsIn(out);
    const { students, reused } = results;
    const others = students.filter(({ status }) => status !== 'passed');
    const isMixed = others.length > 0 && others.length < students.length / 2;
    const asPlanted =
      (failing === 'some' ? isMixed : others.length === failing) &&
      others.every(({ status }) => status === 'failed');
    if (!asPlanted || reused !== (again ? students.length : 0))
      throw new Error(`${folder} was not graded as it should be.`);
    return { ...measured, results };
  }

  grading(grading: Grading): Work {
    return async () => (await this.grade(grading)).seconds;
  }

  /** The seconds of each, by turn. Taking turns lets a change in the machine's pace hit all alike. */
  async inTurns(works: readonly Work[], turns = this.settings.rounds): Promise<number[][]> {
    const times = works.map((): number[] => []);
    for (let turn = 0; turn < turns; turn++) {
      for (const [index, work] of works.entries()) times[index]?.push(await work());
    }
    return times;
  }

  /** Where each run takes long, a sample is timed and scaled to the class. */
  rival(runs: readonly Invocation[]): Work {
    const { jobs, size } = this.settings;
    return async () => ((await measureAll(runs, jobs)) * size) / runs.length;
  }

  /** In whole waves, so that no core waits for the last run. */
  sample<Each>(all: readonly Each[], least: number): Each[] {
    const { jobs } = this.settings;
    return all.slice(0, jobs * Math.ceil(least / jobs));
  }
}
