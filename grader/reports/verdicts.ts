// How a check is shown. That tells apart more than its status, which programs read.
import { isManual } from '../model/check.ts';
import type { CheckResult } from '../model/results.ts';

/** Why a check has no score and will get none: nothing was graded, or a person set the total. */
type Unscored = 'ungraded' | 'overridden';

export type Verdict = CheckResult['status'] | 'partial' | Unscored;

export interface ShownCheck extends CheckResult {
  readonly unscored?: Unscored;
}

export function verdictIn(check: ShownCheck): Verdict {
  const { unscored, status, score, failures, noteFrom } = check;
  const isMarked = isManual(check) || (noteFrom?.id === 'note.marked' && failures.length === 0);
  return unscored ?? (status === 'failed' && isMarked && score > 0 ? 'partial' : status);
}

interface Graded {
  readonly checks: readonly CheckResult[];
  /** Null where nothing was graded. */
  readonly rawScore: number | null;
  readonly overridden?: boolean | undefined;
}

/** Marks the checks that have no score, so that none seems to wait, or to have earned 0. */
export function shownChecks({ checks, rawScore, overridden }: Graded): ShownCheck[] {
  return checks.map((check): ShownCheck => {
    const { status, noteFrom } = check;
    if (status === 'skipped' && (rawScore === null || noteFrom?.id === 'note.not-graded'))
      return unscoredAs('ungraded', check);
    const isOpen = status === 'needs-review' || status === 'error';
    return overridden && isOpen ? unscoredAs('overridden', check) : check;
  });
}

function unscoredAs(unscored: Unscored, check: CheckResult): ShownCheck {
  return { ...check, status: 'skipped', unscored, note: undefined, noteFrom: undefined };
}
