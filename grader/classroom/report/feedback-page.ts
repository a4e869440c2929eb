import { forStudent } from '../../reports/for-student.ts';
import { renderDocument } from '../../reports/html/document.ts';
import { markup } from '../../reports/html/markup.ts';
import type { ClassResults, StudentResult } from '../results.ts';
import { gradePart } from './grade.ts';

/** The page that one student gets back. It holds nothing of a hidden check but its verdict. */
export function renderFeedbackPage(
  { title }: Pick<ClassResults, 'exercise' | 'title'>,
  student: StudentResult,
): string {
  const body = markup`<main class="sheet">
    <header><h1>${title}</h1><p class="faint">Feedback for ${student.name}</p></header>
    ${gradePart(forStudent(student), { locale: 'en' })}
    <footer class="faint">Graded by redink.</footer>
  </main>`;
  return renderDocument({ title: `${title}: ${student.name}`, body, style: 'result-page.css' });
}
