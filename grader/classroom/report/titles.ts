// A student's results have the checks' titles in that student's language.
import type { StudentResult } from '../results.ts';

/** By check id: each title that the check has in this class, an English student's first. */
export type Titles = Readonly<Record<string, readonly string[]>>;

export function titlesIn(students: readonly StudentResult[]): Titles {
  const rank = ({ locale }: StudentResult): number => Number(!locale?.startsWith('en'));
  const titles = new Map<string, Set<string>>();
  for (const { checks } of students.toSorted((one, other) => rank(one) - rank(other)))
    for (const { id, title } of checks) titles.set(id, (titles.get(id) ?? new Set()).add(title));
  return Object.fromEntries([...titles].map(([id, all]) => [id, [...all]]));
}

/** So that a check has one name all over the class report. */
export function withFirstTitles(student: StudentResult, titles: Titles): StudentResult {
  const checks = student.checks.map((check) => {
    const [title = check.title] = titles[check.id] ?? [];
    return title === check.title ? check : { ...check, title };
  });
  return { ...student, checks };
}
