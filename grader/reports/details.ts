// The plain text that platforms' formats carry.
import { tell } from '../model/message.ts';
import type { CheckResult, Report } from '../model/results.ts';
import { clip } from './clip.ts';
import { adviceIn, type Advice } from './repairs.ts';
import { renderDetails } from './text.ts';
import { prose } from './text/layout.ts';
import { repairLines } from './text/repair.ts';
import { styleOf } from './text/style.ts';
import { noteOf, readerOf, summaryOf, warningsOf } from './wording.ts';

const width = 100;

export function detailsOf(check: CheckResult, report: Report, maxLength: number): string {
  const earlier = report.checks.slice(0, report.checks.indexOf(check));
  const reader = readerOf(report, check);
  const details = renderDetails(check, earlier, { width, ...reader });
  return clip(details, maxLength, `\n⋮ ${tell(reader, 'report.cut')}`);
}

/** An equal share, in UTF-16 units, of a format's room. JSON takes up to 6 bytes for a unit. */
export function shareOf(report: Report, maxBytes: number): number {
  const sharers = report.checks.filter(({ status }) => status !== 'passed').length;
  return Math.floor(maxBytes / 6 / Math.max(1, sharers));
}

export function repairText(advice: Advice, { locale }: Report): string {
  return repairLines(advice, styleOf({ width, locale })).join('\n');
}

/** The report's note and warnings, and the change that mends the code. */
export function remarksOf(report: Report): string[] {
  const note = noteOf(report, report);
  const label = tell(report, 'report.warning');
  const shown = warningsOf(report, report).map((warning) => `${label}: ${warning}`);
  return [
    ...[...(note ? [note] : []), ...shown].map((text) => prose(text, width).join('\n')),
    ...adviceIn(report).map((advice) => repairText(advice, report)),
  ];
}

export function overviewOf(report: Report): string {
  return [...summaryOf(report), ...remarksOf(report)].join('\n');
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
