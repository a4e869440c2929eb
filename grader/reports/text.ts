import { tell } from '../model/message.ts';
import type { CheckResult, Report } from '../model/results.ts';
import { adviceIn } from './repairs.ts';
import { detailLines, headingLines, scoredLines } from './text/check.ts';
import { indent, labelled, oneLine, paragraphs, prose, type Block } from './text/layout.ts';
import { repairLines } from './text/repair.ts';
import { narrower, styleOf, type Style, type TextOptions } from './text/style.ts';
import {
  entriesOf,
  noteOf,
  noteOn,
  openPointsOf,
  readerOf,
  summaryOf,
  warningsOf,
} from './wording.ts';

export type { TextOptions };

/** Points that stand further right than this are hard to tie to their title. */
const maxHeadingWidth = 72;

/** The report for a terminal, with a final line break. */
export function renderText(report: Report, options: TextOptions = {}): string {
  const style = styleOf({ ...options, locale: report.locale });
  const note = noteOf(report, style);
  const warning = style.paint('yellow', `${tell(style, 'report.warning')}: `);
  const lines = paragraphs([
    titleLines(report, style),
    note ? prose(note, style.width) : [],
    checkLines(report, style),
    ...warningsOf(report, style).map((text) => labelled(warning, text, style.width)),
    ...adviceIn(report).map((advice) => repairLines(advice, style)),
    summaryLines(report, style),
  ]);
  return `${lines.join('\n')}\n`;
}

/** One check on its own: its heading, and its failures in full even where they are `sameAs`. */
export function renderCheck(check: CheckResult, options: TextOptions = {}): string {
  const style = styleOf(options);
  const details = indent(detailLines(check, [], narrower(style, 2)));
  return paragraphs([headingLines(check, forHeadings(style)), details]).join('\n');
}

/** What the report says of the change that mends this check, if it is the first that it mends. */
export function renderRepair(report: Report, check: CheckResult): string | undefined {
  const advice = adviceIn(report).find((each) => each.check === check);
  return advice && repairLines(advice, styleOf(readerOf(report, check))).join('\n');
}

/** A check without its heading. It points to those of the `earlier` checks that show its cause. */
export function renderDetails(
  check: CheckResult,
  earlier: readonly CheckResult[] = [],
  options: TextOptions = {},
): string {
  return detailLines(check, earlier, styleOf(options)).join('\n');
}

function forHeadings(style: Style): Style {
  return { ...style, width: Math.min(style.width, maxHeadingWidth) };
}

function titleLines(report: Report, style: Style): string[] {
  const [title, entry] = [report.title, entriesOf(report).join(', ')];
  const text = entry === '' || entry === title ? title : `${title}: ${entry}`;
  return prose(oneLine(text), style.width).map((line) => style.paint('bold', line));
}

function checkLines(report: Report, style: Style): string[] {
  const { checks, unchecked } = report;
  const entries = checks.map((check, index): Block => {
    const own = { ...style, ...readerOf(report, check) };
    const heading = headingLines(check, forHeadings(own));
    const next = checks[index + 1];
    // Checks that were not run for one reason give it once, under the last of them.
    const saidBelow = next?.status === check.status && noteOn(next) === noteOn(check);
    const isOpenProblem = check.problem && check.status === 'needs-review' && !check.failures[0];
    if ((check.status === 'skipped' || isOpenProblem) && saidBelow) return heading;
    const details = indent(detailLines(check, checks.slice(0, index), narrower(own, 2)));
    const isBrief = check.failures.every(({ sameAs }) => sameAs) && !details.includes('');
    return isBrief ? [...heading, ...details] : ['', ...heading, '', ...details, ''];
  });
  const notRun = unchecked.map((check) => {
    const { title, reason } = check;
    const why = tell(style, reason === 'hidden' ? 'verdict.hidden' : 'verdict.not-here');
    const points = openPointsOf(check, style);
    return scoredLines(style.paint('dim', '-'), `${title} (${why})`, points, forHeadings(style));
  });
  const text = [...entries, ...notRun].map((entry) => entry.join('\n')).join('\n');
  const tidy = text.replace(/^\n|\n$/g, '').replace(/\n\n\n(?=\S)/g, '\n\n');
  return tidy === '' ? [] : tidy.split('\n');
}

function summaryLines(report: Report, style: Style): string[] {
  const [score, ...remarks] = summaryOf(report);
  return [style.paint('bold', score), ...remarks.flatMap((text) => prose(text, style.width))];
}
