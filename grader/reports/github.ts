import type { Place } from '../model/errors.ts';
import { tell } from '../model/message.ts';
import { isMissedExtra } from '../model/points.ts';
import type { CheckResult, Report } from '../model/results.ts';
import { clip } from './clip.ts';
import { detailsOf, overviewOf, repairText } from './details.ts';
import { adviceIn } from './repairs.ts';
import { renderText, type TextOptions } from './text.ts';
import { oneLine } from './text/layout.ts';
import { isPending, isUndecided, pointsOf, readerOf, summaryOf, warningsOf } from './wording.ts';

export interface GithubOptions extends TextOptions {
  /** The submission's folder, from the repository's root, so that annotations find their file. */
  readonly folder?: string;
}

const maxAnnotations = 10;
const maxMessageLength = 4096;

/** The text report for the log, and then workflow commands that annotate the student's files. */
export function renderGithub(report: Report, options: GithubOptions = {}): string {
  // The runner reads commands in any output, so it is told not to until it sees this token again.
  const token = crypto.randomUUID();
  const faults = report.checks.filter(
    (check) => !['passed', 'skipped'].includes(check.status) && !isPending(check),
  );
  const isUnsaid =
    report.status === 'error' ||
    isUndecided(report) ||
    (report.status !== 'passed' && faults.every(isMissedExtra));
  const overall = isUnsaid
    ? command('error', { title: report.title }, overviewOf(report))
    : command('notice', { title: report.title }, summaryOf(report).join(' '));
  return [
    `::stop-commands::${token}`,
    `${renderText(report, options)}::${token}::`,
    ...faults
      .slice(0, maxAnnotations - Number(isUnsaid))
      .map((check) => annotation(check, report, options.folder)),
    ...adviceIn(report)
      .slice(0, maxAnnotations - 1)
      .map((advice) => {
        const where = fileAndLine(advice.repair.file, advice.repair, options.folder);
        const title = tell(report, 'repair.label');
        return command('notice', { ...where, title }, repairText(advice, report));
      }),
    ...warningsOf(report, report)
      .slice(0, maxAnnotations)
      .map((text) => command('warning', {}, oneLine(text))),
    `${overall}\n`,
  ].join('\n');
}

function annotation(check: CheckResult, report: Report, folder = ''): string {
  const [failure] = check.failures;
  const place = failure?.location ?? failure?.trace?.at(-1);
  const { entry } = report.problems?.find(({ id }) => id === check.problem) ?? report;
  const file = place?.file ?? entry;
  const properties = {
    ...fileAndLine(file, place, folder),
    title: `${check.title} (${pointsOf(check, readerOf(report, check))})`,
  };
  const level = isMissedExtra(check) ? 'notice' : 'error';
  return command(level, properties, detailsOf(check, report, maxMessageLength) || check.title);
}

function fileAndLine(file: string | null, place: Place | undefined, folder = '') {
  return {
    file: file === null ? undefined : [folder, file].filter(Boolean).join('/'),
    // GitHub counts the lines of a notebook's JSON. The message names the cell.
    line: place?.cell === undefined ? place?.line?.toString() : undefined,
  };
}

function command(
  name: string,
  properties: Readonly<Record<string, string | undefined>>,
  message: string,
): string {
  const list = Object.entries(properties).flatMap(([key, value]) =>
    value ? `${key}=${oneLine(value, 1000).replace(/[%:,]/g, encodeURIComponent)}` : [],
  );
  const text = clip(message, maxMessageLength).replace(/[%\r\n]/g, encodeURIComponent);
  return `::${[name, list.join(',')].filter(Boolean).join(' ')}::${text}`;
}
