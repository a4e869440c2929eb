import { isBundled, loadExercise } from '../exercise/load.ts';
import type { TestFileOptions } from '../exercise/test-files/with-tests.ts';
import { checkPath, type CheckOptions } from '../grading/check-path.ts';
import { withMemory } from '../model/limits.ts';
import type { Report } from '../model/results.ts';
import { forStudent } from '../reports/for-student.ts';
import type { OutputFormat } from '../reports/formats.ts';
import { readFlags } from '../transcript/parse-python.ts';
import { checkArguments } from './find-pack.ts';
import { printReport } from './print-report.ts';
import { searchNotice } from './search-notice.ts';

export interface CheckFlags extends CheckOptions, TestFileOptions {
  readonly exercise?: string | undefined;
  readonly submission?: string | undefined;
  readonly watch?: boolean | undefined;
  readonly format: OutputFormat;
  readonly showHidden?: boolean | undefined;
  /** In megabytes. */
  readonly memory?: number | undefined;
  readonly option?: string | undefined;
}

const exitStatus = { passed: 0, failed: 1, 'needs-review': 1, error: 3 } as const;

export async function runCheck(given: CheckFlags): Promise<number> {
  const { python, sandbox, seed, locale, only, option, format, memory } = given;
  const { exercise: named, submission } = checkArguments(given.exercise, given.submission);
  const flags = option
    ? readFlags(`# doctest: ${option.replace(/(^|,)\+?/g, ' +')}`, { file: '--option' })
    : undefined;
  let sources: readonly string[] = [];

  async function check(): Promise<Report> {
    const loaded = await loadExercise(named, {
      python,
      sandbox,
      flags,
      runSkipped: given.runSkipped,
    });
    const exercise = memory ? withMemory(loaded, memory) : loaded;
    sources = exercise.sources;
    if (seed !== undefined && seed !== (exercise.seed ?? seed))
      console.error(`--seed has no effect: this pack was frozen with seed ${exercise.seed}.`);
    if (flags && exercise.style === 'folder')
      console.error('--option has no effect: an exercise has its flags in exercise.yaml.');
    const repair = given.repair && (given.showHidden || exercise.hints !== 'none');
    const notice = searchNotice(process.stderr);
    const grading = { python, sandbox, seed, locale, only, keepsResults: true };
    const options = { ...grading, repair, onGraded: notice.start };
    const report = await checkPath(exercise, submission, options).finally(notice.end);
    await printReport(given.showHidden ? report : forStudent(report), format, {
      submissionPath: submission,
      // A pack, whose seed is frozen, comes without the files of its examples.
      citesExamples: exercise.seed === undefined && !isBundled(named),
    });
    return report;
  }

  if (!given.watch) return exitStatus[(await check()).status];
  const { watch } = await import('./watch.ts');
  const clearsScreen = format === 'text' && process.stdout.isTTY && process.env.TERM !== 'dumb';
  return watch({ submission, sources: () => sources, check, clearsScreen });
}
