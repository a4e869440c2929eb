import type { Handin } from '../../classroom/intake/handin.ts';
import type { Action, Change } from '../../classroom/marking/actions.ts';
import { Decisions, finderFor, type Finder } from '../../classroom/marking/decisions.ts';
import { Rubric } from '../../classroom/marking/rubric.ts';
import type { KeptFile } from '../../classroom/output/kept-files.ts';
import type { Student } from '../../classroom/roster/class-list.ts';
import type { ClassCheck } from '../../classroom/scoring/class-exercise.ts';
import { noMarks, type Marks } from '../../classroom/scoring/marks/marks.ts';
import { scoreClass, type ScoredStudent } from '../../classroom/scoring/score-class.ts';
import { digest } from '../../system/digest.ts';
import { remember } from '../../text/memoize.ts';
import type { OpenClass } from '../folder/open-class.ts';

interface Index {
  readonly find: Finder;
  readonly keys: ReadonlyMap<Student, string>;
  readonly byKey: ReadonlyMap<string, Student>;
  readonly teams: ReadonlyMap<Handin | undefined, readonly Student[]>;
}

const indexes = new WeakMap<OpenClass, Index>();

/** The class after a set of actions. It never changes, and scores a student when first asked. */
export class Standing {
  readonly decisions: Decisions;
  readonly rubric: Rubric;
  readonly students: readonly Student[];
  readonly checks: readonly ClassCheck[];
  private readonly index: Index;
  private scored = new Map<Student, ScoredStudent>();

  constructor(
    readonly opened: OpenClass,
    readonly actions: readonly Action[],
  ) {
    this.index = remember(indexes, opened, () => indexOf(opened));
    this.students = opened.evidence.students;
    this.checks = opened.run.exercise.checks;
    this.decisions = new Decisions(actions, this.index.find);
    this.rubric = new Rubric(this.checks, this.decisions.ofClass);
  }

  /** `actions` start with this one's. Only the students whom the others touch are scored anew. */
  after(actions: readonly Action[]): Standing {
    const next = new Standing(this.opened, actions);
    const changes = actions.slice(this.actions.length).flatMap((each) => next.changesOf(each));
    if (changes.some(({ student }) => !student)) return next;
    next.scored = new Map(this.scored);
    for (const student of changes.flatMap((change) => next.studentsOf(change)))
      for (const member of next.teamOf(student)) next.scored.delete(member);
    return next;
  }

  /** For an undo, those of the action that it is about. */
  changesOf(action: Action): readonly Change[] {
    const passed = new Set([action]);
    for (const { undoes } of passed) {
      const target = undoes && this.actions.find(({ id }) => id === undoes);
      if (target) passed.add(target);
    }
    return [...passed].flatMap(({ changes }) => changes as Change[]);
  }

  studentsOf({ student }: Change): readonly Student[] {
    return student ? this.index.find(student) : [];
  }

  get rows(): ScoredStudent[] {
    this.scoreAll();
    return this.students.map((each) => this.rowOf(each));
  }

  /** Far quicker than one student at a time. */
  scoreAll(): void {
    this.score(this.students.filter((each) => !this.scored.has(each)));
  }

  rowOf(student: Student): ScoredStudent {
    if (!this.scored.has(student)) this.score(this.teamOf(student));
    return this.scored.get(student) as ScoredStudent;
  }

  teamOf(student: Student): readonly Student[] {
    return this.index.teams.get(student.handin) ?? [student];
  }

  sheetOf(student: Student): Marks {
    return this.opened.evidence.marks.byStudent.get(student) ?? noMarks;
  }

  filesOf({ handin }: Student): readonly KeptFile[] {
    return this.opened.files.get(handin) ?? [];
  }

  /** What the page calls a student. It gives no name or id away. */
  keyOf(student: Student): string {
    return this.index.keys.get(student) ?? '';
  }

  withKey(key: string | undefined): Student | undefined {
    return this.index.byKey.get(key ?? '');
  }

  private score(students: readonly Student[]): void {
    if (students.length === 0) return;
    const { run, evidence } = this.opened;
    for (const row of scoreClass(run, { ...evidence, students }, this.decisions).rows)
      this.scored.set(row.student, row);
  }
}

/** What the page calls a file. It is no path, so no request can name a file outside a hand-in. */
export function fileKey({ path, digest: content }: KeptFile): string {
  return digest(`${content} ${path}`).slice(0, 12);
}

function indexOf({ evidence: { students }, run: { seed } }: OpenClass): Index {
  const keys = new Map(students.map((each) => [each, digest(`${seed} ${each.id}`).slice(0, 12)]));
  const teams = new Map<Handin | undefined, Student[]>();
  for (const each of students) if (each.handin) remember(teams, each.handin, () => []).push(each);
  const byKey = new Map([...keys].map(([student, key]) => [key, student]));
  return { find: finderFor(students), keys, byKey, teams };
}
