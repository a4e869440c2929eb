import { asNotes, noteIn, say, tell, type Remark } from '../../model/message.ts';
import type { Report } from '../../model/results.ts';
import { forStudent } from '../../reports/for-student.ts';
import { render } from '../../reports/render.ts';
import { shownChecks } from '../../reports/verdicts.ts';
import { noteOf, warningsOf } from '../../reports/wording.ts';
import { digest } from '../../system/digest.ts';
import { printable } from '../../text/printable.ts';
import { renderFeedbackPage } from '../report/feedback-page.ts';
import { markedText } from '../report/marked.ts';
import type { ClassResults, Graded, StudentResult } from '../results.ts';
import type { Student } from '../roster/class-list.ts';
import { fileNames } from './file-names.ts';
import type { OutputFolder } from './folder.ts';
import { places } from './places.ts';

export interface Recipient {
  readonly student: Student;
  readonly result: StudentResult;
  readonly graded?: Graded;
}

export interface FeedbackPage {
  readonly student: Student;
  /** What the page was made from. */
  readonly shown: StudentResult;
  readonly report: Report | undefined;
  /** The page's name in the output folder, and its digest. */
  readonly place: string;
  readonly content: string;
}

/** Writes a page and a text for each student about whom there is something to say. */
export function writeFeedback(
  folder: OutputFolder,
  results: ClassResults,
  recipients: readonly Recipient[],
): FeedbackPage[] {
  const names = fileNames(recipients.map(({ student }) => student));
  // Work that could not be read has no locale, unless the whole class has one.
  const locales = new Set(recipients.flatMap(({ graded }) => graded?.report.locale ?? []));
  const [locale = 'en'] = locales.size === 1 ? locales : [];
  return recipients.flatMap(({ student, result, graded }) => {
    const personal = result.overridden ?? result.comment;
    if ((result.status === 'missing' || result.status === 'error') && !personal) return [];
    const shown = {
      ...result,
      ...asNotes(noteForStudent(result, graded?.report)),
      locale: graded?.report.locale ?? locale,
    };
    const stem = `${places.feedback}/${names.get(student)}`;
    const page = (): string => renderFeedbackPage(results, shown, graded?.report);
    const text = (): string => feedbackText(results.title, shown, graded?.report);
    // The key covers the exercise and the version of redink, and so the look of the page.
    const source = graded && digest(graded.key + JSON.stringify(shown));
    const write = (place: string, make: () => string): string =>
      source ? folder.derive(place, source, make) : folder.write(place, make());
    write(`${stem}.txt`, text);
    const place = `${stem}.html`;
    return [{ student, shown, report: graded?.report, place, content: write(place, page) }];
  });
}

/** What broke may quote a hidden check, and an author's message starts with their own path. */
function noteForStudent(result: StudentResult, report?: Report): Remark | undefined {
  if (result.status === 'error') return undefined;
  if (report?.noteFrom?.id !== 'note.not-portable') return noteIn(result);
  return say('note.language', { languages: report.noteFrom.values.languagesFrom ?? '' });
}

/** The stored report, with what people and the late policy made of it. */
function feedbackText(
  title: string,
  student: StudentResult & { locale: string },
  report?: Report,
): string {
  const { score, rawScore, maxScore, late, comment } = student;
  const noted = asNotes(
    noteIn(student),
    rawScore !== null && rawScore !== score && say('grade.sum', { score: rawScore, maxScore }),
    !!late?.penalty && say('late.penalty', { penalty: late.penalty }),
    student.overridden && say('grade.set-note'),
    comment && `\n${tell(student, 'grade.comment', { comment })}`,
  );
  const byHand = markedText(student, student)
    .map((text) => `\n${printable(text)}\n`)
    .join('');
  if (report && score !== null && rawScore !== null) {
    // A person may have settled what the report left open.
    const status = student.status === 'missing' ? report.status : student.status;
    const checks = shownChecks(forStudent(student));
    const marked = { ...report, status, score, maxScore, checks, unchecked: [], ...noted };
    return render(marked, 'text') + byHand;
  }
  const lines = [
    title,
    noteOf(noted, student),
    ...warningsOf(student, student).map((text) => `${tell(student, 'report.warning')}: ${text}`),
    score === null
      ? tell(student, 'grade.none-yet')
      : tell(student, 'score.line', { score, maxScore }),
  ];
  return `${lines.flatMap((text) => (text ? printable(text) : [])).join('\n\n')}\n${byHand}`;
}
