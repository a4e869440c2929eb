import {
  comparePictures,
  spansOf,
  type Cell,
  type DrawnRow,
  type Row,
} from '../../../feedback/picture.ts';
import { say, tell, worded, type Reader } from '../../../model/message.ts';
import type { Failure } from '../../../model/results.ts';
import { elisionOf } from '../../wording.ts';
import { markup, type Content, type Markup } from '../markup.ts';

type Side = 'expected' | 'actual';

/** Two texts side by side, with the cells that differ marked. */
export function pictureDiff(
  { expected, actual, leniency }: Pick<Failure, 'expected' | 'actual' | 'leniency'>,
  reader: Reader,
): Markup {
  const { rows, legend, notes } = comparePictures(expected, actual, leniency, 120, reader);
  const isOneLine = !expected.includes('\n') && !actual.includes('\n');
  const key = [
    ...legend.map(
      ({ symbol, meaning }) =>
        markup`<li><code>${symbol}</code> ${tell(reader, 'picture.means', { meaning: say(meaning) })}</li>`,
    ),
    ...notes.map((note) => markup`<li>${worded(note, reader)}</li>`),
  ];
  return markup`<div class="diff${isOneLine && ' wraps'}">
    <div class="panes">${pane(rows, 'expected', reader)}${pane(rows, 'actual', reader)}</div>
    <p class="spoken">${spoken(rows, reader)}</p>
    ${key.length > 0 && markup`<ul class="key">${key}</ul>`}
  </div>`;
}

export function captionOf(side: Side, reader: Reader): string {
  if (side === 'expected') return tell(reader, 'label.expected');
  return reader === 'instructor' ? 'actual' : tell(reader, 'label.yours');
}

export function capitalised(label: string): string {
  return label.charAt(0).toUpperCase() + label.slice(1);
}

function pane(rows: readonly Row[], side: Side, reader: Reader): Markup {
  const isEmpty = !rows.some((row) => row.kind !== 'elided' && row[side]);
  const lines = isEmpty
    ? markup`<span class="row aside">${tell(reader, 'picture.nothing')}</span>`
    : rows.map((row) => line(row, side, reader));
  return markup`<figure class="pane ${side}">
    <figcaption>${capitalised(captionOf(side, reader))}</figcaption>
    <pre><code>${lines}</code></pre>
  </figure>`;
}

function line(row: Row, side: Side, reader: Reader): Markup {
  if (row.kind === 'elided')
    return markup`<span class="row aside">⋮ ${elisionOf(row, reader)}</span>`;
  const own = row[side];
  if (own) {
    const differs = row.kind !== 'same' && ' differs';
    const cells = isUnrelated(row)
      ? own.cells.map(({ text }) => text)
      : spansOf(own).map((cell) => span(cell, reader));
    return markup`<span class="row${differs}">${cells}</span>`;
  }
  return markup`<span class="row aside">${row.kind === 'missing' && tell(reader, 'picture.missing-line')}</span>`;
}

/** Where two lines of words share nothing, marking every cell would point at none. */
function isUnrelated({ expected, actual }: DrawnRow): boolean {
  const cells = [expected, actual].flatMap((side) => side?.cells ?? []);
  const inked = cells.filter(({ text }) => text !== ' ');
  return inked.length > 8 && inked.every(({ changed, standIn }) => changed && !standIn);
}

function span({ text, changed, standIn }: Cell, reader: Reader): Content {
  const shown = standIn ? markup`<i title="${tell(reader, standIn)}">${text}</i>` : text;
  return changed ? markup`<mark>${shown}</mark>` : shown;
}

/** A screen reader passes over marks, so it is told where they are. */
function spoken(rows: readonly Row[], reader: Reader): string {
  const sentences = rows.flatMap((row) => {
    if (row.kind === 'same' || row.kind === 'elided') return [];
    const { expected, actual } = row;
    if (!actual) return [tell(reader, 'picture.line-missing', { number: expected?.number ?? 0 })];
    return [
      tell(reader, `picture.line-${expected ? 'differs' : 'extra'}`, { number: actual.number }),
    ];
  });
  return sentences.slice(0, 10).join(' ');
}
