// Which reports are worth a search for a repair, and a report with what that found.
import { isManual } from '../../model/check.ts';
import { isLoss } from '../../model/points.ts';
import type { CheckResult, Repair, Report } from '../../model/results.ts';
import { kindOf } from '../kinds.ts';

/** A visible check has failed, and none is open. No small edit mends a rule about the files. */
function isMendable(checks: readonly CheckResult[]): boolean {
  const lost = checks.filter((check) => !check.hidden && !isManual(check) && isLoss(check));
  const isFailure = (check: CheckResult): boolean =>
    check.status === 'skipped' || (check.status === 'failed' && !kindOf(check).judgesForm);
  return lost.some(({ failures }) => failures.length > 0) && lost.every(isFailure);
}

/** In an assignment, each problem is mended on its own. */
export function mayBeMended({ checks, problems, status }: Report): boolean {
  if (!problems) return status === 'failed' && isMendable(checks);
  return problems.some(({ id }) => isMendable(checks.filter(({ problem }) => problem === id)));
}

export function withRepair(check: CheckResult, repair: Repair | undefined): CheckResult {
  if (!repair || check.hidden || !isLoss(check)) return check;
  return { ...check, failures: check.failures.map((failure) => ({ ...failure, repair })) };
}
