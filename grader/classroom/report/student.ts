import { lineIn } from '../../languages/notebook/cells.ts';
import type { NamedText } from '../../model/results.ts';
import { markup, type Markup } from '../../reports/html/markup.ts';
import { gradePart } from './grade.ts';
import { languageLabel } from './table.ts';
import type { Seat } from './view.ts';

/** One student's diffs beside their source. */
export function studentPart(seat: Seat, files: readonly NamedText[]): Markup {
  const student = seat.shown();
  const handedIn = student.submittedAt
    ?.replace('T', ' ')
    .replace(/(:\d\d):\d\d(\.\d+)?/, '$1')
    .replace(/Z$/, ' UTC');
  const facts = [
    seat.id,
    student.group,
    languageLabel(student),
    handedIn && `handed in ${handedIn}`,
  ];
  const sources = seat.shownFiles(files).map((file, index) => {
    return sourcePart(file, blamedLines(seat, files[index] ?? file));
  });
  return markup`<header>
      <h2 id="student-name">${seat.name}</h2>
      <p class="faint">${facts.filter(Boolean).join(' · ')}</p>
    </header>
    <div class="work">
      ${gradePart(student, 'instructor')}
      ${sources.length > 0 && markup`<section class="stack" aria-label="Source">${sources}</section>`}
    </div>`;
}

/** The lines of one file that a failure names, or that a repair changes. */
function blamedLines({ student }: Seat, { name, text }: NamedText): Set<number | undefined> {
  const places = student.checks
    .flatMap(({ failures }) => failures)
    .flatMap(({ trace, location, repair }) => repair?.changes ?? trace?.at(-1) ?? location ?? []);
  return new Set(places.filter(({ file }) => file === name).map((place) => lineIn(text, place)));
}

function sourcePart({ name, text }: NamedText, blamed: ReadonlySet<number | undefined>): Markup {
  const lines = text
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .map(
      (line, index) =>
        markup`<span${blamed.has(index + 1) && markup` class="blamed"`}>${`${line}\n`}</span>`,
    );
  return markup`<figure class="source">
    <figcaption>${name}</figcaption>
    <pre tabindex="0"><code>${lines}</code></pre>
  </figure>`;
}
