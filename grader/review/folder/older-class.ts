// A folder whose last run kept no class has no roster and no late policy: only what came of them.
import type { Handin } from '../../classroom/intake/handin.ts';
import type { KeptClass } from '../../classroom/output/kept-class.ts';
import type { Rules } from '../../classroom/publish.ts';
import type { Student } from '../../classroom/roster/class-list.ts';
import { timingOf, type Lateness } from '../../classroom/scoring/late/lateness.ts';
import type { Marks } from '../../classroom/scoring/marks/marks.ts';

export interface OlderStudent extends Omit<Student, 'handin'> {
  /** Its place among the class's hand-ins. */
  readonly handin?: number;
  readonly submittedAt?: string;
  readonly lateness?: Lateness;
  /** The points of the checks, where the penalty took them all and so may be larger. */
  readonly drained?: readonly (readonly [string, number])[];
  /** What the sheet gave when `lateness` was worked out. */
  readonly extension?: Marks['extension'];
}

export interface Older {
  readonly students: readonly OlderStudent[];
  readonly due?: string;
}

export interface ReviewedClass extends KeptClass {
  readonly older?: Older;
}

export const olderAdvice =
  'An older redink graded this folder. All its marks are here, and new ones reach grades.csv, the report and the feedback. ' +
  'One more run of redink grade keeps them, and adds: documents and whole files, the rubrics of exercise.yaml, ' +
  'late penalties after a new extension, the choice of an entry file or a student, and up-to-date files to upload. ' +
  'Until then, upload no import file or Moodle zip from this folder.';

export function olderStudents({ students }: Older, handins: readonly Handin[]): Student[] {
  return students.map((each) => ({ ...each, handin: handins[each.handin ?? -1] }));
}

export function olderRules({ students, due }: Older): Pick<Rules, 'due' | 'knownLateness'> {
  const byId = new Map(students.map((each) => [each.id, each]));
  return {
    due,
    knownLateness(student, marks) {
      const then = byId.get(student.id);
      if (due === undefined || !student.handin || marks.extension === 'waived') return undefined;
      const isSameTime = timingOf(student, marks).submittedAt === then?.submittedAt;
      const isSameDeadline = JSON.stringify(marks.extension) === JSON.stringify(then?.extension);
      const hasGained =
        then?.drained?.some(([id, score]) => (marks.points.get(id) ?? score) > score) ||
        (then?.drained && marks.items?.some(({ check }) => check === undefined));
      if (isSameTime && isSameDeadline)
        return then?.lateness && { ...then.lateness, ...(hasGained && { cost: null }) };
      const onlyGainsTime = !then?.extension && marks.extension && 'minutes' in marks.extension;
      return isSameTime && onlyGainsTime && !then?.lateness
        ? undefined
        : { minutes: null, cost: null };
    },
  };
}
