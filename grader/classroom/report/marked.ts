// What a person gave and wrote in `redink review`, for a page and as text.
import { tell, type Reader } from '../../model/message.ts';
import { markup, type Content } from '../../reports/html/markup.ts';
import { shownChecks } from '../../reports/verdicts.ts';
import { decimal, placeOf, pointsOf } from '../../reports/wording.ts';
import type { ItemResult, LineComment, StudentResult } from '../results.ts';

interface ItemList {
  readonly title: string;
  readonly points?: string;
  readonly items: readonly ItemResult[];
}

/** With its sign, and empty for an item that only explains. */
export function signed(points: number, reader: Reader = 'instructor'): string {
  return points === 0 ? '' : (points > 0 ? '+' : '−') + decimal(Math.abs(points), reader);
}

export function markedPart(student: StudentResult, reader: Reader): Content {
  const lists = listsOf(student, reader).map(
    ({ title, points, items }) => markup`<li class="check">
      <h3><span class="title">${title}</span> <span class="points">${points}</span></h3>
      <ul class="items">${items.map(
        (item) => markup`<li><b>${signed(item.points, reader)}</b> <span>${item.text}</span></li>`,
      )}</ul>
    </li>`,
  );
  const comments = (student.lineComments ?? []).map(
    (comment) => markup`<li class="check">
      <h3 class="faint">${placeOf(comment, reader)}</h3>
      ${comment.code !== undefined && markup`<pre class="quoted"><code>${quotedLines(comment).map(([number, text]) => markup`<span data-line="${number}">${text}</span>`)}</code></pre>`}
      <p class="remark">${comment.text}</p>
    </li>`,
  );
  const section = (id: 'marking.items' | 'marking.comments', parts: Content[]): Content =>
    parts.length > 0 &&
    markup`<h2 class="part">${tell(reader, id)}</h2><ol class="checks">${parts}</ol>`;
  return [section('marking.items', lists), section('marking.comments', comments)];
}

/** One paragraph for each list of items and each comment. */
export function markedText(student: StudentResult, reader: Reader): string[] {
  const lists = listsOf(student, reader).map(({ title, points, items }) => [
    points ? `${title}: ${points}` : title,
    ...items.map((item) => `  ${signed(item.points, reader).padEnd(6)}${item.text}`),
  ]);
  const comments = (student.lineComments ?? []).map((comment) => [
    placeOf(comment, reader),
    ...quotedLines(comment).map(([number, text]) => `${String(number).padStart(5)} | ${text}`),
    comment.text.replace(/^/gm, '  '),
  ]);
  return [
    ...(lists.length > 0 ? [[tell(reader, 'marking.items')], ...lists] : []),
    ...(comments.length > 0 ? [[tell(reader, 'marking.comments')], ...comments] : []),
  ].map((lines) => lines.join('\n'));
}

/** Of a hidden check a student gets only the points. An override leaves nothing to adjust. */
function listsOf(student: StudentResult, reader: Reader): ItemList[] {
  const { items = [], overridden } = student;
  const itemsOf = (id?: string): ItemResult[] => items.filter(({ check }) => check === id);
  return [
    ...shownChecks(student)
      .filter(({ hidden }) => !hidden || reader === 'instructor')
      .map((each) => ({
        title: each.title,
        points: pointsOf(each, reader),
        items: itemsOf(each.id),
      })),
    {
      title: tell(reader, 'marking.adjustments'),
      items: itemsOf().map((item) => (overridden ? { ...item, points: 0 } : item)),
    },
  ].filter((list) => list.items.length > 0);
}

function quotedLines({ code, line = 1 }: LineComment): [number, string][] {
  const lines = code?.split('\n') ?? [];
  return lines.map((text, at) => [line - lines.length + at + 1, text]);
}
