// A group's members, and the comments and adjustments that go to them at once.
import type { Item } from '../../classroom/marking/rubric.ts';
import type { Student } from '../../classroom/roster/class-list.ts';
import { lostIn } from '../../classroom/scoring/adjustments.ts';
import { isLoss } from '../../model/points.ts';
import { clip } from '../../reports/clip.ts';
import { markup, type Content, type Markup } from '../../reports/html/markup.ts';
import { repairsPart } from '../../reports/html/parts/repair.ts';
import { counted, decimal } from '../../reports/wording.ts';
import { groupBy } from '../../text/group-by.ts';
import { asks, button, onKey, pageOf } from './controls.ts';
import { nearMisses, type Mistake } from './mistakes.ts';
import { itemFields, itemPoints } from './rubric-card.ts';
import type { Scene } from './scene.ts';

/** Those who share a hand-in, and so its marks. */
type Team = readonly [Student, ...Student[]];

export class GroupMarks {
  private readonly items: readonly Item[];
  private readonly teams: readonly Team[];
  /** Set while a new item is being written: see `picked` of a place. */
  private readonly picking: { start: string; exceptions: ReadonlySet<string> } | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly mistake: Mistake,
  ) {
    this.items = scene.standing.rubric
      .itemsOf(undefined)
      .filter(({ group }) => group === mistake.key);
    this.teams = groupBy(mistake.members, ({ id, handin }) => handin?.id ?? id);
    const picked = scene.place.picked ?? (this.items.length === 0 ? 'all' : undefined);
    const [start, ...exceptions] = picked?.split('.') ?? [];
    this.picking = start === undefined ? undefined : { start, exceptions: new Set(exceptions) };
  }

  membersPart(): Markup {
    return markup`<ul class="card entries" id="members">${pageOf(this.scene, this.teams, (team) => this.member(team))}</ul>`;
  }

  itemsPart(): Markup {
    const another = markup`<a class="plain" href="${this.link('all')}"${onKey('a')}>Add another</a>`;
    return markup`<section class="marks" aria-label="Marks">
      <header><div class="person"><h2>Mark it once</h2>
        <p class="faint">${counted(this.mistake.members.length, 'student')} in this group</p></div></header>
      <div class="sheet">${this.items.map((item) => this.itemCard(item))}${this.picking ? this.form() : another}</div>
    </section>`;
  }

  private member(team: Team): Markup {
    const { scene } = this;
    const [student] = team;
    const { result } = scene.standing.rowOf(student);
    const name = team.map((each) => scene.nameOf(each)).join(', ');
    const checks = scene.checksIn(student, result);
    const isUnproven = checks.some((each) => each.hidden && isLoss(each));
    const others = (result.items ?? []).filter(
      ({ check, text }) => check === undefined && !this.items.some((own) => own.text === text),
    );
    return markup`<li class="entry member">
      ${this.tickBox(team, name)}
      <a class="who" href="${scene.linkToStudent(student, { check: undefined })}">${name}</a>
      <small>lost ${decimal(lostIn(result.checks))} · now ${decimal(result.score ?? 0)}/${decimal(result.maxScore)}${result.overridden && ', set by hand'}</small>
      ${this.items.map((item) => this.toggle(item, student))}
      <div class="stack">${repairsPart({ checks }, 'instructor')}${this.mistake.key === nearMisses && isUnproven && markup`<small>Hidden checks fail too, and the change was not tried on those.</small>`}${others.map(({ text, points }) => markup`<small>Already has “${clip(text, 80)}” ${itemPoints({ points })}</small>`)}</div>
    </li>`;
  }

  private tickBox([student]: Team, name: string): Content {
    if (!this.picking) return null;
    const { start, exceptions } = this.picking;
    const key = this.scene.standing.keyOf(student);
    const after = exceptions.has(key)
      ? [...exceptions].filter((each) => each !== key)
      : [...exceptions, key];
    return markup`<input type="checkbox" aria-label="Include ${name}" data-go="${this.link([start, ...after].join('.'))}"${this.isPicked(student) && ' checked'}>`;
  }

  private toggle(item: Item, student: Student): Markup {
    const has = this.has(item, student);
    const intent = {
      do: 'tick' as const,
      students: this.keysOf([student]),
      item: item.id,
      on: !has,
    };
    return markup`<button type="button" class="chip" aria-pressed="${String(has)}" title="${item.text}"${asks(intent)}>${this.label(item)}</button>`;
  }

  private itemCard(item: Item): Markup {
    const { members } = this.mistake;
    const lacking = members.filter((student) => !this.has(item, student));
    const rest = { do: 'tick' as const, students: this.keysOf(lacking), item: item.id, on: true };
    return markup`<section class="card">
      <header><h3>${this.label(item)}</h3><span class="faint">given to ${members.length - lacking.length} of ${members.length}</span></header>
      ${itemFields(item)}
      <p class="foot"><span>Click ${this.label(item)} beside a name to take it away, or to give it.</span>
        ${lacking.length > 0 && button(`Give to the other ${lacking.length}`, rest, 'quiet')}</p>
    </section>`;
  }

  private form(): Markup {
    const { key } = this.mistake;
    const chosen = this.teams.filter(([first]) => this.isPicked(first)).flat();
    return markup`<form class="card" id="give-${key}" data-ends="picked"${asks({ do: 'add', group: key, students: this.keysOf(chosen) })}>
      <label class="field">Comment, which the students read
        <textarea name="text" rows="3" required${onKey('a')}></textarea></label>
      <label class="field">Points, if any
        <input name="points" placeholder="+1, −0.5, or 50% of the points lost" autocomplete="off"></label>
      <button class="plain main">Give to ${counted(chosen.length, 'student')}</button>
      <p class="foot"><span>Tick <a href="${this.link('all')}">all</a> or <a href="${this.link('none')}">none</a></span>
        ${this.items.length > 0 && markup`<a href="${this.link(undefined)}">Cancel</a>`}</p>
    </form>`;
  }

  private label(item: Item): string {
    const number = this.items.length > 1 ? `${this.items.indexOf(item) + 1}: ` : '';
    return number + (itemPoints(item) || 'Comment');
  }

  private has({ id }: Item, student: Student): boolean {
    return Boolean(this.scene.standing.decisions.of(student).value('adjustment', id));
  }

  private isPicked(student: Student): boolean {
    const isException = this.picking?.exceptions.has(this.scene.standing.keyOf(student));
    return (this.picking?.start === 'all') !== isException;
  }

  private keysOf(students: readonly Student[]): string[] {
    return students.map((student) => this.scene.standing.keyOf(student));
  }

  private link(picked: string | undefined): string {
    return this.scene.link({ group: this.mistake.key, picked, from: this.scene.place.from });
  }
}
