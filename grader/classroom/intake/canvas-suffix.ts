// Canvas adds `-1`, `-2`, … to a name that the student has uploaded before. The name alone cannot
// tell `domino-1.py` from `Smith-6.py`, so the student's code and the rest of the class are asked.
import { say, type Message } from '../../model/message.ts';
import type { SubmittedFile } from '../../model/submission.ts';
import type { Item } from '../../submission/tree.ts';
import type { Work } from './reader.ts';
import { refersTo, sourcesAmong } from './references.ts';

interface Suffixed {
  readonly filename: string;
  readonly stem: string;
  readonly suffix: string;
  /** The name without the suffix. */
  readonly plain: string;
}

export interface NameSurvey {
  readonly students: number;
  /** How many students have a file of each name. */
  readonly names: ReadonlyMap<string, number>;
  /** How many students have a file with each number: 6 for `Smith-6.py` and `Smith-6-1.py`. */
  readonly numbers: ReadonlyMap<string, number>;
}

const uuid = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`;
const suffixPattern = new RegExp(String.raw`^(.+?)-([1-9]\d?|${uuid})((?:\.\w+)*)$`);
/** After this many attempts Canvas turns to a UUID; older versions kept counting. */
const lastNumber = 7;

function split(filename: string): Suffixed | undefined {
  const [, stem, suffix, extensions] = suffixPattern.exec(filename) ?? [];
  return stem && suffix ? { filename, stem, suffix, plain: stem + (extensions ?? '') } : undefined;
}

export function surveyNames(students: readonly (readonly string[])[]): NameSurvey {
  const tally = (keyOf: (filename: string) => string): Map<string, number> => {
    const counts = new Map<string, number>();
    for (const key of students.flatMap((own) => [...new Set(own.map(keyOf))])) {
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    return counts;
  };
  return {
    students: students.length,
    names: tally((filename) => filename),
    numbers: tally((filename) => /-(\d+)(?:-[\da-f-]+)?(?:\.|$)/.exec(filename)?.[1] ?? ''),
  };
}

/** `uploads` are one student's, oldest first. Of two with the same name the later one counts. */
export async function restoreNames(
  uploads: readonly Item[],
  student: string,
  survey: NameSurvey,
): Promise<Work> {
  const suffixed = uploads.map(({ name }) => split(name));
  const code = uploads.length > 1 && suffixed.some(Boolean) ? await sourcesAmong(uploads) : [];
  const latest = new Map<string, Item>();
  const notes: Message[] = [];
  for (const [index, upload] of uploads.entries()) {
    const file = suffixed[index];
    const alike = suffixed.filter((other) => other && other.plain === file?.plain).length;
    const isRepeat = file?.suffix === '1' && latest.has(file.plain);
    const added = file && isAddedByCanvas(file, { student, code, alike, isRepeat, survey });
    const name = added ? file.plain : upload.name;
    if (added) notes.push(say('upload.renamed', { given: upload.name, name }));
    if (latest.has(name)) notes.push(say('upload.twice', { name }));
    latest.set(name, { ...upload, name });
  }
  return { items: [...latest.values()], notes };
}

interface Evidence {
  readonly student: string;
  readonly code: readonly SubmittedFile[];
  /** The student's files that differ from this one only in their suffix, itself included. */
  readonly alike: number;
  /** Whether this is `-1` of a name that the student uploaded before. */
  readonly isRepeat: boolean;
  readonly survey: NameSurvey;
}

function isAddedByCanvas(file: Suffixed, evidence: Evidence): boolean {
  const { student, code, alike, isRepeat, survey } = evidence;
  const { filename, stem, suffix, plain } = file;
  if (suffix.includes('-')) return true;
  if (refersTo(code, filename)) return false;
  if (isRepeat || refersTo(code, plain)) return true;

  const withPlainName = survey.names.get(plain) ?? 0;
  const isPrescribed = (students = 0): boolean =>
    students >= 3 && students * 2 > survey.students && withPlainName * 10 <= students;
  const isSecondNumber = /-\d+$/.test(stem);
  if (isSecondNumber) {
    if (isPrescribed(survey.names.get(filename))) return false;
  } else if (isOwnName(stem, student) || isPrescribed(survey.numbers.get(suffix))) {
    return false;
  }
  if (withPlainName > 0) return true;
  if (Number(suffix) > lastNumber) return false;
  if (isSecondNumber) return true;
  // What is left: `part-1.py` beside `part-2.py`, or a surname that Canvas does not show.
  return alike === 1 && (suffix === '1' || !/^\p{Lu}/u.test(stem));
}

/** Canvas's name for a student starts with the last name. */
function isOwnName(stem: string, student: string): boolean {
  const letters = (text: string): string =>
    text.normalize('NFD').replace(/\P{L}/gu, '').toLowerCase();
  return letters(stem).length > 1 && letters(student).startsWith(letters(stem));
}
