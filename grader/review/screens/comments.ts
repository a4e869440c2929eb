// Comments on a file and its lines.
import type { Value } from '../../classroom/marking/actions.ts';
import type { KeptFile } from '../../classroom/output/kept-files.ts';
import { withheld } from '../../classroom/report/anonymous.ts';
import type { Student } from '../../classroom/roster/class-list.ts';
import { markup, type Content, type Markup } from '../../reports/html/markup.ts';
import { groupBy } from '../../text/group-by.ts';
import { fileKey } from '../desk/standing.ts';
import { linesAt } from '../files/contents.ts';
import { button, textArea } from './controls.ts';
import { namesStudent, type Scene } from './scene.ts';

const mostOffered = 200;

type Spot = Pick<Value<'line'>, 'cell' | 'line'>;

interface Note extends Spot {
  readonly id: string;
  readonly text: string;
  /** The lines that it was written about, where others stand there now. */
  readonly former?: string | undefined;
}

/** As `data-line` and the page's place have it. 0 stands for none. */
export function spotName({ cell = 0, line = 0 }: Spot): string {
  return `${cell}.${line}`;
}

export class FileComments {
  private readonly left = new Map<string, Note[]>();

  constructor(
    private readonly scene: Scene,
    private readonly student: Student,
    private readonly file: KeptFile,
  ) {
    const cells = scene.standing.decisions.of(student);
    const notes: Note[] = cells.keys('line').flatMap((id) => {
      const value = cells.value('line', id);
      if (value?.file !== file.path) return [];
      const { cell, line, code } = value;
      const hasMoved = code !== undefined && code !== linesAt(scene.desk.out, file, cell, line);
      return { ...value, id, former: hasMoved ? code : undefined };
    });
    const { note: id, line: spot = '' } = scene.place;
    const [cell, line] = spot.split('.').map((each) => Number(each) || undefined);
    if (id && !notes.some((each) => each.id === id)) notes.push({ id, cell, line, text: '' });
    const spotOf = (note: Note): string => (note.former === undefined ? spotName(note) : '');
    for (const same of groupBy(notes, spotOf)) this.left.set(spotOf(same[0]), same);
  }

  /** Each comment is drawn once. */
  at(spot: Spot): Content {
    const notes = this.left.get(spotName(spot));
    this.left.delete(spotName(spot));
    return notes?.map((note) => this.part(note));
  }

  /** Those on the whole file, and on lines that are not shown or have changed. */
  rest(): Content {
    return [...this.left.values()].flat().map((note) => this.part(note, true));
  }

  private part({ id, cell, line, text, former }: Note, saysWhere = false): Markup {
    const { scene, student } = this;
    const key = scene.standing.keyOf(student);
    const intent = { do: 'note', student: key, id, file: fileKey(this.file), cell, line } as const;
    const label = line
      ? `Comment on ${cell ? `cell ${cell}, ` : ''}line ${line}`
      : 'Comment on this file';
    const field = { id: `note-${key}-${id}`, label, value: text, intent, hint: label };
    const isNew = id === scene.place.note;
    return markup`<div class="note${isNew && ' new'}" data-ends="note line" id="about-${key}-${id}">
      ${saysWhere && text && markup`<small>${label}${former !== undefined && ' of an earlier version'}</small>`}
      ${former && !scene.isBlind && markup`<pre class="output">${former}</pre>`}
      ${scene.isBlind && namesStudent(text, student) ? markup`<p class="faint">${withheld}</p>` : textArea(field)}
      ${text && button('Delete', { ...intent, text: '' }, 'quiet')}
      ${isNew && this.offers()}
    </div>`;
  }

  /** Earlier comments, the most used first. One that names its student fits nobody else. */
  private offers(): Content {
    const { decisions, students } = this.scene.standing;
    const texts = students.flatMap((student) => {
      const cells = decisions.of(student);
      return cells
        .keys('line')
        .filter((id) => id !== this.scene.place.note)
        .flatMap((id) => cells.value('line', id)?.text ?? [])
        .filter((text) => !namesStudent(text, student));
    });
    const offers = groupBy(texts, (text) => text)
      .sort((one, other) => other.length - one.length)
      .slice(0, mostOffered)
      .map(([text]) => markup`<button type="button" data-offer>${text}</button>`);
    return (
      offers.length > 0 &&
      markup`<div class="offers" role="group" aria-label="Earlier comments">${offers}</div>`
    );
  }
}
