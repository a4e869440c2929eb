import { tell } from '../../model/message.ts';
import type { Report } from '../../model/results.ts';
import { forStudent } from '../../reports/for-student.ts';
import { renderDocument } from '../../reports/html/document.ts';
import { markup } from '../../reports/html/markup.ts';
import { readerOf } from '../../reports/wording.ts';
import type { ClassResults, StudentResult } from '../results.ts';
import { gradePart } from './grade.ts';

/** The page that one student gets back. It holds nothing of a hidden check but its verdict. */
export function renderFeedbackPage(
  results: Pick<ClassResults, 'exercise' | 'title'>,
  student: StudentResult,
  report?: Report,
): string {
  const { title } = report ?? results;
  const reader = { locale: student.locale ?? 'en' };
  const body = markup`<main class="sheet">
    <header><h1>${title}</h1><p class="faint">${tell(reader, 'grade.for', { name: student.name })}</p></header>
    ${gradePart(forStudent(student), reader, report && ((check) => readerOf(report, check)))}
    <footer class="faint">${tell(reader, 'grade.footer')}</footer>
  </main>`;
  return renderDocument({
    title: `${title}: ${student.name}`,
    body,
    reader,
    style: 'result-page.css',
  });
}
