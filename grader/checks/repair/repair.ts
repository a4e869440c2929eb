// Finds the change that mends a graded program. It uses no hidden check, and changes no score.
import { familyOf } from '../../languages/families.ts';
import { reachableSources } from '../../languages/imports.ts';
import { entryText, textOf } from '../../languages/sources.ts';
import { isManual, type Check } from '../../model/check.ts';
import { isLoss } from '../../model/points.ts';
import type { CheckResult, Repair } from '../../model/results.ts';
import type { Program } from '../../model/submission.ts';
import { Budget } from '../../runner/budget.ts';
import { Runner } from '../../runner/runner.ts';
import { whyUnbegun } from '../../submission/starters.ts';
import { bestAttempt, type Exam } from '../attempt.ts';
import { newOnce, type Context, type Setting } from '../context.ts';
import { kindOf } from '../kinds.ts';
import { preparer, withProvided } from '../prepare.ts';
import { Bench, filesOf, type Sources } from './bench.ts';
import { repairOf } from './changes.ts';
import { Search } from './search.ts';

const longestSource = 30_000;
/** A backstop for a try that takes long within one line, such as a huge power. */
const mostSeconds = 2;
const mostConfirmations = 3;

export async function findRepair(
  program: Program,
  { checks: results, locale }: { readonly checks: readonly CheckResult[]; readonly locale: string },
  exam: Exam,
  signal?: AbortSignal,
): Promise<Repair | undefined> {
  const family = familyOf(program.language);
  const { editor } = family;
  if (!editor) return undefined;
  const exercise = exam.exercises.visible;
  const sources = ownSources(program, exam);
  const code = [...sources.values()].join('\n');
  // An edit can turn harmless code into code that deletes the wrong file.
  const isRisky =
    exam.platform.sandbox === 'none' && (await editor.phrases()).reachesOut.test(code);
  if (isRisky || code.length > longestSource || whyUnbegun(program, exercise)) return undefined;

  const setting = { ...(await exam.settings(family, locale)).visible, failFast: true };
  const isWanted = ({ hidden, extra }: Check): boolean => !hidden && !extra;
  const checks = setting.checks.filter((check) => isWanted(check) && !isManual(check));

  const budget = new Budget(Infinity);
  const prepared = await preparer(exercise, exam.platform)(program);
  const limits = { ...exercise.limits, step: Math.min(exercise.limits.step, mostSeconds) };
  const runner = new Runner(prepared, limits, exam.seed, budget);
  const context: Context = {
    ...{ ...setting, program, runner, budget, once: newOnce(), noteLoad: () => undefined },
    ...{ laid: withProvided(program, exercise), source: entryText(program), unbegun: undefined },
  };
  const running = checks.filter((check) => !kindOf(check).judgesForm);
  let confirmations = 0;
  const confirm = async (mended: Sources): Promise<boolean> =>
    ++confirmations <= mostConfirmations &&
    passes(withSources(program, mended), checks, setting, exam);
  try {
    const reported = results.filter((each) => !each.hidden && isLoss(each)).slice(0, 1);
    const search = new Search(new Bench(context, running, signal), context, confirm);
    const [first, ...more] =
      (await search.run(sources, reported[0]?.failures.slice(0, 3) ?? [])) ?? [];
    return first && repairOf([first, ...more]);
  } finally {
    exam.whileClosing(runner.close());
  }
}

/** The sources that it loads, without those that the exercise provides. */
function ownSources(program: Program, { exercises }: Exam): Sources {
  const laid = reachableSources(withProvided(program, exercises.visible));
  const own = laid.filter((file) => program.files.includes(file));
  return new Map(own.map((file) => [file.path, textOf(file)]));
}

function withSources(program: Program, sources: Sources): Program {
  const changed = filesOf(sources);
  const files = program.files.map((file) => changed.find(({ path }) => path === file.path) ?? file);
  return { ...program, files };
}

/** The search shares one process among its tries, so only a grading of its own is evidence. */
async function passes(
  program: Program,
  checks: readonly Check[],
  setting: Setting,
  exam: Exam,
): Promise<boolean> {
  const attempt = await bestAttempt(program, {
    ...exam,
    checks,
    locales: [setting.locale],
    settings: () => Promise.resolve({ visible: setting, hidden: setting }),
  });
  return attempt.checks.every(({ status }) => status === 'passed');
}
