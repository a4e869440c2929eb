// The first run of a program check that fails, for the search for a repair.
import type { ProgramCheck } from '../../model/check.ts';
import type { Context } from '../context.ts';
import {
  sampled,
  sightOfOutcome,
  unfinished,
  type Sample,
  type Sampled,
} from '../repair/sample.ts';
import { planProgram, runProgram } from './program.ts';
import { tryRun } from './try-run.ts';

export async function sampleProgram(
  check: ProgramCheck,
  context: Context,
): Promise<Sampled | undefined> {
  if (check.judge)
    return sampled(async (now) => [sightOfOutcome(await runProgram(check, now))], context);
  const runs = (await planProgram(check, context)).flatMap(
    (planned) => planned.cases?.map(({ run }) => run) ?? planned,
  );
  for (const expected of runs) {
    const sample: Sample = async (now) => {
      const { run, failure, doubt } = await tryRun(check, expected, now);
      if (run.stop ?? doubt) return [unfinished];
      const { error } = run;
      const seen = error?.text ?? (failure?.actual || run.screen);
      const wanted = failure?.expected || undefined;
      return [{ passed: !failure, seen, error, wanted, failure: () => failure }];
    };
    const found = await sampled(sample, context);
    if (found) return found;
  }
  return undefined;
}
