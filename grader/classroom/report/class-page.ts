import type { NamedText } from '../../model/results.ts';
import { renderDocument } from '../../reports/html/document.ts';
import { markup, Markup } from '../../reports/html/markup.ts';
import { counted } from '../../reports/wording.ts';
import type { ClassResults } from '../results.ts';
import { packClass, packSources, type ClassData } from './data.ts';
import { sampledGroups } from './groups.ts';
import { mistakesAtFirst, mistakesPart } from './mistakes.ts';
import { overviewPart } from './overview.ts';
import { tablePart } from './table.ts';
import { titlesIn, withFirstTitles } from './titles.ts';
import { namedView } from './view.ts';

/** report.html. `sources` and `aliases`, such as logins, are by student id. */
export function renderClassPage(
  results: ClassResults,
  sources: ReadonlyMap<string, readonly NamedText[]>,
  aliases: ReadonlyMap<string, readonly string[]> = new Map(),
): string {
  const { title, seed, sandbox, due } = results;
  const titles = titlesIn(results.students);
  const students = results.students.map((student) => withFirstTitles(student, titles));
  const data: ClassData = {
    ...{ ...results, students, titles },
    groups: sampledGroups(students),
    aliases: students.map(({ id }) => aliases.get(id) ?? []),
  };
  const body = markup`${bar}
    <main>
      <section id="overview" aria-labelledby="title">
        <header>
          <h1 id="title">${title}</h1>
          <p class="faint">Class report · ${counted(students.length, 'student')}${due && ` · due ${due}`}</p>
        </header>
        ${overviewPart(data)}
      </section>
      <section id="mistakes" aria-labelledby="mistakes-title">
        <header>
          <h2 id="mistakes-title">What went wrong</h2>
          <p class="faint">The class by how it failed, with one student’s case for each mistake.</p>
        </header>
        <div id="mistake-cards">${mistakesPart(namedView(data), mistakesAtFirst)}</div>
      </section>
      <noscript><p class="notice">The queue and the table of students need JavaScript.</p></noscript>
      ${lists}
    </main>
    <footer class="faint">Graded by redink · seed ${seed} · sandbox: ${sandbox}</footer>
    ${dialog}
    ${embedded('class-data', packClass(data))}
    ${embedded('source-data', packSources(students, sources))}`;
  const assets = { style: 'class-page.css', script: 'class-page.js' };
  return renderDocument({ title: `${title}: class report`, body, ...assets });
}

const bar = markup`<header class="bar">
  <b class="brand"><span>red</span>ink</b>
  <nav aria-label="Sections">
    <a href="#overview">Overview</a>
    <a href="#mistakes">What went wrong</a>
    <a href="#queue">Needs a person</a>
    <a href="#students">Students</a>
  </nav>
  <label class="switch"><input type="checkbox" role="switch" id="hide-names">Hide names</label>
  <label class="switch"><input type="checkbox" role="switch" id="dark">Dark</label>
</header>`;

const lists = markup`<section id="queue" aria-labelledby="queue-title">
    <header><h2 id="queue-title">Needs a person</h2></header>
    <div id="queue-lists"></div>
  </section>
  <section id="students" aria-labelledby="students-title">
    <header>
      <h2 id="students-title">Students</h2>
      <p class="faint" id="found" role="status"></p>
      <input type="search" id="search" aria-label="Search students" autocomplete="off"
        placeholder="Name, email, status or failed check">
    </header>
    <div>
      ${tablePart}
      <button type="button" class="more" id="more-rows" hidden>Show more</button>
    </div>
  </section>`;

const dialog = markup`<dialog id="student" aria-labelledby="student-name">
  <div class="controls">
    <span class="faint" id="student-place" role="status"></span>
    <button type="button" data-step="-1">Previous</button>
    <button type="button" data-step="1">Next</button>
    <button type="button" data-close autofocus>Close</button>
  </div>
  <div id="student-work"></div>
</dialog>`;

/** Without a `<`, no text in the data can end the element. */
function embedded(id: string, data: unknown): Markup {
  const json = new Markup(JSON.stringify(data).replaceAll('<', '\\u003c'));
  return markup`<script type="application/json" id="${id}">${json}</script>`;
}
