import { languageTable } from '../../languages/registry.ts';
import { markup, type Content } from '../../reports/html/markup.ts';
import { signPart } from '../../reports/html/parts/check.ts';
import { counted, decimal, verdictOf } from '../../reports/wording.ts';
import type { StudentResult } from '../results.ts';
import { lateness, pendingPoints } from './grade.ts';
import { wordsOf } from './mask.ts';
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

/** The students in whose row, or failed checks, every word of `query` is found. */
export function selectSeats(view: ClassView, query: string, order: Order): Seat[] {
  const wanted = wordsOf(query);
  const found = view.seats.filter((seat) =>
    wanted.every((word) => haystackOf(seat).includes(word)),
  );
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

const haystacks = new WeakMap<Seat, string>();

function haystackOf(seat: Seat): string {
  let haystack = haystacks.get(seat);
  if (haystack === undefined) {
    const { status, late, checks } = seat.student;
    const failed = checks.filter((check) => check.status === 'failed').map(({ title }) => title);
    const texts = [
      seat.name,
      seat.id,
      statuses[status],
      languageLabel(seat.student),
      late && 'late',
    ];
    haystack = wordsOf([...texts, ...failed].join(' ')).join(' ');
    haystacks.set(seat, haystack);
  }
  return haystack;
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
  const { checks } = student;
  if (checks.length === 0) return null;
  const label = `${passedCount(student)} of ${counted(checks.length, 'check')} passed`;
  if (checks.length > 24) return label;
  const signs = checks.map(
    (check) =>
      markup`<span title="${check.title}: ${verdictOf(check)}">${signPart(check.status)}</span>`,
  );
  return markup`<span class="strip" role="img" aria-label="${label}">${signs}</span>`;
}

function passedCount({ checks }: StudentResult): number | null {
  return checks.length === 0 ? null : checks.filter(({ status }) => status === 'passed').length;
}
