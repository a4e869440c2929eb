import { dirname } from 'node:path';
import type { GradedClass } from '../../classroom/class-options.ts';
import type { ClassResults, ScoreChange, StudentResult } from '../../classroom/results.ts';
import { counted, isPending } from '../../reports/wording.ts';
import { printable } from '../../text/printable.ts';
import { shellWord } from '../../text/shell.ts';

const mostListed = 10;
const longestLine = 240;

/** What the instructor reads at the end: the outcome, what needs a person, and where things are. */
export function summaryOf(graded: GradedClass): string {
  const { results } = graded;
  const moved = (results.changes ?? []).map(changeLine);
  const strays = results.unassigned.map(({ path, reason }) => `${path}: ${reason}`);
  const blocks = [
    [
      ...outcomeLines(results),
      ...(graded.kept.length > 0 ? [`Kept from the last run: ${graded.kept.join(' ')}`] : []),
    ],
    listed(`${counted(moved.length, 'score')} moved since the last run:`, moved),
    ...attentionBlocks(graded),
    listed(`${counted(strays.length, 'file')} could not be given to a student:`, strays),
    listed('Output that was changed by hand is now in:', graded.setAside),
    fileLines(graded),
  ];
  const filled = blocks.filter((lines) => lines.length > 0);
  return `${filled.map((lines) => lines.map(oneLine).join('\n')).join('\n\n')}\n`;
}

export function warningsOf({ results: { warnings } }: GradedClass): string {
  return shortList(warnings)
    .map((warning) => `Warning: ${oneLine(warning)}\n`)
    .join('');
}

function outcomeLines({ title, students, reused, seed, sandbox, due }: ClassResults): string[] {
  const tally = (['passed', 'failed', 'needs-review', 'error', 'missing'] as const)
    .map((status) => [students.filter((each) => each.status === status).length, status] as const)
    .filter(([count]) => count > 0)
    .map(([count, status]) => `${count} ${status}`);
  const scores = students.flatMap(({ score }) => score ?? []);
  const mean = (scores.reduce((sum, score) => sum + score, 0) / scores.length).toFixed(1);
  const late = students.filter((each) => each.late).length;
  return [
    `${title}: ${counted(students.length, 'student')}${tally.length ? ` (${tally.join(', ')})` : ''}`,
    ...(scores.length > 0 ? [`Mean score ${mean} of ${students[0]?.maxScore}.`] : []),
    ...(due ? [`Due ${due}: ${late} late.`] : []),
    `Seed ${seed}, sandbox ${sandbox}${reused ? `, ${counted(reused, 'result')} reused` : ''}.`,
  ];
}

function attentionBlocks({ results: { students }, unmatched }: GradedClass): string[][] {
  const broken = students.filter(({ status }) => status === 'error');
  const open = students.filter(({ final, status }) => !final && status !== 'error');
  const reviews = open.filter(
    ({ status, note }) => status === 'needs-review' || note !== undefined,
  );
  const unmarked = open.filter(({ score, checks }) => score !== null && checks.some(isPending));
  const line = (student: StudentResult): string =>
    `${who(student)}: ${student.note ?? 'see the report'}`;
  const todo = [
    ...shortList(reviews.map(line)),
    ...(unmarked.length > 0
      ? [`Give manual points to ${counted(unmarked.length, 'student')}.`]
      : []),
    ...(unmatched.length > 0
      ? [`Not matched to the roster: ${shortList(unmatched).join(', ')}.`]
      : []),
  ];
  return [
    listed(
      'redink failed on these, so they have no grade; the next run tries again:',
      broken.map(line),
    ),
    todo.length > 0 ? ['Needs a person:', ...todo.map((text) => `  ${text}`)] : [],
  ];
}

function changeLine(change: ScoreChange): string {
  const move = ({ from, to }: Pick<ScoreChange, 'from' | 'to'>): string =>
    `${from ?? 'none'} -> ${to ?? 'none'}`;
  const checks = change.checks.map((check) => `${check.id} ${move(check)}`).join(', ');
  const scored = change.from !== null && change.to !== null;
  const cause = scored ? ` (${checks || 'an override or the late policy'})` : '';
  return `${who(change)}: ${move(change)}${cause}`;
}

function fileLines({ files }: GradedClass): string[] {
  const { report, grades, marks, feedback, moodleFeedback, gradebook } = files;
  const imported =
    gradebook && `${counted(gradebook.count, 'final grade')} for "${gradebook.title}"`;
  const lines: [string, string | undefined][] = [
    ['Report', report],
    ['Grades', grades],
    [gradebook?.platform ?? '', gradebook && `${gradebook.path} (${imported})`],
    ['Feedback', feedback && [feedback, moodleFeedback].filter(Boolean).join(' and ')],
    [
      'Marks',
      `redink review ${shellWord(dirname(marks), process.platform)} (or fill in ${marks}, and grade again)`,
    ],
  ];
  const order =
    'Upload the grades first: after the feedback, Moodle would skip them as out of date.';
  return [
    ...lines.flatMap(([label, text]) => (text ? `${`${label}:`.padEnd(10)}${text}` : [])),
    ...(gradebook && moodleFeedback ? [order] : []),
  ];
}

function who({ id, name }: { readonly id: string; readonly name: string }): string {
  return id === name ? id : `${name} (${id})`;
}

function listed(heading: string, items: readonly string[]): string[] {
  return items.length > 0 ? [heading, ...shortList(items).map((item) => `  ${item}`)] : [];
}

function shortList(items: readonly string[]): string[] {
  const shown = items
    .slice(0, mostListed)
    .map((item) => (item.length > longestLine ? `${item.slice(0, longestLine)}...` : item));
  const more = items.length - shown.length;
  return more > 0 ? [...shown, `and ${more} more in results.json`] : shown;
}

/** A line break in a student's name must not start a line that looks like ours. */
function oneLine(text: string): string {
  return printable(text.replace(/\s*\n\s*/g, ' '));
}
