import { clip } from '../../reports/clip.ts';
import { markup, type Content, type Markup } from '../../reports/html/markup.ts';
import { counted, isPending, noteOn } from '../../reports/wording.ts';
import type { ClassResults, StudentResult } from '../results.ts';
import { extensionOf, withheld } from './anonymous.ts';
import { pendingPoints } from './grade.ts';
import { seatButton, type ClassView } from './view.ts';

interface StudentQueue {
  readonly title: string;
  readonly advice: string;
  readonly holds: (student: StudentResult) => boolean;
  readonly why: (student: StudentResult) => string | undefined;
}

const studentQueues: readonly StudentQueue[] = [
  {
    title: 'The grader broke',
    advice: 'These are not zeros. Mend the cause, and grade again.',
    holds: ({ status }) => status === 'error',
    why: (student) => student.note ?? checkNotes(student, 'error'),
  },
  {
    title: 'To review',
    advice: 'The grader could not decide. Give your verdict with redink review.',
    holds: ({ status }) => status === 'needs-review',
    why: (student) => student.note ?? checkNotes(student, 'needs-review'),
  },
  {
    title: 'Late, by an unknown time',
    advice: 'The download says that these are late, but not how late.',
    // A flat penalty settles it, even where the score still waits for other points.
    holds: ({ late, final }) => late?.minutes === null && late.penalty === 0 && !final,
    why: () => undefined,
  },
  {
    title: 'To mark by hand',
    advice: 'Give these points with redink review, or in the marks sheet.',
    holds: ({ checks }) => checks.some(isPending),
    why: (student) => counted(pendingPoints(student), 'point'),
  },
];

/** A longer list starts folded, and is drawn when it is opened. */
export const maxUnfolded = 8;

/** A student counts once, however many lists they are on. */
export function queueSize({ students, unassigned, warnings }: ClassResults): number {
  const waiting = students.filter((student) =>
    studentQueues.some((queue) => waitsIn(queue, student)),
  );
  return waiting.length + unassigned.length + warnings.length;
}

export function queuePart(view: ClassView): Markup {
  const lists = listsOf(view).map(({ title, advice, size, items }, index) => {
    const isShort = size <= maxUnfolded;
    return (
      size > 0 &&
      markup`<details data-queue="${index}"${isShort && ' open'}>
      <summary><b>${title}</b> <span class="tag">${size}</span> <span class="faint">${advice}</span></summary>
      <ul>${isShort && items()}</ul>
    </details>`
    );
  });
  if (!lists.some(Boolean)) return markup`<p class="card faint">Nothing is waiting for you.</p>`;
  return markup`<div class="card queue">${lists}</div>`;
}

export function queueItems(view: ClassView, index: number): Content {
  return listsOf(view)[index]?.items();
}

interface List {
  readonly title: string;
  readonly advice: string;
  readonly size: number;
  readonly items: () => Content;
}

function listsOf({ results, seats, namesHidden }: ClassView): List[] {
  const { unassigned, warnings } = results;
  const item = (subject: Content, why = ''): Markup =>
    markup`<li>${subject} <span>${clip(why, 600)}</span></li>`;
  return [
    ...studentQueues.map((queue) => {
      const { title, advice, why } = queue;
      const held = seats.filter(({ student }) => waitsIn(queue, student));
      const items = (): Content => held.map((seat) => item(seatButton(seat), why(seat.shown())));
      return { title, advice, size: held.length, items };
    }),
    // These two can name people who are not in the class, so no mask is safe.
    {
      title: 'Files without a student',
      advice: 'These were not graded.',
      size: unassigned.length,
      items: () =>
        unassigned.map(({ path, reason }, index) =>
          namesHidden
            ? item(markup`<code>File ${index + 1}${extensionOf(path)}</code>`, withheld)
            : item(markup`<code>${path}</code>`, reason),
        ),
    },
    {
      title: 'Warnings about this run',
      advice: '',
      size: warnings.length,
      items: () => warnings.map((warning) => markup`<li>${namesHidden ? withheld : warning}</li>`),
    },
  ];
}

/** A score from the marks sheet settles everything. */
function waitsIn({ holds }: StudentQueue, student: StudentResult): boolean {
  return !student.overridden && holds(student);
}

function checkNotes({ checks }: StudentResult, status: 'error' | 'needs-review'): string {
  return checks
    .filter((check) => check.status === status && !isPending(check))
    .map((check) =>
      check.hidden ? `${check.title} (hidden check).` : `${check.title}: ${noteOn(check)}`,
    )
    .join(' ');
}
