import { typedIn } from '../../classroom/marking/join.ts';
import { withheld } from '../../classroom/report/anonymous.ts';
import { lateness } from '../../classroom/report/grade.ts';
import { signed } from '../../classroom/report/marked.ts';
import type { Student } from '../../classroom/roster/class-list.ts';
import type { ClassCheck } from '../../classroom/scoring/class-exercise.ts';
import type { ScoredStudent } from '../../classroom/scoring/score-class.ts';
import { isManual } from '../../model/check.ts';
import { isLoss, scoreOf, sumOfPoints } from '../../model/points.ts';
import type { CheckResult } from '../../model/results.ts';
import { markup, type Content, type Markup } from '../../reports/html/markup.ts';
import { checksPart, signPart } from '../../reports/html/parts/check.ts';
import { repairsPart } from '../../reports/html/parts/repair.ts';
import { counted, decimal } from '../../reports/wording.ts';
import type { IntentTo } from '../desk/intents.ts';
import { asks, button, input, keyCap, onKey, textArea, type Field } from './controls.ts';
import { noticesPart } from './notices.ts';
import { itemsPart } from './rubric-card.ts';
import { namesStudent, type Scene } from './scene.ts';

type Typed = IntentTo<'type'>['kind'];

export class MarksPane {
  private readonly row: ScoredStudent;
  private readonly key: string;
  /** By id, the checks as the grader left them. */
  private readonly unmarked: ReadonlyMap<string, CheckResult>;
  /** The check that the keys for full marks and for points are about. */
  private readonly aimed: string | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly student: Student,
  ) {
    this.row = scene.standing.rowOf(student);
    this.key = scene.standing.keyOf(student);
    this.unmarked = new Map(
      scene
        .seatOf(student)
        .shown()
        .checks.map((each) => [each.id, each]),
    );
    const { checks } = this.row.result;
    const open = checks.find(({ status }) => status === 'needs-review');
    this.aimed = scene.place.check ?? (open ?? checks.find(isManual))?.id;
  }

  /** `steps` lead to other students. */
  part(steps: Content): Markup {
    const { scene, student } = this;
    const { result } = this.row;
    const results = result.rawScore === null ? [] : scene.checksIn(student, result);
    const focus = results.find(({ id }) => id === scene.place.check);
    return markup`<section class="marks" aria-label="Marks">
      <header>${this.heading()}${steps}</header>
      <div class="sheet" id="marks-${this.key}-${focus?.id}">
        ${noticesPart(scene, student)}
        ${focus ? [this.card(focus), this.comment()] : this.everything(results)}
      </div>
    </section>`;
  }

  /** A card's place follows from what the grader found, so a verdict does not move it. */
  private everything(results: readonly CheckResult[]): Content {
    const { scene, student } = this;
    const automatic = results.filter((check) => !isManual(check));
    const doubtful = automatic.filter(({ id }) => this.unmarked.get(id)?.status === 'needs-review');
    const passed = automatic.filter(({ id }) => this.unmarked.get(id)?.status === 'passed');
    const others = automatic.filter((each) => !doubtful.includes(each) && !passed.includes(each));
    const cards = (checks: readonly CheckResult[]): Content =>
      checks.map((each) => this.card(each));
    const adjustment = signed(this.row.result.adjustment ?? 0);
    return [
      automatic.length > 0 && this.summary(automatic),
      cards([...doubtful, ...results.filter(isManual)]),
      this.comment(),
      markup`<div class="stack" id="results">
        ${repairsPart({ checks: results }, 'instructor')}${cards(others)}
        ${passed.length > 0 && markup`<details class="fold" id="passed"><summary>${counted(passed.length, 'automatic check')} passed</summary><div class="stack">${cards(passed)}</div></details>`}
      </div>`,
      results.length > 0 &&
        markup`<section class="card"><header><h3>Adjustments</h3><b>${adjustment}</b></header>${itemsPart(scene, student, undefined)}</section>`,
      this.exceptions(),
    ];
  }

  private summary(automatic: readonly CheckResult[]): Markup {
    const failed = automatic.filter(isLoss).length;
    const open = automatic.filter(({ status }) => status === 'needs-review').length;
    const status = open > 0 ? 'needs-review' : failed > 0 ? 'failed' : 'passed';
    const most = sumOfPoints(automatic.map(({ maxScore }) => maxScore));
    return markup`<p class="summary">${signPart(status)}
      <span>Automatic checks <b>${decimal(scoreOf(automatic))}/${decimal(most)}</b></span>
      ${failed > 0 && markup`<button type="button" class="quiet" data-show="results">${failed} failed ↓</button>`}
      ${open > 1 && button(`Full marks for the ${open} in doubt`, { do: 'accept', student: this.key })}</p>`;
  }

  private heading(): Markup {
    const { scene, student } = this;
    const { score, maxScore, final, late, overridden, status } = this.row.result;
    const facts = [
      scene.seatOf(student).id,
      student.group !== undefined && (scene.isBlind ? 'in a team' : student.group),
      status === 'missing' && 'nothing handed in',
      late && lateness(late.minutes) + (late.penalty ? `, −${decimal(late.penalty)}` : ''),
      overridden && 'score set by hand',
    ];
    return markup`<div class="person"><h2 id="name">${scene.nameOf(student)}</h2>
        <p class="faint">${facts.filter(Boolean).join(' · ')}</p></div>
      <p class="total${final && ' final'}" id="score" role="status"><span><b>${score === null ? '–' : decimal(score)}</b>/${decimal(maxScore)}</span>
        <small>${final ? 'final' : score === null ? 'no score' : 'not final'}</small></p>`;
  }

  private card(result: CheckResult): Content {
    const { scene, student } = this;
    const check = scene.standing.checks.find(({ id }) => id === result.id);
    if (!check) return null;
    if (isManual(check))
      return markup`<section class="card" data-check="${check.id}">
        <header><h3>${check.title}</h3>${this.points(check, result)}</header>
        ${this.source('check', check.id)}${itemsPart(scene, student, check)}
      </section>`;
    // Full marks by hand take the failures out of the result, and the marker may want another look.
    const { failures } = this.unmarked.get(check.id) ?? result;
    const isEcho =
      !scene.place.check && failures.length > 0 && failures.every(({ sameAs }) => sameAs);
    const brief = isEcho
      ? {
          ...result,
          failures: [],
          note: 'For the same reason as an earlier check.',
          noteFrom: undefined,
        }
      : { ...result, failures };
    const none = this.typing('check', check.id, '0');
    const isDoubtful = result.status === 'needs-review';
    return markup`<section class="card automatic" data-check="${check.id}">
      ${checksPart([brief], [], 'instructor')}
      <footer><span class="faint">${isDoubtful ? 'Your verdict' : 'Replace the points'}</span>
        ${isDoubtful && button('None', none, 'quiet')}${this.points(check, result)}</footer>
      ${this.source('check', check.id)}
    </section>`;
  }

  private points(check: ClassCheck, result: CheckResult): Markup {
    const field = this.field('check', check.id);
    const isAimed = check.id === this.aimed;
    const hint = result.status === 'needs-review' ? '–' : decimal(result.score);
    const full = this.typing('check', check.id, decimal(check.points));
    return markup`<span class="worth">
      <button type="button" class="quiet"${asks(full)}${onKey(isAimed && 'f')}>Full${keyCap(isAimed && 'f')}</button>
      ${input({ ...field, label: `Points for ${check.title}`, hint, key: isAimed && 'p', style: 'number' })}
      <span class="faint">/ ${decimal(check.points)}</span></span>`;
  }

  private comment(): Markup {
    const field = { ...this.field('comment'), label: 'General comment', key: 'c' };
    const isWithheld = this.scene.isBlind && namesStudent(String(field.value ?? ''), this.student);
    return markup`<section class="card"><header><h3>General comment</h3>${keyCap('c')}</header>
      ${isWithheld ? markup`<input readonly aria-label="${field.label}" value="${withheld}"${onKey('c')}>` : textArea({ ...field, hint: 'The student reads this first.' })}
      ${this.source('comment')}</section>`;
  }

  private exceptions(): Markup {
    const { submittedAt, maxScore } = this.row.result;
    const line = (kind: Typed, label: string, hint: string): Markup =>
      markup`<label class="pair"><span>${label}</span>${input({ ...this.field(kind), label, hint })}</label>${this.source(kind)}`;
    return markup`<section class="card"><header><h3>Exceptions</h3></header>
      ${line('override', 'Override', `A final score, out of ${decimal(maxScore)}`)}
      ${line('extension', 'Extension', '2d, a deadline, or waived')}
      ${this.student.handin && line('submitted', 'Submitted', submittedAt ?? '2026-03-01T23:59')}
    </section>`;
  }

  private field(kind: Typed, key = ''): Field {
    const value = typedIn(this.row.marks, { kind, key });
    return {
      id: `${kind}-${key}-${this.key}`,
      label: kind,
      value: value && kind === 'check' ? decimal(Number(value)) : value,
      intent: this.typing(kind, key),
    };
  }

  private typing(kind: Typed, key: string, text?: string): Partial<IntentTo<'type'>> {
    return { do: 'type', student: this.key, kind, key, text };
  }

  /** Says where a mark given here stands in for the sheet's. */
  private source(kind: Typed, key = ''): Content {
    const replaced = this.row.review?.replaced.find(
      (each) => each.kind === kind && each.key === key,
    );
    if (!replaced) return null;
    const back = button('Use that', { do: 'pick', student: this.key, kind, key }, 'quiet');
    const typed = kind === 'comment' ? 'a comment' : replaced.typed;
    return markup`<p class="foot"><span>This replaces ${typed} in the marks sheet.</span>${back}</p>`;
  }
}
