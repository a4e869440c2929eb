import { columnsOf } from '../../feedback/picture/glyphs.ts';
import { tell } from '../../model/message.ts';
import type { CheckResult, Failure } from '../../model/results.ts';
import { verdictIn, type Verdict } from '../verdicts.ts';
import { noteOn, pointsOf, verdictOf } from '../wording.ts';
import { failureLines } from './failure.ts';
import { hanging, oneLine, paragraphs, prose } from './layout.ts';
import type { Ink, Style } from './style.ts';

const signs: Readonly<Record<Verdict, readonly [string, Ink]>> = {
  passed: ['✓', 'green'],
  partial: ['◐', 'green'],
  failed: ['✗', 'red'],
  skipped: ['-', 'dim'],
  ungraded: ['-', 'dim'],
  overridden: ['-', 'dim'],
  'needs-review': ['?', 'yellow'],
  error: ['!', 'yellow'],
};

const maxFailures = 5;

export function headingLines(check: CheckResult, style: Style): string[] {
  const verdict = verdictIn(check);
  const [sign, ink] = signs[verdict];
  const isPlain = verdict === 'passed' || verdict === 'failed';
  const title = isPlain ? check.title : `${check.title} (${verdictOf(check, style)})`;
  const titleInk = verdict === 'failed' ? 'bold' : undefined;
  return scoredLines(style.paint(ink, sign), title, pointsOf(check, style), style, titleInk);
}

/** A sign and a title, with the points at the right margin. */
export function scoredLines(
  sign: string,
  title: string,
  points: string,
  style: Style,
  ink?: Ink,
): string[] {
  const room = style.width - 2 - points.length;
  const lines = prose(oneLine(title), room - 2).map((line, index) => {
    const painted = ink ? style.paint(ink, line) : line;
    return index > 0 ? painted : painted + ' '.repeat(Math.max(2, room - columnsOf(line))) + points;
  });
  return hanging(`${sign} `, lines);
}

/** A failure whose cause one of the `earlier` checks shows is only a pointer to that check. */
export function detailLines(
  check: CheckResult,
  earlier: readonly CheckResult[],
  style: Style,
): string[] {
  const shownBy = ({ sameAs }: Failure): CheckResult | undefined =>
    earlier.find(({ id, failures }) => id === sameAs && failures.length > 0);
  const own = check.failures.filter((failure) => !shownBy(failure));
  const others = new Set(check.failures.flatMap((failure) => shownBy(failure) ?? []));
  const pointers = [...others].map(({ title }) =>
    tell(style, own.length > 0 ? 'check.also-same-cause' : 'check.same-cause', {
      title: `"${title}"`,
    }),
  );
  const shown = own.slice(0, maxFailures);
  const blocks = shown.flatMap((failure, index) => {
    const hintFollows = shown.slice(index + 1).some(({ hint }) => hint === failure.hint);
    const lines = failureLines(hintFollows ? { ...failure, hint: undefined } : failure, style);
    return index === 0 ? [lines] : [[style.paint('dim', '─'.repeat(20))], lines];
  });
  const more = own.length - shown.length;
  const remarks = [more > 0 && tell(style, 'check.more-failures', { count: more }), ...pointers];
  return paragraphs([
    ...blocks,
    [...remarks, noteOn(check, style)].flatMap((remark) =>
      remark ? prose(remark, style.width) : [],
    ),
  ]);
}
