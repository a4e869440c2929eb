import { tell } from '../../model/message.ts';
import type { Report } from '../../model/results.ts';
import { entriesOf } from '../wording.ts';
import { renderDocument } from './document.ts';
import { markup } from './markup.ts';
import { reportPart } from './parts/report.ts';

/** The page that `check --format html` prints. */
export function renderCheckPage(report: Report): string {
  const body = markup`<main class="sheet">
    <header><h1>${report.title}</h1><p class="faint">${entriesOf(report).join(', ')}</p></header>
    ${reportPart(report)}
    <footer class="faint">${tell(report, 'report.footer', { seed: report.seed })}</footer>
  </main>`;
  return renderDocument({ title: report.title, body, reader: report, style: 'result-page.css' });
}
