import { languageTable } from '../../languages/registry.ts';
import { markup, type Content } from '../../reports/html/markup.ts';
import { signPart } from '../../reports/html/parts/check.ts';
import { shownChecks, verdictIn } from '../../reports/verdicts.ts';
import { counted, decimal, verdictOf } from '../../reports/wording.ts';
import type { StudentResult } from '../results.ts';
import { lateness, pendingPoints, tallyOf } from './grade.ts';
import { searchSeats } from './search.ts';
import { seatButton, type ClassView, type Seat } from './view.ts';

export const rowsAtOnce = 100;

export interface Order {
  readonly column: number;
  readonly descending: boolean;
}

interface Column {
  readonly label: string;
  readonly cell: (seat: Seat) => Content;
  /** Without one, the view's own order stands. Null sorts last in both directions. */
  readonly key?: (student: StudentResult) => number | string | null;
}

/** In the order of a sorted column: what is most urgent comes first. */
const statuses: Readonly<Record<StudentResult['status'], string>> = {
  error: 'Grader error',
  'needs-review': 'Needs review',
  failed: 'Failed',
  passed: 'Passed',
  missing: 'Missing',
};

const columns: readonly Column[] = [
  {
    label: 'Student',
    cell: (seat) => markup`${seatButton(seat)} ${seat.id && markup`<small>${seat.id}</small>`}`,
  },
  { label: 'Score', cell: ({ student }) => scoreCell(student), key: ({ score }) => score },
  {
    label: 'Status',
    cell: ({ student }) => statusCell(student),
    key: ({ status }) => Object.keys(statuses).indexOf(status),
  },
  { label: 'Checks', cell: ({ student }) => checksCell(student), key: passedCount },
  {
    label: 'Language',
    cell: ({ student }) => languageLabel(student),
    key: (student) => languageLabel(student) || null,
  },
];

export const tablePart = markup`<div class="card scrolls">
  <table aria-labelledby="students-title">
    <thead><tr>${columns.map(
      ({ label }, index) =>
        markup`<th scope="col"><button type="button" data-sort="${index}">${label}</button></th>`,
    )}</tr></thead>
    <tbody id="rows"></tbody>
  </table>
</div>`;

export function rowsPart(seats: readonly Seat[]): Content {
  return seats.map((seat) => {
    const cells = columns.map(({ cell }, index) =>
      index === 0 ? markup`<th scope="row">${cell(seat)}</th>` : markup`<td>${cell(seat)}</td>`,
    );
    return markup`<tr>${cells}</tr>`;
  });
}

/** The students whom `query` finds, in this order. */
export function selectSeats(view: ClassView, query: string, order: Order): Seat[] {
  const found = searchSeats(view, query, ({ student }) => [
    statuses[student.status],
    languageLabel(student),
    student.late ? 'late' : '',
  ]);
  const key = columns[order.column]?.key;
  if (!key) return order.descending ? found.reverse() : found;
  const direction = order.descending ? -1 : 1;
  return found
    .map((seat) => ({ seat, key: key(seat.student) }))
    .sort((one, other) => {
      if (one.key === other.key) return 0;
      if (one.key === null || other.key === null) return one.key === null ? 1 : -1;
      return one.key < other.key ? -direction : direction;
    })
    .map(({ seat }) => seat);
}

export function languageLabel({ language, locale }: StudentResult): string {
  if (!language) return '';
  return languageTable[language].name + (locale && locale !== 'en' ? ` (${locale})` : '');
}

function scoreCell(student: StudentResult): Content {
  const { score, maxScore } = student;
  if (score === null)
    return markup`<span aria-hidden="true">–</span><span class="spoken">no score</span>`;
  const pending = pendingPoints(student);
  const remark = student.overridden ? 'set by hand' : pending > 0 && `${pending} to mark`;
  return markup`<b>${decimal(score)}</b>/${maxScore} ${remark && markup`<small>${remark}</small>`}`;
}

function statusCell({ status, late }: StudentResult): Content {
  const delay = late && markup`<small>${lateness(late.minutes)}</small>`;
  return markup`<span class="status ${status}">${statuses[status]}</span> ${delay}`;
}

function checksCell(student: StudentResult): Content {
  const checks = shownChecks(student);
  if (checks.length === 0) return null;
  const { passed, count } = tallyOf(student);
  const label = count > 0 ? `${passed} of ${counted(count, 'check')} passed` : 'Not checked';
  if (checks.length > 24) return label;
  const signs = checks.map(
    (check) =>
      markup`<span title="${check.title}: ${verdictOf(check)}">${signPart(verdictIn(check))}</span>`,
  );
  return markup`<span class="strip" role="img" aria-label="${label}">${signs}</span>`;
}

function passedCount(student: StudentResult): number | null {
  const { passed, count } = tallyOf(student);
  return count > 0 ? passed : null;
}
