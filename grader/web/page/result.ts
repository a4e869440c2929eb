// What the page shows below the editor.
import type { Report } from '../../model/results.ts';
import { draw, element } from '../../reports/html/dom.ts';
import { markup, type Markup } from '../../reports/html/markup.ts';
import { checksPart } from '../../reports/html/parts/check.ts';
import { noticePart, reportPart } from '../../reports/html/parts/report.ts';
import { scorePart } from '../../reports/html/parts/score.ts';
import { entriesOf, summaryOf } from '../../reports/wording.ts';

function show(content: Markup): void {
  const result = element('result', HTMLElement);
  draw(result, content);
  markStale(false);
}

/** Gives a line that sums it up. */
export function showReport(report: Report): string {
  const [score, ...remarks] = summaryOf(report);
  const isGraded = report.entry !== null || report.status === 'error';
  // Where nothing ran, a score of 0 would read as a verdict.
  const body = isGraded
    ? reportPart(report)
    : markup`<div class="result">
        ${scorePart(null, 0, report.checks.length === 0 ? remarks : ['Nothing was checked.'], report)}
        ${noticePart('Note', report.note)}
        ${report.checks.length === 0 && checksPart([], report.unchecked, report)}
      </div>`;
  show(markup`<p class="caption"><span>A self-check${report.entry && ` of ${entriesOf(report).join(', ')}`}, not your grade</span>
    <span class="tag changed">your code has changed since</span></p>${body}`);
  return isGraded ? score : 'Not checked.';
}

export function showBreakdown(message: string): void {
  const advice = 'This says nothing about your code. Check again, or reload the page.';
  show(markup`${noticePart('The checker broke', `${message}\n${advice}`)}`);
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
