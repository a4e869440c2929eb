// All that a screen is drawn from. Whatever could name a student is read through it.
import { anonymousView, scrubStudent } from '../../classroom/report/anonymous.ts';
import { sampledGroups, type SampledGroup } from '../../classroom/report/groups.ts';
import { mask, wordsOf } from '../../classroom/report/mask.ts';
import { searchSeats } from '../../classroom/report/search.ts';
import { titlesIn, withFirstTitles, type Titles } from '../../classroom/report/titles.ts';
import { namedView, type ClassView, type Seat } from '../../classroom/report/view.ts';
import type { StudentResult } from '../../classroom/results.ts';
import { aliasesOf, type Student } from '../../classroom/roster/class-list.ts';
import { noMarks } from '../../classroom/scoring/marks/marks.ts';
import { scoreStudent } from '../../classroom/scoring/score.ts';
import type { Content } from '../../reports/html/markup.ts';
import { remember } from '../../text/memoize.ts';
import type { Desk } from '../desk/desk.ts';
import type { Standing } from '../desk/standing.ts';
import { endingOf } from '../files/contents.ts';
import { sourcesOf, type OpenClass } from '../folder/open-class.ts';
import { linkTo, type Place } from './place.ts';

export interface Screen {
  readonly content: Content;
  /** What the place left open, and must stay as it is while marks are given. */
  readonly chosen?: Place;
}

/** The class without any mark, so that its order and its groups hold still during marking. */
interface Unmarked {
  readonly entries: string;
  readonly results: StudentResult[];
  readonly titles: Titles;
  readonly views: Map<boolean, { view: ClassView; students: Student[] }>;
  groups?: SampledGroup[];
}

const unmarkedClasses = new WeakMap<OpenClass, Unmarked>();

export class Scene {
  readonly standing: Standing;
  readonly isBlind: boolean;
  /** Those of this marker's share, in the order in which to list them. */
  readonly students: readonly Student[];
  private readonly unmarked: Unmarked;
  private readonly view: ClassView;

  constructor(
    readonly desk: Desk,
    readonly place: Place,
  ) {
    this.standing = desk.standing;
    this.isBlind = Boolean(place.blind);
    this.unmarked = unmarkedOf(this.standing);
    const { view, students } = remember(this.unmarked.views, this.isBlind, () => this.seated());
    [this.view, this.students] = [view, students];
  }

  get groups(): readonly SampledGroup[] {
    return (this.unmarked.groups ??= sampledGroups(this.unmarked.results));
  }

  /** The ids of those who fit, as in the report's search. */
  find(query: string): Set<string> {
    const seats = searchSeats(this.view, query, ({ student: { group } }) =>
      group && !this.isBlind ? [group] : [],
    );
    return new Set(seats.map(({ student }) => student.id));
  }

  link(changes: Place = {}): string {
    return linkTo(this.place, changes);
  }

  linkToStudent(student: Student, changes: Place = {}): string {
    const key = this.standing.keyOf(student);
    return this.link({ view: undefined, student: key, file: undefined, ...changes });
  }

  seatOf({ id }: Pick<Student, 'id'>): Seat {
    return this.view.seatOf.get(id) as Seat;
  }

  nameOf(student: Student): string {
    return this.seatOf(student).name;
  }

  /** The checks of a result, with names masked. */
  checksIn(student: Student, result: StudentResult): StudentResult['checks'] {
    const titled = withFirstTitles(result, this.unmarked.titles);
    return (this.isBlind ? scrubStudent(titled, this.seatOf(student).scrub) : titled).checks;
  }

  fileName(student: Student, path: string): string {
    if (!this.isBlind) return path;
    const at = this.standing.filesOf(student).findIndex((file) => file.path === path);
    // A file called Smith.Ada has no ending.
    const ending = endingOf(path) && this.seatOf(student).scrub(endingOf(path));
    return `${at < 0 ? mask : `File ${at + 1}`}${ending && `.${ending}`}`;
  }

  /** One of redink's sentences about a student, which may list their files. */
  sentence(student: Student, text: string): string {
    if (!this.isBlind) return text;
    const paths = this.standing.filesOf(student).map(({ path }) => path);
    const pieces = paths
      .sort((one, other) => other.length - one.length)
      .reduce((rest, path) => rest.replaceAll(path, mask), text);
    return this.seatOf(student).scrub(pieces);
  }

  private seated(): { view: ClassView; students: Student[] } {
    const { opened, students: all } = this.standing;
    const { exercise, seed, sandbox, download } = opened.run;
    const data = {
      ...{ schema: 1 as const, exercise: exercise.name, title: exercise.title, seed, sandbox },
      ...{ students: this.unmarked.results, reused: 0, groups: [], unassigned: [], warnings: [] },
      titles: this.unmarked.titles,
      aliases: all.map(aliasesOf),
    };
    const filesOf = (index: number) => sourcesOf(opened, all[index]?.handin);
    const view = this.isBlind ? anonymousView(data, filesOf) : namedView(data);
    const { part = 1, of = 1 } = this.desk.options.share ?? {};
    const places = new Map(download.handins.map((handin, at) => [handin, at]));
    const students = view.seats
      .flatMap(({ index }) => all[index] ?? [])
      .filter(({ handin }) => ((handin && places.get(handin)) ?? 0) % of === part - 1);
    return { view, students };
  }
}

/** Whether a marker's own words, such as "Well done, Ada", say whose work it is. */
export function namesStudent(text: string, { name, id }: Student): boolean {
  const words = wordsOf(text);
  return wordsOf(`${name} ${id}`).some((word) => word.length > 2 && words.includes(word));
}

function unmarkedOf(standing: Standing): Unmarked {
  const { opened, decisions, students } = standing;
  const chosen = decisions.ofClass.keys('entry').map((id) => decisions.ofClass.value('entry', id));
  const known = unmarkedClasses.get(opened);
  if (known?.entries === JSON.stringify(chosen)) return known;
  const results = students.map((student) => {
    const hasChoice = student.handin && decisions.ofClass.value('entry', student.handin.id);
    const outcome = hasChoice
      ? standing.rowOf(student).graded
      : student.handin && opened.evidence.outcomes.get(student.handin);
    return scoreStudent(student, outcome || undefined, { marks: noMarks }, opened.run);
  });
  const titles = titlesIn(results);
  const unmarked = {
    ...{ entries: JSON.stringify(chosen), titles, views: new Map() },
    results: results.map((result) => withFirstTitles(result, titles)),
  };
  unmarkedClasses.set(opened, unmarked);
  return unmarked;
}
