// Runs an exercise's checks on one submission, in one locale, and scores them.
import { NotPortable } from '../languages/not-portable.ts';
import { checksCalled, judgeFileOf, testsOf, type Check } from '../model/check.ts';
import { InputError, messageOf } from '../model/errors.ts';
import type { Message } from '../model/message.ts';
import { asMessage, say } from '../model/message.ts';
import { shareOfPoints, worthOf } from '../model/points.ts';
import type { CheckResult, Failure } from '../model/results.ts';
import { Lacking } from '../runner/lacking.ts';
import { MissingModules } from '../runner/line.ts';
import type { Context, Setting } from './context.ts';
import { kindOf, runsCode } from './kinds.ts';
import {
  asFailure,
  JudgeError,
  LoadFailed,
  Undecided,
  type Caused,
  type Outcome,
} from './outcome.ts';
import { unscored } from './report.ts';

/** `blocked` is a failure that keeps any code from running, such as a source past its limit. */
export async function runChecks(
  checks: readonly Check[],
  contextFor: (check: Check) => Context,
  blocked?: Failure,
): Promise<CheckResult[]> {
  const results: CheckResult[] = [];
  const shownUnder = new Map<string, string>();
  const timed = checks.filter(runsCode);
  // By test file, since one may load where another does not. All other checks share ''.
  const loadReporters = new Map<string, Check>();
  const hungLoads = new Map<string, Failure>();

  const titleOf = (check: Check): string => contextFor(check).translate.lines(check.title);

  async function resultOf(check: Check): Promise<CheckResult> {
    const kind = kindOf(check);
    if (!kind.run) return unscored(check, 'needs-review', say('note.manual'));
    const needed = check.needs?.flatMap((name) => checksCalled(name, results));
    const unmet = results.filter((each) => needed?.includes(each) && each.status !== 'passed');
    // Only a prerequisite that really failed makes this a zero.
    const cause =
      unmet.find(({ status }) => status === 'failed' || status === 'skipped') ?? unmet[0];
    if (cause?.status === 'needs-review')
      return unscored(check, cause.status, say('note.needs-review', { title: cause.title }));
    if (cause)
      return unscored(
        check,
        cause.status === 'error' ? 'error' : 'skipped',
        say('note.needs', { title: cause.title }),
      );

    const context = contextFor(check);
    if (context.failFast && results.some(({ status }) => status === 'failed')) {
      return unscored(check, 'skipped', say('note.earlier-failure'));
    }
    if (runsCode(check))
      context.budget.startCheck(timed.length - timed.indexOf(check) - 1, timed.length);
    const loading = testsOf(check)[0]?.file ?? '';
    const known = blocked ?? hungLoads.get(loading);
    try {
      if (known && runsCode(check)) throw new LoadFailed(known);
      const outcome = await withWarnings(await kind.run(check, context), check, context);
      const { unbegun } = context;
      return scored(
        check,
        unbegun && runsCode(check) ? unearned(outcome, unbegun) : outcome,
        context,
        shownUnder,
      );
    } catch (error) {
      // A report's own note is shown to the student, and this one could give a hidden input away.
      if (error instanceof Lacking && check.hidden && !error.isAuthors)
        return unscored(check, 'needs-review', error.note);
      if (error instanceof MissingModules || error instanceof Lacking) throw error;
      if (error instanceof Undecided) return unscored(check, 'needs-review', error.note);
      // All that a class shares was worked out before, so this came of what this submission did.
      if (error instanceof InputError) throw new JudgeError(error.problem, error.location);
      if (!(error instanceof LoadFailed))
        return unscored(check, 'error', say('note.broke', { problem: messageOf(error) }));
      // Trying again would cost the same hang again.
      if (error.failure.reason !== 'load') hungLoads.set(loading, error.failure);
      const loadReportedBy = loadReporters.get(loading);
      if (loadReportedBy)
        return unscored(
          check,
          'skipped',
          say('note.not-loaded', { title: titleOf(loadReportedBy) }),
        );
      if (!check.hidden) loadReporters.set(loading, check);
      const failed = kind.examples?.(check, context) ?? 1;
      const outcome = {
        status: 'failed',
        examples: { passed: 0, failed },
        failures: [error.failure],
      } as const;
      return scored({ ...check, hint: undefined }, outcome, context, shownUnder);
    }
  }

  for (const check of checks) results.push({ ...(await resultOf(check)), title: titleOf(check) });
  return results;
}

/** The compiler's warnings go with the first failure that a student sees. */
async function withWarnings(outcome: Outcome, check: Check, context: Context): Promise<Outcome> {
  const [first, ...others] = outcome.failures;
  const { runner, once, failFast } = context;
  if (!first || failFast || !runsCode(check) || once('warned', () => check) !== check)
    return outcome;
  const compilerWarnings = await runner.prepared.warnings?.();
  return compilerWarnings
    ? { ...outcome, failures: [{ ...first, compilerWarnings }, ...others] }
    : outcome;
}

/** Doing nothing breaks no rule, and happens to meet some examples. Real failures are still shown. */
function unearned(outcome: Outcome, why: Message): Outcome {
  const failures = [asFailure(asMessage(why))];
  if (outcome.status !== 'failed')
    return { status: 'failed', examples: outcome.examples, failures };
  return {
    ...outcome,
    credit: 0,
    earned: 0,
    failures: [...outcome.failures, ...(outcome.credit || outcome.earned ? failures : [])],
  };
}

function scored(
  check: Check,
  outcome: Outcome,
  { translate, exercise: { hints } }: Context,
  shownUnder: Map<string, string>,
): CheckResult {
  const { id, title, kind, points, hidden, hint } = check;
  const { status, examples, note, noteFrom, credit = 0 } = outcome;
  const share = outcome.earned ?? (check.partial ? shareOfPoints(points, credit) : 0);
  const score = status === 'passed' ? points : status === 'failed' ? share : 0;
  const failures = merged(outcome.failures).map(({ cause, ...failure }, index): Failure => {
    const sameAs = cause === undefined ? undefined : shownUnder.get(cause);
    if (cause !== undefined && !sameAs && !hidden) shownUnder.set(cause, id);
    return {
      ...failure,
      ...(sameAs && { sameAs }),
      ...(hint && index === 0 && { hint: translate.lines(hint) }),
    };
  });
  return {
    id,
    title,
    kind,
    status,
    score,
    ...worthOf(check),
    examples,
    failures,
    ...(outcome.tests && { tests: outcome.tests }),
    ...(note && { note, noteFrom }),
    ...(hidden && { hidden }),
    ...(hints && { hints }),
  };
}

function merged(failures: readonly Caused[]): Caused[] {
  const byCause = new Map<unknown, Caused>();
  for (const failure of failures) {
    const first = byCause.get(failure.cause ?? failure);
    const examples = first?.examples && {
      examples: [...first.examples, ...(failure.examples ?? [])],
    };
    const repeats = (first?.repeats ?? 0) + (failure.repeats ?? 0) + 1;
    byCause.set(failure.cause ?? failure, first ? { ...first, ...examples, repeats } : failure);
  }
  return [...byCause.values()];
}

/** Works out a check's cases and their expectations, so that an author's error comes before any grade. */
export async function planCheck(check: Check, setting: Setting): Promise<void> {
  try {
    await kindOf(check).plan?.(check, setting);
  } catch (error) {
    if (!(error instanceof NotPortable) || !check.hidden) throw error;
    // A student who hands in another language gets to read this, so it must not quote the step.
    const problem = `a step of the hidden check "${check.id}" cannot grade ${error.languages.join(' or ')}.`;
    throw new NotPortable(problem, error.location, error.languages);
  }
  const judge = judgeFileOf(check);
  if (judge) await setting.oracle.ask(judge, []);
}
