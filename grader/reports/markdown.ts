import { tell } from '../model/message.ts';
import type { CheckResult, Report } from '../model/results.ts';
import { bytesOf } from './clip.ts';
import { detailsOf, remarksOf } from './details.ts';
import { oneLine } from './text/layout.ts';
import { openPointsOf, pointsOf, summaryOf, verdictOf } from './wording.ts';

/** Fits a comment, a release's body and a check run on GitHub. */
const defaultMaxBytes = 65_000;

export function renderMarkdown(report: Report, maxBytes = defaultMaxBytes): string {
  const [score, ...summary] = summaryOf(report);
  const cutNote = tell(report, 'report.rest-left-out');
  const notHere = tell(report, 'verdict.not-here');
  const columns = (['check', 'result', 'points'] as const).map((name) =>
    tell(report, `report.${name}`),
  );
  const rows = [
    ...report.checks.map((check) => [
      check.title,
      verdictOf(check, report),
      pointsOf(check, report),
    ]),
    ...report.unchecked.map((check) => [check.title, notHere, openPointsOf(check, report)]),
  ].map((cells) => `| ${cells.map((cell) => escaped(cell)).join(' | ')} |\n`);
  const parts = [
    `## ${escaped(report.title)}\n\n**${score}** ${summary.join(' ')}\n\n`,
    ...remarksOf(report).map((remark) => `${fenced(remark)}\n`),
    ...(rows.length > 0 ? [`| ${columns.join(' | ')} |\n| --- | --- | ---: |\n`, ...rows] : []),
    ...report.checks.map((check) => section(check, report)),
  ];
  let [text, room] = ['', maxBytes - bytesOf(cutNote) - 2];
  for (const part of parts) {
    room -= bytesOf(part);
    if (room < 0) return `${text}\n${cutNote}\n`;
    text += part;
  }
  return text;
}

function section(check: CheckResult, report: Report): string {
  const details = detailsOf(check, report, 12_000);
  return (
    details && `\n### ${escaped(check.title)} (${pointsOf(check, report)})\n\n${fenced(details)}`
  );
}

function escaped(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]<>|&~#$@!]/g, '\\$&');
}

/** The fence is longer than any run of backticks inside, so that nothing can close it. */
function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}\n`;
}
