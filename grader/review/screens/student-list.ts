import type { Student } from '../../classroom/roster/class-list.ts';
import type { ScoredStudent } from '../../classroom/scoring/score-class.ts';
import { isLoss } from '../../model/points.ts';
import { clip } from '../../reports/clip.ts';
import { markup, type Markup } from '../../reports/html/markup.ts';
import { decimal } from '../../reports/wording.ts';
import { chooser, current, onKey, pageOf } from './controls.ts';
import type { Scene } from './scene.ts';

/** Whether a person has something left to do: for the one check, or for the score. */
export function isOpen({ result, stale }: ScoredStudent, check?: string): boolean {
  if (result.overridden) return false;
  if (check)
    return (
      result.rawScore !== null &&
      result.checks.some(({ id, status }) => id === check && status === 'needs-review')
    );
  return result.status === 'missing' ? Boolean(stale) : !result.final;
}

export class StudentList {
  /** Those who fit the search and the filter, and the open student in any case. */
  readonly listed: readonly Student[];
  readonly student: Student | undefined;
  private readonly at: number;

  constructor(private readonly scene: Scene) {
    const { standing, place } = scene;
    const found = place.search ? scene.find(place.search) : undefined;
    const fits = (student: Student): boolean =>
      (found?.has(student.id) ?? true) &&
      (!place.only || passes(place.only, standing.rowOf(student), place.check));
    const asked = standing.withKey(place.student);
    this.listed = scene.students.filter((each) => each === asked || fits(each));
    this.student = asked ?? this.listed.find((each) => this.isOpen(each)) ?? this.listed[0];
    this.at = this.student ? this.listed.indexOf(this.student) : -1;
  }

  step(by: number): Student | undefined {
    return this.listed[this.at + by];
  }

  get nextOpen(): Student | undefined {
    const around = [
      ...this.listed.slice(this.at + 1),
      ...this.listed.slice(0, Math.max(0, this.at)),
    ];
    return around.find((each) => this.isOpen(each));
  }

  /** `linkTo` keeps the kind of file open from one student to the next. */
  part(linkTo: (student: Student) => string): Markup {
    const { scene, listed } = this;
    const { search, only, check } = scene.place;
    const items = [...scene.standing.rubric.items.values()].filter(({ removed }) => !removed);
    return markup`<nav class="side" aria-label="Students">
      <div class="filters">
        <input id="search" type="search" aria-label="Find a student" placeholder="Find a student" autocomplete="off" value="${search}" data-place="search"${onKey('/')}>
        ${chooser('only', 'Whom to list', only, [
          ['', 'Everybody'],
          ['open', 'Still to mark'],
          ['done', 'Marked'],
          ['lost', check ? 'Lost points on this check' : 'Lost points'],
          ...items.map(({ id, text }) => [id, `Has “${clip(text, 40)}”`] as const),
        ])}
      </div>
      <ul class="rows" id="students">
        ${pageOf(scene, listed, (each) => this.row(each, linkTo(each)), Math.max(0, this.at))}
      </ul>
    </nav>`;
  }

  private isOpen(student: Student): boolean {
    return isOpen(this.scene.standing.rowOf(student), this.scene.place.check);
  }

  private row(student: Student, link: string): Markup {
    const { standing, place } = this.scene;
    const { result, stale } = standing.rowOf(student);
    const check = result.checks.find(({ id }) => id === place.check);
    const checkScore = check && check.status !== 'needs-review' ? check.score : null;
    const score = place.check ? checkScore : result.score;
    const [state, word] = stale
      ? ['flagged', 'to settle']
      : this.isOpen(student)
        ? ['open', 'to mark']
        : result.score === null
          ? ['none', 'no score']
          : ['done', 'marked'];
    return markup`<li><a href="${link}"${current(student === this.student)}>
      <span class="dot ${state}" role="img" aria-label="${word}" title="${word}"></span>
      <span class="who">${this.scene.nameOf(student)}</span>
      <span class="figure">${score === null ? '–' : decimal(score)}</span></a></li>`;
  }
}

function passes(only: string, row: ScoredStudent, check?: string): boolean {
  const { result, marks } = row;
  if (only === 'open') return isOpen(row, check);
  if (only === 'done') return !isOpen(row, check) && result.score !== null;
  if (only === 'lost')
    return result.checks.some((each) => isLoss(each) && (!check || each.id === check));
  return marks.items?.some(({ id }) => id === only) ?? false;
}
