// Steps as the search for a repair sees them.
import type { Context } from '../context.ts';
import { unfinished, type Sight } from '../repair/sample.ts';
import type { StepsCheck } from './expectations.ts';
import type { Trial } from './judge-steps.ts';
import { stepFailure } from './step-failure.ts';

/** One for each step that counts. A step that was not reached has not passed. */
export function sightsOf(check: StepsCheck, trial: Trial, context: Context): Sight[] {
  return trial.steps.flatMap(({ expected }, index): Sight[] => {
    const seen = trial.seen[index];
    const miss = trial.misses.find((each) => each.index === index);
    if (!miss && expected.kind === 'ignored') return [];
    const wanted = 'text' in expected ? expected.text : undefined;
    if (seen && !miss) return [{ passed: true, seen: '', wanted }];
    if (!miss || miss.seen.stop) return [unfinished];
    const { error, output } = miss.seen;
    return [
      {
        passed: false,
        // An address differs from load to load.
        seen: (error?.text ?? output).replace(/ at 0x[\da-f]+/gi, ''),
        error: expected.kind === 'error' && error?.trace[0] && !error.missing ? undefined : error,
        wanted,
        failure: () => stepFailure(check, trial.steps.slice(0, index + 1), miss, context),
      },
    ];
  });
}
