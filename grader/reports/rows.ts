// The list of tests for platforms that know only passed and failed.
import { say, tell } from '../model/message.ts';
import { possibleOf, roundPoints } from '../model/points.ts';
import type { CheckResult, Report } from '../model/results.ts';
import { detailsOf } from './details.ts';
import { oneLine } from './text/layout.ts';
import { isPending, isUndecided, noteOf, readerOf, verdictOf } from './wording.ts';

export interface Row extends Pick<CheckResult, 'score' | 'maxScore'> {
  readonly name: string;
  /** Absent for a manual check that is still to be marked. */
  readonly passed?: boolean;
  readonly verdict: string;
  readonly output: string;
}

/** `room` is the most that one row's output may take. */
export function rowsOf(report: Report, room: number): Row[] {
  const rows = report.checks.map((check): Row => {
    const { status, extra } = check;
    const reader = readerOf(report, check);
    const title =
      extra === undefined ? check.title : tell(reader, 'check.extra', { title: check.title });
    const [score, maxScore] = [roundPoints(check.score), roundPoints(check.maxScore)];
    const verdict = verdictOf(check, reader);
    if (isPending(check)) {
      // The platforms draw a row below its maximum as failed.
      const points = say('score.points', { points: roundPoints(possibleOf(check)) });
      const name = tell(reader, 'check.pending-title', { title: oneLine(title), points });
      return { name, score: 0, maxScore: 0, verdict, output: tell(reader, 'check.pending') };
    }
    const name = oneLine(title) + (status === 'needs-review' ? ` (${verdict})` : '');
    const output = detailsOf(check, report, room);
    return { name, score, maxScore, passed: status === 'passed', verdict, output };
  });
  if (!isUndecided(report)) return rows;
  const name = oneLine(`${tell(report, 'score.not-final')} ${noteOf(report, report)}`, 1000);
  const verdict = tell(report, 'verdict.needs-review');
  return [...rows, { name, score: 0, maxScore: 0, passed: false, verdict, output: '' }];
}
