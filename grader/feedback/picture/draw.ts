import type { Reader } from '../../model/message.ts';
import type { Pair } from './align.ts';
import type { Range } from './edits.ts';
import { glyphsOf } from './glyphs.ts';
import type { Changes } from './line-changes.ts';
import { cellOf, cutMark, emptyLine, lineBreak } from './stand-ins.ts';
import type { Cell, DrawnRow } from './types.ts';

interface View {
  /** The index in the line that must stay in view. */
  readonly focus: number;
  readonly maxWidth: number;
  readonly reader: Reader;
}

/** The cells near the focus, and whether the line goes on before or after them. */
interface Stretch {
  readonly cells: readonly Cell[];
  readonly focusCell: number;
  readonly cutBefore: boolean;
  readonly cutAfter: boolean;
}

/** `view.focus` serves rows without a change, so that they show the same columns. */
export function drawPair(
  pair: Pair,
  [expected, actual]: readonly [string | undefined, string | undefined],
  changes: Changes,
  { focus, maxWidth, reader }: View,
): DrawnRow {
  const starts = [changes.expected[0], changes.actual[0]].flatMap((range) => range?.start ?? []);
  const view = { focus: starts.length > 0 ? Math.min(...starts) : focus, maxWidth, reader };
  const onlySpacing = expected?.replace(/\s+/g, '') === actual?.replace(/\s+/g, '');
  const showSpaces = onlySpacing && expected?.length !== actual?.length;
  const stretch = (text: string | undefined, ranges: readonly Range[]): Stretch | undefined => {
    if (text === undefined) return undefined;
    // What a pattern matched can push one side's difference far from the other's.
    const own = ranges[0]?.start ?? view.focus;
    const shared = expected?.slice(0, view.focus) === actual?.slice(0, view.focus);
    const near = shared && own - view.focus < maxWidth;
    return stretchOf(text, ranges, { ...view, focus: near ? view.focus : own }, showSpaces);
  };
  const [left, right] = [stretch(expected, changes.expected), stretch(actual, changes.actual)];
  const fits = [left, right].every(
    (side) => !side || (!side.cutBefore && !side.cutAfter && widthOf(side.cells) <= maxWidth),
  );
  const line = (side: Stretch, index = 0) => ({
    number: index + 1,
    cells: fits ? side.cells : crop(side, maxWidth),
  });
  return {
    kind: starts.length === 0 ? 'same' : !right ? 'missing' : !left ? 'extra' : 'changed',
    ...(left && { expected: line(left, pair.expected) }),
    ...(right && { actual: line(right, pair.actual) }),
  };
}

export function widthOf(cells: readonly Cell[]): number {
  return cells.reduce((sum, { width }) => sum + width, 0);
}

function stretchOf(text: string, ranges: readonly Range[], view: View, spaces: boolean): Stretch {
  const reach = 4 * view.maxWidth;
  const focus = Math.min(view.focus, text.length);
  const [from, to] = [Math.max(0, focus - reach), focus + reach];
  const near = ranges.filter(({ start, end }) => end > from && start < to);
  const glyphs = glyphsOf(text.slice(from, to), from);
  const trailingFrom = text.trimEnd().length;
  const cells = glyphs.map((glyph) => {
    const glyphEnd = glyph.start + glyph.text.length;
    const changed = near.some(({ start, end }) => start < glyphEnd && end > glyph.start);
    return cellOf(glyph, changed, spaces || glyph.start >= trailingFrom);
  });
  if (near.some(({ start }) => start === text.length))
    cells.push(text ? lineBreak : emptyLine(view.reader));
  const focusCell = glyphs.findLastIndex(({ start }) => start <= focus);
  return { cells, focusCell, cutBefore: from > 0, cutAfter: to < text.length };
}

function crop({ cells, focusCell, cutBefore, cutAfter }: Stretch, maxWidth: number): Cell[] {
  const column = widthOf(cells.slice(0, Math.max(0, focusCell)));
  // Cutting at fixed steps keeps the rows of a wide drawing under each other.
  const step = Math.ceil(maxWidth / 3);
  const firstColumn = column < 2 * step ? 0 : (Math.floor(column / step) - 1) * step;
  let start = 0;
  for (let at = 0; at < firstColumn && start < focusCell; start++) at += cells[start]?.width ?? 0;

  const shown = cutBefore || start > 0 ? [cutMark] : [];
  let room = maxWidth - shown.length - cutMark.width;
  for (const [index, cell] of cells.slice(start).entries()) {
    room -= cell.width;
    if (room < 0 && start + index > focusCell) return [...shown, cutMark];
    shown.push(cell);
  }
  return cutAfter ? [...shown, cutMark] : shown;
}
