// From the actions to the cells that they leave, for the class as it is today.
import { remember } from '../../text/memoize.ts';
import type { Handin } from '../intake/handin.ts';
import type { Owners, Student } from '../roster/class-list.ts';
import type { Action, Change, StudentRef } from './actions.ts';
import { Cells, type Entry } from './cells.ts';

export class Decisions {
  /** The ids of the actions that are undone. */
  readonly undone = new Set<string>();
  readonly ofClass: Cells;
  private readonly entries = new Map<Student, Entry[]>();
  private readonly cells = new Map<Student, Cells>();
  private readonly strays = new Map<string, Entry[]>();

  constructor(actions: readonly Action[], find: Finder = () => []) {
    const undoers = new Map<string | undefined, Action[]>();
    for (const action of actions) remember(undoers, action.undoes, () => []).push(action);
    // Not by the order of their times, since two machines' clocks may differ.
    const isUndone = ({ id }: Action, path: readonly string[] = []): boolean =>
      !path.includes(id) && (undoers.get(id) ?? []).some((by) => !isUndone(by, [...path, id]));
    const shared: Entry[] = [];
    for (const action of actions.toSorted((one, other) => (one.id < other.id ? -1 : 1))) {
      if (isUndone(action)) this.undone.add(action.id);
      for (const change of action.changes as Change[]) {
        const entry = { action, change, isUndone: this.undone.has(action.id) };
        const students = change.student ? find(change.student) : [];
        for (const each of students) remember(this.entries, each, () => []).push(entry);
        if (!change.student) shared.push(entry);
        else if (students.length === 0)
          remember(this.strays, change.student.id, () => []).push(entry);
      }
    }
    this.ofClass = new Cells(shared);
  }

  of(student: Student): Cells {
    return remember(this.cells, student, () => new Cells(this.entries.get(student) ?? []));
  }

  /** The ids of those who have marks, and are no longer in the class. */
  get gone(): string[] {
    return [...this.strays].flatMap(([id, entries]) => {
      const cells = new Cells(entries);
      const live = cells.names.flatMap(({ kind, key }) => cells.live(kind, key));
      return live.some(({ change }) => change.value !== null) ? id : [];
    });
  }
}

/** The hand-ins that a person has given to somebody on the roster, or to nobody. */
export function ownersIn(actions: readonly Action[]): Owners {
  const cells = new Decisions(actions).ofClass;
  return new Map(
    cells.keys('owner').flatMap((key) => {
      const ids = cells.value('owner', key);
      return ids ? [[key, ids] as const] : [];
    }),
  );
}

export type Finder = (ref: StudentRef) => readonly Student[];

export function refOf({ id, entry, handin }: Student): StudentRef {
  return { id, rosterId: entry?.id, handin: handin && nameOf(handin) };
}

/** Finds whose mark it is. One given to a team before a roster named its members is for them all. */
export function finderFor(students: readonly Student[]): Finder {
  const byId = new Map(students.map((each) => [each.id, each]));
  const byRosterId = new Map(students.map((each) => [each.entry?.id, each]));
  const byHandin = new Map<string | undefined, Student[]>();
  for (const student of students) {
    const { handin } = student;
    if (handin) remember(byHandin, nameOf(handin), () => []).push(student);
  }
  return ({ id, rosterId, handin }) => {
    const [same, sharers = []] = [byId.get(id), byHandin.get(handin)];
    const enrolled = rosterId === undefined ? undefined : byRosterId.get(rosterId);
    const isWhole = rosterId === undefined && !sharers[0]?.handin?.members?.length;
    if (isWhole && sharers.length > 0) return sharers;
    if (same && sharers.includes(same)) return [same];
    if (enrolled) return [enrolled];
    return same && (rosterId === undefined || !same.entry) ? [same] : [];
  };
}

function nameOf({ id, name }: Handin): string {
  return id === name ? id : `${id} ${name}`;
}
