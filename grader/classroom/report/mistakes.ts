import type { Failure } from '../../model/results.ts';
import { markup, type Content, type Markup } from '../../reports/html/markup.ts';
import { foldHidden, hiddenTag } from '../../reports/html/parts/check.ts';
import { evidencePart, paragraph, sentence, tracePart } from '../../reports/html/parts/failure.ts';
import { repairsPart } from '../../reports/html/parts/repair.ts';
import { noticePart } from '../../reports/html/parts/report.ts';
import { counted, sentencesOf } from '../../reports/wording.ts';
import { titleFrom, type SampledGroup } from './groups.ts';
import { gradedOf, percent } from './statistics.ts';
import { seatButton, type ClassView } from './view.ts';

export const mistakesAtFirst = 9;
export const mistakesAtOnce = 30;

/** Fewer students than this may fail alike by chance, even where they are most of the class. */
const minSuspect = 3;

/** A card for each of the `count` largest groups. */
export function mistakesPart(view: ClassView, count: number): Markup {
  const { groups, students } = view.results;
  if (groups.length === 0) return markup`<p class="card faint">No check failed for anybody.</p>`;
  const graded = gradedOf(students).length;
  const cards = groups.slice(0, count).map((group, index) => card(view, group, index, graded));
  const more = Math.min(groups.length - count, mistakesAtOnce);
  const button = markup`<button type="button" class="more" data-more-mistakes>Show ${more} more of ${counted(groups.length, 'group')}</button>`;
  const rest = markup`<p class="printed faint">Not printed: ${counted(groups.length - count, 'smaller group')}.</p>`;
  return markup`<ol class="mistakes">${cards}</ol>${more > 0 && [button, rest]}`;
}

export function membersPart(view: ClassView, group: SampledGroup): Content {
  const members = new Set(group.students);
  return view.seats
    .filter(({ student }) => members.has(student.id))
    .map((seat) => markup`<li>${seatButton(seat)}</li>`);
}

function card(view: ClassView, group: SampledGroup, index: number, graded: number): Content {
  const seat = view.seatOf.get(group.students[0] ?? '');
  const first = seat?.shown();
  const check = first?.checks.find(({ id }) => id === group.check);
  const failure = check?.failures[group.sample];
  if (!seat || !check || !failure) return null;

  const size = group.students.length;
  // A title may quote the type of an error, but does not start with it.
  const title = group.title.replace(/ .*/s, (rest) => seat.scrub(rest));
  // A hidden check's cause would tell a room what it tests.
  const headline = group.isQuoted || check.hidden ? titleFrom({ check, failure }) : title;
  const { message } = sentencesOf(failure, 'instructor');
  const evidence = [
    check.hidden && !group.isQuoted && paragraph(title),
    evidencePart(failure, 'instructor'),
    message !== headline && paragraph(message),
    tracePart(failure, 'instructor'),
    repairsPart(
      { checks: first?.checks.filter((each) => each.problem === check.problem) ?? [] },
      'instructor',
    ),
  ];
  const suspect =
    size >= minSuspect &&
    size > graded / 2 &&
    noticePart(
      'Most of the class fails this way.',
      'The check or the statement may be at fault: look before you release the grades.',
    );
  return markup`<li class="card mistake${isWide(failure) && ' wide'}" tabindex="-1">
    <h3><span class="count"><b>${size}</b> ${size === 1 ? 'student' : 'students'}</span>
      <span class="what">${sentence(headline)}
        <small>${check.title} · ${percent(size, graded)} of the class ${check.hidden && hiddenTag('instructor')}</small></span></h3>
    <div class="stack">${suspect}${check.hidden ? foldHidden(evidence) : evidence}</div>
    <details class="members" data-group="${index}"><summary>Who</summary><ul></ul></details>
  </li>`;
}

/** A picture that would scroll in a narrow card gets the whole row. */
function isWide({ reason, expected, actual }: Failure): boolean {
  const pictures = reason === 'mismatch' || reason === 'rule' ? [expected, actual] : [expected];
  return pictures.some((text) => text.includes('\n') && /.{36}/.test(text));
}
