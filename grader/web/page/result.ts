// What the page shows below the editor.
import { languageFor, tell } from '../../model/message.ts';
import type { Report } from '../../model/results.ts';
import { draw, element } from '../../reports/html/dom.ts';
import { markup, type Markup } from '../../reports/html/markup.ts';
import { checksPart } from '../../reports/html/parts/check.ts';
import { repairsPart } from '../../reports/html/parts/repair.ts';
import { noticePart, reportPart } from '../../reports/html/parts/report.ts';
import { scorePart } from '../../reports/html/parts/score.ts';
import { entriesOf, noteOf, summaryOf } from '../../reports/wording.ts';
import { student } from './locale.ts';

function show(content: Markup): void {
  const result = element('result', HTMLElement);
  draw(result, content);
  markStale(false);
}

/** Gives a line that sums it up. */
export function showReport(report: Report): string {
  const files = entriesOf(report).join(', ');
  const caption = report.entry
    ? tell(student, 'result.caption-of', { files })
    : tell(student, 'result.caption');
  const [score, ...remarks] = summaryOf(report);
  const isGraded = report.entry !== null || report.status === 'error';
  // Where nothing ran, a score of 0 would read as a verdict.
  const body = isGraded
    ? reportPart(report)
    : markup`<div class="result" lang="${languageFor(report)}">
        ${scorePart(null, 0, report.checks.length === 0 ? remarks : [tell(report, 'result.nothing')], report)}
        ${noticePart(tell(report, 'report.note'), noteOf(report, report))}
        ${report.checks.length === 0 && checksPart([], report.unchecked, report)}
      </div>`;
  show(markup`<p class="caption"><span>${caption}</span>
    <span class="tag changed">${tell(student, 'result.stale')}</span></p>${body}`);
  return isGraded ? score : tell(student, 'status.not-checked');
}

/** Adds to the result that is shown, so that whatever the student has unfolded stays so. */
export function showRepairs(report: Report): void {
  const place = element('result', HTMLElement).querySelector<HTMLElement>('.repairs');
  if (place) draw(place, markup`${repairsPart(report, report)}`);
}

export function showBreakdown(message: string): void {
  const advice = tell(student, 'result.try-again');
  show(markup`${noticePart(tell(student, 'result.broke'), `${message}\n${advice}`)}`);
}

export function clearResult(): void {
  show(markup``);
}

export function markStale(isStale: boolean): void {
  element('result', HTMLElement).classList.toggle('stale', isStale);
}

/** Brings the score into view, where the editor has pushed it off the screen. */
export function revealResult(): void {
  element('result', HTMLElement)
    .querySelector('.score, .notice')
    ?.scrollIntoView({ block: 'nearest' });
}
