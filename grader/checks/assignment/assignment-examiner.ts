// Grades an assignment, with one examiner for each problem. It does no I/O, so a browser runs it too.
import { mayImport } from '../../languages/imports.ts';
import { NotPortable } from '../../languages/not-portable.ts';
import { allLanguages, fileNameIn, languageOf } from '../../languages/registry.ts';
import { inProblem, ownPart } from '../../model/assignment.ts';
import { isManual } from '../../model/check.ts';
import type { Exercise } from '../../model/exercise.ts';
import { offers, pickLocales } from '../../model/locales.ts';
import { asNote, say, type Message } from '../../model/message.ts';
import { isLoss } from '../../model/points.ts';
import type { CheckResult, Report } from '../../model/results.ts';
import type { Submission, SubmittedFile } from '../../model/submission.ts';
import { listed, mostEntries, whyUnread } from '../../submission/entry.ts';
import { withoutHandOut } from '../../submission/hand-out.ts';
import { shareOut, usualStem, type Share } from '../../submission/problem-files.ts';
import { remember } from '../../text/memoize.ts';
import { folderOf } from '../../text/paths.ts';
import { defaultSeed, pickChecks, type Examining, type ExamOptions } from '../examiner.ts';
import { kindOf } from '../kinds.ts';
import { subjectsOf } from '../names.ts';
import { unscored } from '../report.ts';
import { withoutSecretFiles } from '../secret-files.ts';
import { joinedReport, settledAs } from './joined-report.ts';

type Open = (exercise: Exercise, options: ExamOptions) => Examining;
type Files = readonly SubmittedFile[];

/** One submission on its way through the problems. */
interface HandIn {
  readonly submission: Submission;
  readonly shareOf: (problem: Exercise) => Share;
  /** The reports on doubtful files, which several problems ask for. */
  readonly trials: Map<string, Promise<Report>>;
}

/** How well a file does on a problem. */
const [nothing, something, everything] = [0, 1, 2];

/** `open` makes the examiner of an exercise that has no problems. */
export function examinerOf(exercise: Exercise, options: ExamOptions, open: Open): Examining {
  return exercise.problems
    ? new AssignmentExaminer(exercise, exercise.problems, options, open)
    : open(exercise, options);
}

class AssignmentExaminer implements Examining {
  private readonly seed: number;
  private readonly examiners = new Map<Exercise, Examining>();
  private readonly subjects = new Map<Exercise, ReadonlySet<string>>();
  private readonly visible = new Map<Exercise, Exercise>();
  /** The problems that `only` leaves, and what is about the hand-in as a whole. */
  private readonly wanted: readonly Exercise[];
  private readonly own: Exercise;

  constructor(
    private readonly assignment: Exercise,
    private readonly problems: readonly Exercise[],
    private readonly options: ExamOptions,
    private readonly open: Open,
  ) {
    const { only, locale } = options;
    pickLocales(assignment, locale);
    const picked = only === undefined ? assignment.checks : pickChecks(assignment, only);
    const isPicked = ({ id }: { id: string }): boolean => picked.some((each) => each.id === id);
    const own = ownPart(assignment);
    this.seed = assignment.seed ?? options.seed ?? defaultSeed;
    this.own = { ...own, checks: own.checks.filter(isPicked) };
    this.wanted = problems.filter(
      (problem) =>
        only === undefined || problem.checks.some((check) => isPicked(inProblem(problem, check))),
    );
  }

  async check(handedIn: Submission): Promise<Report> {
    const locale = handedIn.locale ?? this.assignment.preferredLocale;
    const submission = { ...withoutHandOut(handedIn, this.assignment), locale };
    const shares = new Map<Exercise, Share>();
    const share = shareOut(submission, this.problems, (problem) => this.subjectsOf(problem));
    const handIn: HandIn = {
      submission: { ...submission, warnings: [] },
      shareOf: (problem) => remember(shares, problem, () => share(problem)),
      trials: new Map(),
    };
    const parts = new Map<Exercise, Report>();
    // In turn, so that a hand-in takes no more memory than one problem does.
    for (const problem of this.wanted) parts.set(problem, await this.grade(problem, handIn));
    const entries = this.problems.flatMap(
      (problem) => parts.get(problem)?.entry ?? handIn.shareOf(problem).own[0]?.path ?? [],
    );
    const whole = await this.ownReport(submission, entries);
    const report = joinedReport(this.assignment, parts, whole);
    if (entries.length > 0 || report.status === 'error') return report;
    // As for any exercise, a person looks at a hand-in with nothing to grade.
    const files = submission.files.length > 0 ? listed(submission.files) : say('list.nothing');
    return { ...report, status: 'needs-review', ...asNote(say('note.no-problem', { files })) };
  }

  async repair(handedIn: Submission, report: Report, signal?: AbortSignal): Promise<Report> {
    const submission = withoutHandOut(handedIn, this.assignment);
    const shareOf = shareOut(submission, this.problems, (problem) => this.subjectsOf(problem));
    const mended = new Map<string, CheckResult>();
    for (const { id, ...result } of report.problems ?? []) {
      const problem = this.problems.find(({ name }) => name === id);
      if (!problem) continue;
      const entry = submission.files.filter(({ path }) => path === result.entry);
      const files = [
        ...submission.files,
        ...this.providedForImports(entry, problem, { submission, shareOf }),
      ];
      const checks = report.checks.filter((check) => check.problem === id);
      const part = { ...report, ...result, checks, problems: undefined };
      for (const check of (await this.examinerOf(problem).repair({ files }, part, signal)).checks)
        mended.set(check.id, check);
    }
    return { ...report, checks: report.checks.map((check) => mended.get(check.id) ?? check) };
  }

  ungraded(submission: Submission, status: 'needs-review' | 'error', note: Message): Report {
    const all = { ...this.assignment, problems: undefined };
    return this.open(all, this.options).ungraded(submission, status, note);
  }

  async close(): Promise<void> {
    await Promise.all([...this.examiners.values()].map((examiner) => examiner.close()));
  }

  private subjectsOf(problem: Exercise): ReadonlySet<string> {
    return remember(this.subjects, problem, () => subjectsOf(problem, this.seed));
  }

  private examinerOf(part: Exercise): Examining {
    return remember(this.examiners, part, () => {
      const { only, locale = '' } = this.options;
      const inner = only?.startsWith(`${part.name}.`) && part !== this.own;
      return this.open(part, {
        ...this.options,
        only: inner ? only?.slice(part.name.length + 1) : undefined,
        locale: offers(part, locale) ? locale : undefined,
      });
    });
  }

  private async grade(problem: Exercise, handIn: HandIn): Promise<Report> {
    const settled = (status: CheckResult['status'], note: Message): Report =>
      settledAs(
        this.examinerOf(problem).ungraded(
          { ...handIn.submission, files: [] },
          'needs-review',
          note,
        ),
        status,
        note,
      );
    if (problem.checks.every(isManual)) return settled('needs-review', say('note.manual'));
    const { own, isBegun, doubtful, mixed, unfit } = handIn.shareOf(problem);
    const unclear = (files: Files): Report =>
      settled('needs-review', say('note.unclear-problem', { files: listed(files) }));
    const graded = async (files: Files): Promise<Report> => {
      const report = await this.gradeAmong(files, problem, handIn);
      if (report.status !== 'needs-review' || !report.noteFrom || !report.checks[0]) return report;
      const { id, values } = report.noteFrom;
      const scores = say('note.unclear-problem', { files: values.scores ?? '' });
      return settled('needs-review', id === 'note.several-entries' ? scores : report.noteFrom);
    };

    if (isBegun) return graded(own);
    if (doubtful.length > mostEntries) return unclear(doubtful);
    const { fitting, undecided } = await this.tryOut(doubtful, problem, handIn);
    if (fitting.length > 0) return graded(fitting);
    if (undecided.length > 0) return unclear(undecided);
    for (const file of mixed.slice(0, mostEntries)) {
      const report = await graded([file]);
      if (fitOf(report) > nothing) return report;
    }
    if (unfit.length > 0)
      return settled('needs-review', say('note.unfit-file', { files: listed(unfit) }));
    if (new Set(own.map(({ path }) => languageOf(path))).size > 1)
      return settled('skipped', say('note.not-begun', { files: own.map(({ path }) => path) }));
    if (own.length > 0) return graded(own);
    const [language] = problem.references.map((each) => each.language);
    const file = fileNameIn(
      language ?? problem.languages?.[0] ?? allLanguages[0],
      usualStem(problem),
    );
    return settled('skipped', say('note.not-handed-in', { title: problem.title, file }));
  }

  /** A file that no name ties to a problem is for the one that it does best on, if it does anything. */
  private async tryOut(
    files: Files,
    problem: Exercise,
    handIn: HandIn,
  ): Promise<{ fitting: Files; undecided: Files }> {
    const [fitting, undecided]: [SubmittedFile[], SubmittedFile[]] = [[], []];
    for (const file of files) {
      const fitOn = async (each: Exercise): Promise<number> =>
        fitOf(
          await remember(handIn.trials, `${each.name}/${file.path}`, () =>
            this.gradeAmong([file], each, handIn),
          ),
        );
      const here = await fitOn(problem);
      let elsewhere = nothing;
      for (const other of this.problems) {
        const isRival = other !== problem && handIn.shareOf(other).doubtful.includes(file);
        if (isRival && here < everything) elsewhere = Math.max(elsewhere, await fitOn(other));
      }
      if (here > elsewhere) fitting.push(file);
      else if (here === elsewhere) undecided.push(file);
    }
    return { fitting, undecided };
  }

  private async gradeAmong(files: Files, problem: Exercise, handIn: HandIn): Promise<Report> {
    const examiner = this.examinerOf(problem);
    const { submission } = handIn;
    const borrowed = this.providedForImports(files, problem, handIn);
    // A notebook that cannot be read holds up only the problem that it is for.
    const isOthers = (file: SubmittedFile): boolean =>
      !files.includes(file) &&
      this.problems.some((each) => each !== problem && handIn.shareOf(each).own.includes(file));
    const kept = submission.files.filter((file) => !whyUnread(file) || !isOthers(file));
    try {
      return await examiner.check({
        ...submission,
        files: [...kept, ...borrowed],
        candidates: files.map(({ path }) => path),
      });
    } catch (error) {
      if (!(error instanceof NotPortable) || problem.languages) throw error;
      const note = say('note.language', { languages: error.languages });
      return examiner.ungraded(submission, 'needs-review', note);
    }
  }

  /** Another problem's file, where it is imported, still has what that problem openly provides. */
  private providedForImports(
    files: Files,
    problem: Exercise,
    handIn: Omit<HandIn, 'trials'>,
  ): Files {
    const present = new Set(handIn.submission.files.map(({ path }) => path));
    const reached = new Set(files);
    const others = this.problems.filter((other) => other !== problem && other.provided.length > 0);
    if (others.length === 0) return [];
    for (const importer of reached)
      for (const file of handIn.submission.files) if (mayImport(importer, file)) reached.add(file);
    return others.flatMap((other) => {
      const imported = handIn.shareOf(other).own.find((file) => reached.has(file));
      if (!imported) return [];
      return remember(this.visible, other, () => withoutSecretFiles(other, this.seed))
        .provided.map((file) => ({ ...file, path: folderOf(imported.path) + file.path }))
        .filter(({ path }) => !present.has(path) && present.add(path));
    });
  }

  /** The assignment's own rules hold for each problem's file, so the worst result counts. */
  private async ownReport(submission: Submission, entries: readonly string[]): Promise<Report> {
    const examiner = this.examinerOf(this.own);
    const none = examiner.ungraded(submission, 'needs-review', say('note.not-graded'));
    const reports: Report[] = [];
    if (!this.own.checks.every(isManual))
      for (const entry of new Set(entries))
        reports.push(await examiner.check({ ...submission, entry }));
    const checks = this.own.checks.map((check) => {
      const results = reports.flatMap((each) => each.checks).filter(({ id }) => id === check.id);
      const rank = ({ status, score }: CheckResult): number =>
        status === 'error' ? -1 : score + Number(status === 'passed');
      const [worst] = results.toSorted((one, other) => rank(one) - rank(other));
      if (isManual(check)) return unscored(check, 'needs-review', say('note.manual'));
      return worst ?? unscored(check, 'skipped', say('note.not-graded'));
    });
    return { ...none, checks };
  }
}

function fitOf({ checks }: Report): number {
  const run = checks.filter((check) => !isManual(check) && !kindOf(check).judgesForm);
  if (!run.some(({ examples, status }) => status === 'passed' || examples.passed > 0))
    return nothing;
  return run.some(isLoss) ? something : everything;
}
