// What every format says in the same words.
import type { ElidedRows } from '../feedback/picture.ts';
import { isManual } from '../model/check.ts';
import { formatLocation } from '../model/errors.ts';
import {
  inEnglish,
  reworded,
  tell,
  type Noted,
  type Reader,
  type Student,
  type Warned,
} from '../model/message.ts';
import { possibleOf, roundPoints, scoreOf, sumOfPoints } from '../model/points.ts';
import type { CheckResult, Failure, Frame, Report, UncheckedPoints } from '../model/results.ts';
import { verdictIn, type ShownCheck } from './verdicts.ts';

/** For what only an instructor reads. A student's plurals are in the catalogues. */
export function counted(count: number, noun: string): string {
  return `${count < 1000 ? count : count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** In an assignment, each problem has a locale of its own. */
export function readerOf(report: Report, { problem }: Pick<CheckResult, 'problem'>): Student {
  // A problem without a file has no code to tell its locale.
  const own = report.problems?.find(({ id, entry }) => id === problem && entry !== null);
  return { locale: (own ?? report).locale };
}

export function reasonOf({ reason }: Failure, reader: Reader = inEnglish): string {
  return tell(reader, `reason.${reason}`);
}

/** A failure's two sentences, in the reader's language. */
export function sentencesOf(
  failure: Failure,
  reader: Reader,
): Pick<Failure, 'message' | 'explanation'> {
  return {
    message: reworded(failure.message, failure.messageFrom, reader),
    explanation: reworded(failure.explanation, failure.explanationFrom, reader),
  };
}

export function noteOf({ note, noteFrom }: Noted, reader: Reader): string | undefined {
  return reworded(note, noteFrom, reader);
}

const maxWarnings = 10;

export function warningsOf({ warnings = [], warningsFrom }: Warned, reader: Reader): string[] {
  return warnings
    .slice(0, maxWarnings)
    .map((text, index) => reworded(text, warningsFrom?.[index], reader));
}

/** The cause in a sentence. */
export function headlineOf(failure: Failure, reader: Reader = inEnglish): string {
  const { explanation, message } = sentencesOf(failure, reader);
  return explanation ?? message ?? reasonOf(failure, reader);
}

/** A manual check that a person has yet to mark. */
export function isPending(check: CheckResult): boolean {
  return isManual(check) && check.status === 'needs-review';
}

/** The work as a whole waits for a person, whatever its checks say. The report's note says why. */
export function isUndecided({ status, note }: Report): boolean {
  return status === 'needs-review' && note !== undefined;
}

/** Late penalties and averages make fractions. */
export function decimal(value: number, reader: Reader = inEnglish): string {
  return tell(reader, 'score.number', { points: roundPoints(value) });
}

/** A check without a verdict shows no score, since 0 would read as one. */
export function pointsOf(check: ShownCheck, reader: Reader): string {
  const { status, score, maxScore, extra, unscored } = check;
  const isOpen = status === 'needs-review' || status === 'error';
  const earned = unscored ? '–' : isOpen ? '?' : decimal(score, reader);
  return outOf(earned, { points: extra ?? maxScore, extra: extra !== undefined }, reader);
}

export function openPointsOf(unchecked: UncheckedPoints, reader: Reader): string {
  return outOf('?', unchecked, reader);
}

function outOf(
  earned: string,
  worth: Pick<UncheckedPoints, 'points' | 'extra'>,
  reader: Reader,
): string {
  const points = `${earned}/${decimal(worth.points, reader)}`;
  return worth.extra ? tell(reader, 'score.extra', { points }) : points;
}

export function verdictOf(check: CheckResult, reader: Reader = inEnglish): string {
  return tell(reader, `verdict.${isPending(check) ? 'pending' : verdictIn(check)}`);
}

/** What to say of a check, apart from its failures. */
export function noteOn(check: ShownCheck, reader: Reader = inEnglish): string | undefined {
  if (check.note) return noteOf(check, reader);
  if (check.unscored) return undefined;
  if (check.status === 'error') return tell(reader, 'score.broke');
  if (check.status === 'skipped') return tell(reader, 'check.not-run');
  if (check.status === 'needs-review' && !isPending(check)) return tell(reader, 'check.in-review');
  const veiled = verdictIn(check) === 'failed' && check.hidden && check.failures.length === 0;
  return veiled ? tell(reader, 'check.hidden') : undefined;
}

/** The files that were graded: in an assignment, one for each problem. */
export function entriesOf({ entry, problems }: Report): string[] {
  return [...new Set((problems ?? [{ entry }]).flatMap((each) => each.entry ?? []))];
}

export function placeOf(
  { file, cell, line, name }: Pick<Frame, 'file'> & Partial<Frame>,
  reader: Reader,
): string {
  const parts = [
    file,
    cell !== undefined && tell(reader, 'frame.cell', { cell }),
    line !== undefined && tell(reader, 'frame.line', { line }),
    name && tell(reader, 'frame.name', { name }),
  ];
  return tell(reader, 'frame.at', { place: parts.filter(Boolean).join(', ') });
}

/** The score, then what it does and does not cover: one sentence each. */
export function summaryOf(report: Report): [string, ...string[]] {
  if (report.status === 'error')
    return [tell(report, 'score.none-line'), tell(report, 'score.broke')];
  const { checks, unchecked, score, maxScore } = report;
  const open = (wanted: (check: CheckResult) => boolean): number =>
    sumOfPoints(checks.filter(wanted).map((check) => possibleOf(check) - check.score));
  const notRun = (why: string): number =>
    sumOfPoints(unchecked.filter(({ reason }) => reason === why).map(({ points }) => points));
  const remarks = [
    ['extra', scoreOf(checks.filter(({ extra }) => extra))],
    ['pending', open(isPending)],
    ['in-review', open((check) => check.status === 'needs-review' && !isPending(check))],
    ['hidden', notRun('hidden')],
    ['unsupported', notRun('unsupported')],
  ] as const;
  return [
    tell(report, 'score.line', { score, maxScore }),
    ...(isUndecided(report) ? [tell(report, 'score.not-final')] : []),
    tallyOf(report),
    ...remarks
      .filter(([, points]) => points > 0)
      .map(([where, points]) => tell(report, `points.${where}`, { points })),
  ];
}

function tallyOf(report: Report): string {
  const { checks, unchecked, status } = report;
  const count = (wanted: CheckResult['status']): number =>
    checks.filter((check) => verdictIn(check) === wanted).length;
  const [passed, failed, skipped] = [count('passed'), count('failed'), count('skipped')];
  if (passed + failed + skipped === 0) return tell(report, 'tally.nothing');
  if (status === 'passed' && passed > 1 && passed === checks.length && unchecked.length === 0)
    return tell(report, 'tally.all', { passed });
  return tell(report, 'tally.some', { passed, failed, skipped });
}

export function elisionOf({ count, differing }: ElidedRows, reader: Reader): string {
  return differing === 0
    ? tell(reader, 'picture.matching', { count })
    : tell(reader, 'picture.more', { count, differing });
}

/** The typed lines. A game that waits for Enter gets many empty ones. */
export function typedLines(input: readonly string[], reader: Reader): string[] {
  const runs: { line: string; count: number }[] = [];
  for (const line of input) {
    const last = runs.at(-1);
    if (line === '' && last?.line === '') last.count++;
    else runs.push({ line, count: 1 });
  }
  return runs.flatMap(({ line, count }) =>
    (line || tell(reader, 'label.enter', { count })).split('\n'),
  );
}

/** An error or a stopped run is no attempt at the picture, so marking its cells would mislead. */
export function hasPicture({ reason, expected }: Failure): boolean {
  if (reason === 'exception') return /^[\w.]*(?:Error|Exception)\b/.test(expected);
  // A judge accepts many answers, so there may be no expected one to hold this against.
  return reason === 'mismatch' || (reason === 'rule' && expected !== '');
}

const mostCited = 3;

/** How many more examples failed alike. Where they stand is only for a reader who has that file. */
export function examplesOf(
  { examples = [], repeats }: Failure,
  cites: boolean,
  reader: Reader,
): string {
  const places = examples.slice(0, mostCited).map((place, index) =>
    place.file === examples[index - 1]?.file
      ? String(place.line)
      : // A report travels, and the grader's folders mean nothing to its reader.
        formatLocation(place).replace(/^.*[/\\]/, ''),
  );
  if (examples.length > mostCited) places.push('…');
  return [
    repeats && tell(reader, 'failure.repeats', { count: repeats }),
    cites &&
      places.length > 0 &&
      tell(reader, 'failure.examples', { count: examples.length, places: places.join(', ') }),
  ]
    .filter(Boolean)
    .join(' ');
}

export function isSyntaxError({ messageFrom }: Failure): boolean {
  return messageFrom?.id === 'load.syntax';
}
