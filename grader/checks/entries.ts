import { familyOf } from '../languages/families.ts';
import { reachableSources } from '../languages/imports.ts';
import { NotPortable } from '../languages/not-portable.ts';
import { mayBeExport } from '../languages/notebook/exports.ts';
import { isProgram } from '../model/check.ts';
import type { Exercise } from '../model/exercise.ts';
import { asNote, asWarnings, say, warningsIn } from '../model/message.ts';
import type { Report } from '../model/results.ts';
import type { Program, Submission } from '../model/submission.ts';
import { whyUnread } from '../submission/entry.ts';
import { providesMain } from '../submission/given-code.ts';
import { withProvided } from './prepare.ts';

// Where several files could be the solution, each is graded.

/** Without a `main` to start from, Java or C files that make up the same program are one entry. */
export function withoutTwins(entries: readonly Program[], exercise: Exercise): readonly Program[] {
  const seen = new Set<string>();
  return entries.filter((program) => {
    const family = familyOf(program.language);
    const starts = exercise.checks.some(isProgram) && !providesMain(exercise, family);
    if (entries.length === 1 || !family.isLinked || starts) return true;
    const paths = reachableSources(withProvided(program, exercise)).map(({ path }) => path);
    const key = paths.sort().join('\n');
    return !seen.has(key) && seen.add(key);
  });
}

/** `reserves` are tried where no entry earns anything: a stub may have the name, and not the work. */
export async function gradeEntries(
  entries: readonly Program[],
  grade: (program: Program) => Promise<Report>,
  reserves: () => readonly Program[],
): Promise<Report> {
  let refusal: unknown;
  async function gradeAll(programs: readonly Program[]): Promise<Report[]> {
    const graded: Report[] = [];
    for (const program of programs) {
      try {
        graded.push(await grade(program));
      } catch (error) {
        // A file in a language that the exercise cannot grade is no rival of one that it can.
        if (!(error instanceof NotPortable)) throw error;
        refusal ??= error;
      }
    }
    return graded;
  }
  const reports = await gradeAll(entries);
  if (
    reports.length > 0 &&
    reports.every(({ status, score }) => status === 'failed' && score === 0)
  )
    reports.push(...(await gradeAll(reserves())).filter(({ score }) => score > 0));
  // An export that does better than its notebook may have been worked on since.
  const isExport = ({ entry, score }: Report): boolean => {
    const file = entries[0]?.files.find(({ path }) => path === entry);
    return reports.some(
      (other) => file && other.score >= score && mayBeExport(file, other.entry ?? ''),
    );
  };
  const [best, ...others] = reports
    .filter((report) => !isExport(report))
    .toSorted((one, other) => other.score - one.score);
  if (!best) throw refusal;
  const broken = reports.find(({ status }) => status === 'error');
  if (broken || others.length === 0) return broken ?? best;
  const values = {
    scores: reports.map(({ entry, score, maxScore }) => `${entry} ${score}/${maxScore}`).join(', '),
    entry: best.entry ?? '',
  };
  if (others.every(({ score, status }) => score === best.score && status === best.status))
    return { ...best, ...asWarnings([...warningsIn(best), say('note.equal-entries', values)]) };
  return { ...best, status: 'needs-review', ...asNote(say('note.several-entries', values)) };
}

/** A notebook that cannot be read may be the solution, so no lost point is final beside one. */
export function withUnreadNotebooks(report: Report, { files }: Submission): Report {
  const unread = files.flatMap((file) => whyUnread(file) ?? []);
  const [first] = unread;
  if (first && report.status === 'failed')
    return { ...report, status: 'needs-review', ...asNote(first) };
  return { ...report, ...asWarnings([...warningsIn(report), ...unread.slice(0, 5)]) };
}
