// The class without its names. Ids, file names, comments and source headers are withheld whole;
// in every other text that a student or a file name can reach, the words of names are masked.
import { isSource, sourceExtensions } from '../../languages/registry.ts';
import { withTexts } from '../../model/message.ts';
import type { Failure, NamedText, Repair } from '../../model/results.ts';
import type { StudentResult } from '../results.ts';
import type { ClassData } from './data.ts';
import { mask, maskHeader, maskWords, wordsOf } from './mask.ts';
import { viewOf, type ClassView, type Seat } from './view.ts';

export const withheld = 'Not shown while names are hidden.';

type Scrub = (text: string) => string;

export function anonymousView(results: ClassData): ClassView {
  const vocabulary = vocabularyOf(results);
  const telling = (text: string): string[] => wordsOf(text).filter((word) => !vocabulary.has(word));
  const everybody = new Set(results.students.flatMap(({ name, id }) => telling(`${name} ${id}`)));
  const seats = results.students
    .map((student, index) => ({ student, index, lot: hash(`${student.id} ${results.seed}`) }))
    .sort((one, other) => one.lot - other.lot)
    .map(({ student, index }, place): Seat => {
      const name = `Student ${place + 1}`;
      const own = telling(
        [student.name, student.id, student.rosterId, student.email?.split('@')[0]].join(' '),
      );
      const scrub: Scrub = (text) => maskWords(text, own, everybody);
      // A note about the roster lists classmates by their ids, which have no capitals.
      const note = (): string | undefined => {
        const named = wordsOf(student.note ?? '').filter(
          (word) => word.length > 2 && everybody.has(word),
        );
        return student.note && maskWords(student.note, [...own, ...named], everybody);
      };
      return {
        index,
        name,
        id: '',
        student,
        scrub,
        shown: () => ({
          ...scrubStudent(student, scrub),
          id: '',
          name,
          group: undefined,
          note: note(),
        }),
        shownFiles: (files) => files.map((file, at) => scrubFile(file, at, scrub)),
      };
    });
  return viewOf(results, seats, true);
}

export function extensionOf(path: string): string {
  return /\.[a-z]{1,4}$/.exec(path)?.[0] ?? '';
}

/** The exercise's own words name nobody, even where a folder is called `domino-ada`. */
function vocabularyOf({ title, exercise, students }: ClassData): Set<string> {
  const texts = new Set([title, exercise, ...sourceExtensions]);
  for (const check of new Set(students.flatMap(({ checks }) => checks))) {
    for (const { transcript, expected } of check.failures) {
      if (transcript.startsWith('>')) texts.add(transcript).add(expected);
    }
  }
  return new Set([...texts].flatMap(wordsOf));
}

export function scrubStudent(student: StudentResult, scrub: Scrub): StudentResult {
  return {
    ...student,
    comment: student.comment && withheld,
    items: student.items?.map((item) => ({ ...item, text: scrub(item.text) })),
    lineComments: undefined,
    warnings: student.warnings.map(scrub),
    checks: student.checks.map((check) => ({
      ...check,
      note: check.note && scrub(check.note),
      failures: check.failures.map((failure) => scrubFailure(failure, scrub)),
    })),
  };
}

function scrubFailure(failure: Failure, scrub: Scrub): Failure {
  const { transcript, actual, message, explanation, trace, location } = failure;
  return {
    ...failure,
    // Its source and values may hold names, in its variables' names too.
    walk: undefined,
    // A command line names the student's file.
    transcript: transcript.replace(/^\$ .*/gm, scrub),
    // A line that is expected tells nothing, and masking it would show a false difference.
    actual: actual.replace(/.+/g, (line) => (failure.expected.includes(line) ? line : scrub(line))),
    screen: failure.screen && scrub(failure.screen),
    errorOutput: failure.errorOutput && scrub(failure.errorOutput),
    message: message && scrub(message),
    messageFrom: failure.messageFrom && withTexts(failure.messageFrom, scrub),
    explanation: explanation && scrub(explanation),
    explanationFrom: failure.explanationFrom && withTexts(failure.explanationFrom, scrub),
    location: location && { ...location, file: mask + extensionOf(location.file) },
    repair: failure.repair && scrubRepair(failure.repair, scrub),
    trace: trace?.map((frame) => ({
      ...frame,
      file: mask + extensionOf(frame.file),
      name: frame.name && scrub(frame.name),
      code: frame.code && scrub(frame.code),
    })),
  };
}

function scrubRepair({ also, changes, ...place }: Repair, scrub: Scrub): Repair {
  const masked = <Each extends { file: string }>(each: Each): Each => ({
    ...each,
    file: mask + extensionOf(each.file),
  });
  return {
    ...masked(place),
    also: also && masked(also),
    changes: changes?.map((each) => ({
      ...masked(each),
      before: scrub(each.before),
      after: scrub(each.after),
    })),
  };
}

function scrubFile({ name, text }: NamedText, index: number, scrub: Scrub): NamedText {
  const extension = extensionOf(name);
  return {
    name: `File ${index + 1}${extension}`,
    text: isSource(extension) ? scrub(maskHeader(text)) : withheld,
  };
}

/** Numbers the students in an order that has nothing to do with the alphabet (FNV-1a). */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (const character of text) value = Math.imul(value ^ character.charCodeAt(0), 0x01000193);
  return value;
}
