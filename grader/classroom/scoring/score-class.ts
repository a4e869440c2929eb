import type { Handin } from '../intake/handin.ts';
import type { Decisions } from '../marking/decisions.ts';
import { joinMarks } from '../marking/join.ts';
import { Rubric } from '../marking/rubric.ts';
import type { Graded, HandinOutcome, StudentResult } from '../results.ts';
import type { Student } from '../roster/class-list.ts';
import type { GatheredMarks } from './marks/gather-marks.ts';
import type { History } from './marks/history.ts';
import { noMarks } from './marks/marks.ts';
import { setAsideStale, type StandingMarks } from './marks/stale.ts';
import { scoreStudent, type ScoringRules } from './score.ts';

/** All that a class's scores follow from, apart from the rules and what was decided in review. */
export interface Evidence {
  readonly students: readonly Student[];
  readonly marks: GatheredMarks;
  readonly history: History;
  readonly unseen: ReadonlySet<Handin>;
  readonly outcomes: ReadonlyMap<Handin, HandinOutcome>;
  /** Where it is unclear which file to grade: the result of each that was tried, by its path. */
  readonly entries: ReadonlyMap<Handin, ReadonlyMap<string, Graded>>;
}

export interface ScoredStudent extends StandingMarks {
  readonly student: Student;
  readonly graded?: Graded;
  readonly result: StudentResult;
}

/** Any part of a class can be scored alone, as long as it holds whole teams. */
export function scoreClass(
  rules: ScoringRules,
  evidence: Evidence,
  decisions: Decisions,
): { rows: ScoredStudent[]; history: History } {
  const { checks } = rules.exercise;
  const rubric = new Rubric(checks, decisions.ofClass);
  const outcomeOf = ({ handin }: Student): HandinOutcome | undefined => {
    const outcome = handin && evidence.outcomes.get(handin);
    if (!outcome || !('report' in outcome)) return outcome;
    const entry = chosenEntry(decisions, handin, outcome);
    return evidence.entries.get(handin)?.get(entry ?? '') ?? outcome;
  };
  const { standing, history } = setAsideStale(
    {
      ...{ ...evidence, outcomeOf },
      review: (student) => {
        const [sheet = noMarks, cells] = [
          evidence.marks.byStudent.get(student),
          decisions.of(student),
        ];
        return { ...joinMarks(sheet, cells, checks, rubric), confirmed: cells.value('confirmed') };
      },
    },
    checks,
    evidence.history,
  );
  const rows = [...standing].map(([student, given]) => {
    const outcome = outcomeOf(student);
    const graded = outcome && 'report' in outcome ? outcome : undefined;
    return { ...given, student, graded, result: scoreStudent(student, outcome, given, rules) };
  });
  return { rows, history };
}

/** A choice holds only for the work that it was made for. */
export function chosenEntry(
  { ofClass }: Decisions,
  { id }: Handin,
  { work }: Graded,
): string | undefined {
  const isCurrent = ofClass.live('entry', id).some(({ change }) => change.work === work);
  return isCurrent ? ofClass.value('entry', id) : undefined;
}
