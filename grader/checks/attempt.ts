import { familyOf } from '../languages/families.ts';
import type { Family, Platform } from '../languages/family.ts';
import { reachableSources } from '../languages/imports.ts';
import { entryText, sizeOfCode } from '../languages/sources.ts';
import type { Check } from '../model/check.ts';
import { isManual, isProgram } from '../model/check.ts';
import type { Exercise } from '../model/exercise.ts';
import { formatBytes } from '../model/limits.ts';
import { asMessage, say, type Message } from '../model/message.ts';
import type { Loaded } from '../model/observations.ts';
import { scoreOf } from '../model/points.ts';
import type { CheckResult, Failure } from '../model/results.ts';
import type { Program } from '../model/submission.ts';
import { Budget } from '../runner/budget.ts';
import { Runner } from '../runner/runner.ts';
import { whyUnbegun } from '../submission/starters.ts';
import { cellWarnings } from './cell-errors.ts';
import type { ByVisibility, Context, Setting } from './context.ts';
import { newOnce, visibilityOf } from './context.ts';
import { runsCode } from './kinds.ts';
import { loadWarning } from './load-failure.ts';
import { byEvidence, likelyLocales } from './locales.ts';
import { asFailure } from './outcome.ts';
import { preparer, replacedIn, sparesFor, withProvided } from './prepare.ts';

import { runChecks } from './run-checks.ts';

// Runs one program against the checks, in each locale that it may be written in.

export interface Attempt {
  readonly locale: string;
  readonly checks: readonly CheckResult[];
  readonly warnings: readonly Message[];
}

/** What an attempt needs of the examiner. */
export interface Exam {
  readonly platform: Platform;
  readonly seed: number;
  /** The exercise as visible and as hidden checks know it. */
  readonly exercises: ByVisibility<Exercise>;
  readonly locales: readonly [string, ...string[]];
  readonly checks: readonly Check[];
  readonly settings: (family: Family, locale: string) => Promise<ByVisibility<Setting>>;
  /** Takes the clearing away of a sandbox, which is slow, and which no report need wait for. */
  readonly whileClosing: (closed: Promise<unknown>) => void;
}

/** Of two locales that do equally well, the `preferred` one is kept. */
export async function bestAttempt(
  program: Program,
  exam: Exam,
  preferred?: string,
): Promise<Attempt> {
  const { exercises, platform, seed } = exam;
  const exercise = exercises.hidden;
  const family = familyOf(program.language);
  const blocked = sourceLimitFailure(program, exercise);
  // Past the limit, the source is not even parsed.
  const runnable = blocked
    ? { ...program, files: [{ path: program.entry, bytes: new Uint8Array() }] }
    : program;
  const locales = byEvidence(exam.locales, exercise, runnable, preferred);
  const planned = exam.settings(family, locales[0]);
  // It is awaited below, once the harness is starting too.
  planned.catch(() => undefined);
  const budget = new Budget(exercise.limits.time);
  const forVisible = await preparer(exercises.visible, platform)(runnable);
  const forHidden =
    exercise === exercises.visible ? forVisible : await preparer(exercise, platform)(runnable);
  // Hidden checks get a process of their own, so that no visible check can leak their input.
  const visible = new Runner(forVisible, exercise.limits, seed, budget);
  const hidden = new Runner(forHidden, exercise.limits, seed, budget);
  const shared = {
    program,
    source: blocked ? '' : entryText(program),
    unbegun: whyUnbegun(program, exercise),
    budget,
  };

  async function attempt(locale: string): Promise<Attempt> {
    const settings = await exam.settings(family, locale);
    let load: Loaded | undefined;
    const contextOf = (
      setting: Setting,
      runner: Runner,
      noteLoad: Context['noteLoad'],
    ): Context => ({
      ...{ ...setting, ...shared, runner, noteLoad },
      laid: withProvided(program, setting.exercise),
      once: newOnce(),
    });
    const contexts = {
      visible: contextOf(settings.visible, visible, (loaded) => (load ??= loaded)),
      hidden: contextOf(settings.hidden, hidden, () => undefined),
    };
    budget.reset();
    const wanted = settings.visible.checks.filter(({ id }) =>
      exam.checks.some((each) => each.id === id),
    );
    const checks = await runChecks(wanted, (check) => contexts[visibilityOf(check)], blocked);
    const reported = checks.some(({ failures }) => failures[0]?.reason === 'load');
    const warning = load && !reported ? loadWarning(load, program.entry) : undefined;
    const replaced = replacedIn(program, exercises.visible).map(({ path: file }) =>
      say('note.replaced-module', { file }),
    );
    const spares = sparesFor(program, exercises.visible).map(({ path: file }) =>
      say('note.spare-module', { file }),
    );
    const cells = cellWarnings(load?.cellErrors ?? [], program.entry);
    return {
      locale,
      checks,
      warnings: [...(warning ? [warning] : []), ...cells, ...replaced, ...spares],
    };
  }

  try {
    const soonest = blocked ? undefined : exam.checks.find(runsCode);
    if (soonest) visible.start(isProgram(soonest) ? 'programs' : 'steps').catch(() => undefined);
    await planned;
    const [first = locales[0], ...others] = blocked
      ? []
      : await likelyLocales(locales, exercise, program, visible);
    let best = await attempt(first);
    for (const locale of others) {
      if (best.checks.every((check) => isManual(check) || check.status === 'passed')) break;
      const next = await attempt(locale);
      if (isBetter(next.checks, best.checks)) best = next;
    }
    return best;
  } finally {
    exam.whileClosing(Promise.all([visible.close(), hidden.close()]));
  }
}

/** Where one of two attempts broke, the better one cannot be told. */
function isBetter(one: readonly CheckResult[], other: readonly CheckResult[]): boolean {
  const broke = (checks: readonly CheckResult[]): number =>
    Number(checks.some(({ status }) => status === 'error'));
  const passed = (checks: readonly CheckResult[]): number =>
    checks.reduce((sum, { examples }) => sum + examples.passed, 0);
  return (
    (broke(one) - broke(other) || scoreOf(one) - scoreOf(other) || passed(one) - passed(other)) > 0
  );
}

function sourceLimitFailure(program: Program, { limits }: Exercise): Failure | undefined {
  const size = reachableSources(program).reduce((sum, file) => sum + sizeOfCode(file), 0);
  if (size <= limits.source) return undefined;
  const message = say('load.source-limit', {
    size: formatBytes(size),
    limit: formatBytes(limits.source),
  });
  return asFailure({
    reason: 'source-limit',
    ...asMessage(message),
    location: { file: program.entry },
  });
}
