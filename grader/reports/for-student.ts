import { asMessage, say } from '../model/message.ts';
import type { CheckResult, Failure, Hints } from '../model/results.ts';

/** Leaves only the title and the verdict of each hidden check, and what `hints` allows of the rest. */
export function forStudent<Graded extends { readonly checks: readonly CheckResult[] }>(
  graded: Graded,
): Graded {
  const checks = graded.checks.map((check) => {
    if (check.hidden) return veil(check);
    return { ...check, failures: check.failures.map(withHints[check.hints ?? 'line']) };
  });
  return { ...graded, checks };
}

const withHints: Readonly<Record<Hints, (failure: Failure) => Failure>> = {
  fix: (failure) => failure,
  line: (failure) =>
    failure.repair ? { ...failure, repair: omit(failure.repair, 'changes') } : failure,
  none: withoutPlace,
};

/** An error keeps its trace, which the interpreter would show too. */
function withoutPlace(failure: Failure): Failure {
  const { reason, diagnosis = '' } = failure;
  if (['exception', 'load', 'missing', 'rule'].includes(reason))
    return omit(failure, 'repair', 'walk');
  const placeless = omit(failure, 'repair', 'walk', 'trace', 'location');
  // These explanations are about "this line" or "this loop", or name a line.
  const isPlaced = diagnosis.endsWith('-loop') || failure.explanationFrom?.id.startsWith('slip.');
  if (isPlaced) return omit(placeless, 'explanation', 'explanationFrom');
  if (diagnosis !== 'missing-return') return placeless;
  const { message, messageFrom } = asMessage(say('mistake.no-return'));
  return { ...placeless, explanation: message, explanationFrom: messageFrom };
}

function omit<Whole extends object, Key extends keyof Whole>(
  whole: Whole,
  ...keys: Key[]
): Omit<Whole, Key> {
  const kept = Object.entries(whole).filter(([key]) => !keys.includes(key as Key));
  return Object.fromEntries(kept) as Omit<Whole, Key>;
}

function veil({
  id,
  title,
  kind,
  problem,
  status,
  score,
  maxScore,
  extra,
}: CheckResult): CheckResult {
  const examples = { passed: 0, failed: 0 };
  return {
    id,
    title,
    kind,
    ...(problem !== undefined && { problem }),
    status,
    score,
    maxScore,
    ...(extra !== undefined && { extra }),
    examples,
    failures: [],
    hidden: true,
  };
}
