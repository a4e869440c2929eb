// From the reports on an assignment's problems to the one on the whole.
import { inProblem } from '../../model/assignment.ts';
import type { Exercise } from '../../model/exercise.ts';
import { asNote, asWarnings, noteIn, say, warningsIn, type Message } from '../../model/message.ts';
import type { CheckResult, ProblemResult, Report } from '../../model/results.ts';
import { reportOf } from '../report.ts';

/**
 * The report on a problem that was not graded. The reason stands with each check and not with the
 * whole, so that a person's points for those checks settle it.
 */
export function settledAs(ungraded: Report, status: CheckResult['status'], note: Message): Report {
  const checks = ungraded.checks.map((check) => ({ ...check, status, ...asNote(note) }));
  return { ...ungraded, checks, note: undefined, noteFrom: undefined };
}

/** `whole` has the assignment's own checks, and the warnings about the hand-in. */
export function joinedReport(
  assignment: Exercise,
  parts: ReadonlyMap<Exercise, Report>,
  whole: Report,
): Report {
  const heading = { ...whole, exercise: assignment };
  // A report has its problem's title in the student's locale.
  const all = [...parts].map(
    ([problem, report]) => [{ ...problem, title: report.title }, report] as const,
  );
  const checks = all.flatMap(([problem, report]) =>
    report.checks.map((check) => resultIn(problem, check)),
  );
  const problems = all.map(([{ name, title }, report]): ProblemResult => {
    const { status, score, maxScore } = reportOf(heading, report.checks);
    const { entry, language, locale } = report;
    return { id: name, title, entry, language, locale, status, score, maxScore };
  });
  const reports = [...parts.values()];
  const { language, entry, locale } = reports.find((each) => each.entry !== null) ?? whole;
  const broken = reports.find(({ status, noteFrom }) => status === 'error' && noteFrom);
  const remarks = all.flatMap(([{ title }, report]) => {
    const note = report.status !== 'error' && noteIn(report);
    return [...warningsIn(report), ...(note ? [say('note.about', { title, note })] : [])];
  });
  return {
    ...reportOf(heading, [...checks, ...whole.checks]),
    ...{ language, entry, locale, problems },
    unchecked: [
      ...all.flatMap(([problem, { unchecked }]) =>
        unchecked.map((each) => inProblem(problem, each)),
      ),
      ...whole.unchecked,
    ],
    ...asWarnings([...warningsIn(whole), ...remarks]),
    ...(broken?.noteFrom && { status: 'error', ...asNote(broken.noteFrom) }),
  };
}

function resultIn(problem: Exercise, check: CheckResult): CheckResult {
  const failures = check.failures.map((failure) =>
    failure.sameAs ? { ...failure, sameAs: `${problem.name}.${failure.sameAs}` } : failure,
  );
  return { ...inProblem(problem, check), problem: problem.name, failures };
}
