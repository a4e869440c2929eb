import { languageFor, tell, type Noted, type Reader, type Warned } from '../../../model/message.ts';
import type { Report } from '../../../model/results.ts';
import { clip } from '../../clip.ts';
import { shownChecks } from '../../verdicts.ts';
import { noteOf, readerOf, summaryOf, warningsOf } from '../../wording.ts';
import { markup, type Content, type Markup } from '../markup.ts';
import { checksPart } from './check.ts';
import { repairsPart } from './repair.ts';
import { scorePart } from './score.ts';

/** One submission's result, for the student. Its styles are in parts.css. */
export function reportPart(report: Report): Markup {
  const [, ...remarks] = summaryOf(report);
  const isGraded = report.status !== 'error' && report.language !== null;
  const checks = shownChecks({ checks: report.checks, rawScore: isGraded ? report.score : null });
  return markup`<div class="result" lang="${languageFor(report)}">
    ${scorePart(isGraded ? report.score : null, report.maxScore, remarks, report)}
    ${remarksPart(report, report)}
    <div class="repairs" aria-live="polite">${repairsPart(report, report)}</div>
    <h2 class="spoken">${tell(report, 'report.checks')}</h2>
    ${checksPart(checks, report.unchecked, report, (check) => readerOf(report, check))}
  </div>`;
}

export function noticePart(label: string, text: string | undefined, style = 'warning'): Content {
  return (
    text &&
    markup`<p class="notice ${style}"><b>${label}</b> <span>${clip(text, 20_000)}</span></p>`
  );
}

/** The note and the warnings. */
export function remarksPart(graded: Noted & Warned, reader: Reader): Content {
  const label = tell(reader, 'report.warning');
  return [
    noticePart(tell(reader, 'report.note'), noteOf(graded, reader)),
    warningsOf(graded, reader).map((warning) => noticePart(label, warning)),
  ];
}
