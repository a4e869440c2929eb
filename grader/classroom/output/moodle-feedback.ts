import { Zip, ZipDeflate } from 'fflate';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { asNotes, noteIn, say } from '../../model/message.ts';
import { forStudent } from '../../reports/for-student.ts';
import { renderCheckPage } from '../../reports/html/check-page.ts';
import { digest } from '../../system/digest.ts';
import { groupBy } from '../../text/group-by.ts';
import { renderFeedbackPage } from '../report/feedback-page.ts';
import type { ClassResults } from '../results.ts';
import type { Student } from '../roster/class-list.ts';
import type { FeedbackPage } from './feedback.ts';
import type { OutputFolder } from './folder.ts';
import { places } from './places.ts';

/** A student's own page in the output folder, or the text of a team's. */
type Entry = { name: string } & (Pick<FeedbackPage, 'place' | 'content'> | { html: string });

/** Zips the pages as Moodle takes them back. Gives false where none is for Moodle. */
export function writeMoodleFeedback(
  folder: OutputFolder,
  pages: readonly FeedbackPage[],
  results: ClassResults,
): boolean {
  const byFolder = groupBy(pages, ({ student }) => moodleFolderOf(student) ?? '');
  const entries = byFolder.flatMap((own): Entry[] => {
    const [{ student, place, content }] = own;
    const target = moodleFolderOf(student);
    if (!target) return [];
    const name = `${target}/feedback.html`;
    if (student.group === undefined) return [{ name, place, content }];
    const html = teamPage(student.group, own, results);
    return html ? [{ name, html }] : [];
  });
  if (entries.length === 0) return false;
  folder.derive(places.moodleFeedback, digest(JSON.stringify(entries)), () => {
    const chunks: Uint8Array[] = [];
    const zip = new Zip((error, chunk) => {
      if (error) throw error;
      chunks.push(chunk);
    });
    for (const entry of entries) {
      const file = new ZipDeflate(entry.name, { level: 1 });
      zip.add(file);
      const bytes =
        'html' in entry ? Buffer.from(entry.html) : readFileSync(join(folder.path, entry.place));
      file.push(bytes, true);
    }
    zip.end();
    return Buffer.concat(chunks);
  });
  return true;
}

/** Moodle reads the number in the name as it wrote it: a participant's, or for team work a group's. */
function moodleFolderOf({ handin, group, stranger }: Student): string | undefined {
  if (stranger && group === undefined) return undefined;
  // The default group has no number, so nothing can be handed back to it.
  return handin && /^\d+$/.test(handin.id) ? handin.moodleFolder : undefined;
}

/** Every member gets this page, so it holds no mark or comment that is only some members'. */
function teamPage(
  team: string,
  members: readonly [FeedbackPage, ...FeedbackPage[]],
  results: ClassResults,
): string | undefined {
  const [page, ...others] = members.map(({ shown, report }) =>
    renderFeedbackPage(results, { ...shown, name: team }, report),
  );
  const size = results.students.filter(({ group }) => group === team).length;
  if (members.length === size && others.every((other) => other === page)) return page;
  const [{ report }] = members;
  if (!report?.language || report.status === 'error') return undefined;
  const noted = asNotes(noteIn(report), say('grade.team'));
  return renderCheckPage(forStudent({ ...report, ...noted }));
}
