import { familyOf } from '../languages/families.ts';
import type { Family, Parser, Platform } from '../languages/family.ts';
import { type Check, checksCalled } from '../model/check.ts';
import { InputError, messageOf } from '../model/errors.ts';
import type { Exercise } from '../model/exercise.ts';
import { isFeedbackOnly, localeMeant, pickLocales } from '../model/locales.ts';
import { asWarnings, say, warningsIn, type Message } from '../model/message.ts';
import type { Report } from '../model/results.ts';
import type { Program, Submission } from '../model/submission.ts';
import { passedOver, possibleEntries } from '../submission/entry.ts';
import { withoutHandOut } from '../submission/hand-out.ts';
import { remember } from '../text/memoize.ts';
import { nearest } from '../text/nearest.ts';
import { translator, type Translator } from '../transcript/locale.ts';
import type { Exam } from './attempt.ts';
import { bestAttempt } from './attempt.ts';
import type { ByVisibility, Setting, Visibility } from './context.ts';
import { newOnce, visibilityOf } from './context.ts';
import { gradeEntries, withoutTwins, withUnreadNotebooks } from './entries.ts';
import { refuseFailingReference } from './failing-reference.ts';
import { kindOf } from './kinds.ts';
import { misfitsOf, withMisfits } from './misfits.ts';
import { calledNames, subjectsOf } from './names.ts';
import { Oracle } from './oracle.ts';
import { preparer, withProvided } from './prepare.ts';
import { mayBeMended, withRepair } from './repair/mendable.ts';
import type { Heading } from './report.ts';
import { reportOf, ungradedReport } from './report.ts';
import { planCheck } from './run-checks.ts';
import { withoutSecretFiles } from './secret-files.ts';
import { inLanguage } from './transcript/transcript-plan.ts';

// Grades submissions to one exercise. It does no I/O, so a browser runs it too.

export interface ExamOptions {
  readonly seed?: number | undefined;
  readonly locale?: string | undefined;
  readonly only?: string | undefined;
  readonly failFast?: boolean | undefined;
  readonly triesReference?: boolean | undefined;
}

export const defaultSeed = 1;

/** What grades an exercise or an assignment: see `examinerOf`. */
export type Examining = Pick<Examiner, 'check' | 'repair' | 'ungraded' | 'close'>;

export class Examiner {
  private readonly exam: Exam;
  private readonly oracles: ByVisibility<Oracle>;
  private readonly once = newOnce();
  private readonly parsers = new Map<Family, Parser>();
  private readonly closing = new Set<Promise<unknown>>();

  constructor(
    protected readonly exercise: Exercise,
    platform: Platform,
    private readonly options: ExamOptions = {},
  ) {
    const seed = exercise.seed ?? options.seed ?? defaultSeed;
    const exercises = { visible: withoutSecretFiles(exercise, seed), hidden: exercise };
    const oracleOf = (known: Exercise): Oracle =>
      new Oracle(known, preparer(known, platform), seed, platform.kept);
    const visible = oracleOf(exercises.visible);
    this.oracles = {
      visible,
      hidden: exercise === exercises.visible ? visible : oracleOf(exercise),
    };
    this.exam = {
      ...{ platform, seed, exercises },
      checks: options.only === undefined ? exercise.checks : pickChecks(exercise, options.only),
      locales: pickLocales(exercise, options.locale),
      settings: (family, locale) =>
        this.once(`${family.id} ${locale}`, () => this.settings(family, locale)),
      whileClosing: (closed) => {
        this.closing.add(closed);
        closed.then(
          () => this.closing.delete(closed),
          () => undefined,
        );
      },
    };
  }

  /** Rejects only with an InputError. Any other fault gives a report with status `error`. */
  async check(handedIn: Submission): Promise<Report> {
    const submission = withoutHandOut(handedIn, this.exercise);
    const subjects = (): ReadonlySet<string> =>
      this.once('subjects', () => subjectsOf(this.exercise, this.exam.seed));
    const entries = possibleEntries(submission, this.exercise, subjects);
    if ('unclear' in entries) return this.ungraded(submission, 'needs-review', entries.unclear);
    try {
      const graded = await gradeEntries(
        withoutTwins(entries, this.exercise),
        (program) => this.grade(program, submission),
        () => passedOver(entries, submission, this.exercise, subjects),
      );
      const report = withUnreadNotebooks(graded, submission);
      return { ...report, ...asWarnings([submission, report].flatMap(warningsIn)) };
    } catch (error) {
      if (error instanceof InputError) throw error;
      return this.ungraded(submission, 'error', say('note.broke', { problem: messageOf(error) }));
    }
  }

  /** The report that `check` gave, with the change that mends the code, where one is found. */
  async repair(handedIn: Submission, report: Report, signal?: AbortSignal): Promise<Report> {
    const { entry, language } = report;
    if (entry === null || !language || !mayBeMended(report)) return report;
    const { files } = withoutHandOut(handedIn, this.exercise);
    const { findRepair } = await import('./repair/repair.ts');
    const repair = await findRepair({ files, entry, language }, report, this.exam, signal);
    return { ...report, checks: report.checks.map((check) => withRepair(check, repair)) };
  }

  /** The report of a submission that could not be graded. */
  ungraded(submission: Submission, status: 'needs-review' | 'error', note: Message): Report {
    return {
      ...this.titled(ungradedReport(this.heading(submission), this.exam.checks, status, note)),
      ...asWarnings(warningsIn(submission)),
    };
  }

  /** Throws a FailingReference where the one that answers for this family loses points. */
  async tryReference(family: Family): Promise<void> {
    const reference = this.oracles.hidden.referenceFor(family);
    if (!reference) return;
    const exam = { ...this.exam, locales: pickLocales(this.exercise) };
    await this.once(`reference ${reference.path}`, () => refuseFailingReference(reference, exam));
  }

  /** Throws an InputError where a check cannot grade this family. */
  async plan(family: Family): Promise<void> {
    await this.exam.settings(family, this.exam.locales[0]);
  }

  async close(): Promise<void> {
    const open = [...Object.values(this.oracles), ...this.parsers.values()];
    await Promise.all([...open.map((each) => each.close()), ...this.closing]);
  }

  private async grade(program: Program, submission: Submission): Promise<Report> {
    const { language, entry } = program;
    const family = familyOf(language);
    if (this.options.triesReference) await this.tryReference(family);
    const laid = withProvided(program, this.exercise);
    const misfits = misfitsOf(program, laid, this.exercise, this.exam.platform.disk);
    const problem = misfits.get(entry);
    if (problem) {
      const note = say('note.misfit', { problem });
      return {
        ...this.ungraded({ ...submission, warnings: [] }, 'needs-review', note),
        language,
        entry,
      };
    }
    const { locale, checks, warnings } = await bestAttempt(
      program,
      this.exam,
      this.preferred(submission),
    );
    const report = reportOf(this.heading(submission, locale), checks);
    const graded = { ...this.titled(report), checks, language, entry, ...asWarnings(warnings) };
    return withMisfits(graded, laid, misfits);
  }

  /** With the exercise's titles as the report's locale has them. */
  private titled(report: Report): Report {
    const { lines } = this.translator(report.locale);
    const titled = <Each extends { title: string }>(each: Each): Each => ({
      ...each,
      title: lines(each.title),
    });
    return {
      ...titled(report),
      checks: report.checks.map(titled),
      unchecked: report.unchecked.map(titled),
    };
  }

  private translator(locale: string): Translator {
    const words = this.exercise.locales[locale] ?? { names: {}, messages: {} };
    return this.once(`translator ${locale}`, () => translator(words));
  }

  private chosen({ locale }: Submission): string | undefined {
    return this.options.locale ?? locale ?? this.exercise.preferredLocale;
  }

  private preferred(submission: Submission): string | undefined {
    const chosen = this.chosen(submission);
    return chosen && localeMeant(this.exam.locales, chosen);
  }

  /** `graded` is the locale that the code turned out to be in. */
  private heading(submission: Submission, graded?: string): Heading {
    const { exercise, exam } = this;
    const chosen = this.chosen(submission);
    const locale =
      chosen !== undefined && isFeedbackOnly(Object.keys(exercise.locales), chosen)
        ? chosen
        : (graded ?? this.preferred(submission) ?? exam.locales[0]);
    return { exercise, locale, seed: exam.seed, sandbox: exam.platform.sandbox };
  }

  /** What all submissions of one family and locale share. */
  private async settings(family: Family, locale: string): Promise<ByVisibility<Setting>> {
    const { exercise, oracles } = this;
    const { platform, seed, exercises } = this.exam;
    const standIns = family.standIns?.(exercise) ?? [];
    const all = this.exam.checks.map(
      (check) => standIns.find(({ id }) => id === check.id) ?? check,
    );
    for (const check of all)
      if (kindOf(check).asksReference) oracles[visibilityOf(check)].wake(family);
    const speller = await family.speller(exercise);
    const checks = exercise.style === 'text' ? inLanguage(all, family.dialect, speller) : all;
    const translate = this.translator(locale);
    const shared = newOnce();
    const settingOf = (visibility: Visibility): Setting => ({
      ...{ seed, checks, family, speller, locale, translate, shared },
      exercise: exercises[visibility],
      oracle: oracles[visibility],
      parser: remember(this.parsers, family, () => family.parser(platform)),
      bounded: platform.bounded,
      failFast: this.options.failFast ?? false,
      calledNames: () =>
        shared('called names', () => calledNames({ exercise, seed, family, translate })),
      sharedByLocales: this.once,
    });
    const settings = { visible: settingOf('visible'), hidden: settingOf('hidden') };
    // Cases are drawn while the reference runs those of an earlier check.
    const plans = checks.map((check) => planCheck(check, settings[visibilityOf(check)]));
    for (const plan of await Promise.allSettled(plans))
      if (plan.status === 'rejected') throw plan.reason;
    return settings;
  }
}

export function pickChecks({ checks, name, module }: Exercise, id: string): Check[] {
  const called = checksCalled(id, checks);
  const picked =
    called.length > 0 ? called : checks.filter((each) => `${module}.${each.id}` === id);
  if (picked.length > 0) return picked;
  const ids = checks.map((each) => each.id);
  const meant = nearest(id, ids);
  throw new InputError(
    `${name} has no check "${id}". ${meant ? `Did you mean ${meant}?` : `It has ${ids.join(', ')}.`}`,
  );
}
