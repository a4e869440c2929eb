import type { NamedText } from '../../model/results.ts';
import { markup, type Markup } from '../../reports/html/markup.ts';
import type { StudentResult } from '../results.ts';
import { accountsOf, type ClassData } from './data.ts';

/** The class as the page may show it now. Whatever could name a student is read through this. */
export interface ClassView {
  readonly results: ClassData;
  readonly namesHidden: boolean;
  /** Everybody, in the order in which to list them. */
  readonly seats: readonly Seat[];
  readonly seatOf: ReadonlyMap<string, Seat>;
}

export interface Seat {
  /** The student's place in `results.students`. */
  readonly index: number;
  readonly name: string;
  /** Empty where it would only repeat the name, or give it away. */
  readonly id: string;
  /** The ids, logins and email addresses by which a search may find the student. */
  readonly accounts: readonly string[];
  /** For its scores and verdicts. Its texts may hold names: show those of `shown()`. */
  readonly student: StudentResult;
  shown(): StudentResult;
  /** Masks what could name somebody in any text of this student's. */
  readonly scrub: (text: string) => string;
  shownFiles(files: readonly NamedText[]): readonly NamedText[];
}

export function viewOf(results: ClassData, seats: Seat[], namesHidden: boolean): ClassView {
  const { compare } = new Intl.Collator('en', { numeric: true });
  seats.sort((one, other) => compare(one.name, other.name));
  const seatOf = new Map(seats.map((seat) => [seat.student.id, seat]));
  return { results, namesHidden, seats, seatOf };
}

export function namedView(results: ClassData): ClassView {
  const seats = results.students.map((student, index): Seat => ({
    index,
    name: student.name || student.id,
    id: student.name && student.id !== student.name ? student.id : '',
    accounts: accountsOf(results, index),
    student,
    shown: () => student,
    scrub: (text) => text,
    shownFiles: (files) => files,
  }));
  return viewOf(results, seats, false);
}

/** A student's name, which opens their work. */
export function seatButton({ index, name }: Seat): Markup {
  return markup`<button type="button" class="name" data-student="${index}" aria-haspopup="dialog">${name}</button>`;
}
