// The class without its names. Ids, file names, comments and walks are withheld whole; in every
// other text that a student or a file name can reach, the words of names are masked.
import { withoutComments } from '../../languages/code-only.ts';
import { languageOf, sourceExtensionPattern } from '../../languages/registry.ts';
import { withTexts, worded, type Message, type Noted } from '../../model/message.ts';
import type { Failure, Language, NamedText, Repair } from '../../model/results.ts';
import type { StudentResult } from '../results.ts';
import { accountsOf, type ClassData } from './data.ts';
import { mask, maskBylines } from './mask.ts';
import { NameMask } from './name-mask.ts';
import { ordinaryWords } from './ordinary-words.ts';
import { viewOf, type ClassView, type Seat } from './view.ts';

export const withheld = 'Not shown while names are hidden.';

type Scrub = (text: string) => string;

/** `filesOf` gives the source of the student at an index, which tells what words are ordinary. */
export function anonymousView(
  results: ClassData,
  filesOf: (index: number) => readonly NamedText[] = () => [],
): ClassView {
  const authors = results.students.map((student, index) => ({
    student,
    index,
    name: student.name,
    accounts: accountsOf(results, index),
    files: () => filesOf(index),
    lot: hash(`${student.id} ${results.seed}`),
  }));
  const names = new NameMask(authors, ordinaryWords(results, authors));
  const seats = authors
    .toSorted((one, other) => one.lot - other.lot)
    .map((author, place): Seat => {
      const { student, index } = author;
      const name = `Student ${place + 1}`;
      const scrub: Scrub = (text) => names.apply(text, author);
      return {
        index,
        name,
        id: '',
        accounts: [],
        student,
        scrub,
        shown: () => ({ ...scrubStudent(student, scrub), id: '', name, group: undefined }),
        shownFiles: (files) => files.map((file, at) => scrubFile(file, at, scrub)),
      };
    });
  return viewOf(results, seats, true);
}

const knownExtension = new RegExp(
  String.raw`\.(${sourceExtensionPattern}|zip|pdf|docx?|txt|md|png|jpe?g)$`,
);

/** Only a known one: the end of `example.ada` is a name. */
export function extensionOf(path: string): string {
  return knownExtension.exec(path)?.[0] ?? '';
}

export function scrubStudent(student: StudentResult, scrub: Scrub): StudentResult {
  const { warnings, warningsFrom, language } = student;
  const scrubbed = warnings.map((text, at) => scrubSentence(text, warningsFrom?.[at], scrub));
  return {
    ...student,
    ...scrubNote(student, scrub),
    comment: student.comment && withheld,
    items: student.items?.map((item) => ({ ...item, text: scrub(item.text) })),
    lineComments: undefined,
    warnings: scrubbed.map(([text = '']) => text),
    warningsFrom: scrubbed.map(([, from = null]) => from),
    checks: student.checks.map((check) => ({
      ...check,
      ...scrubNote(check, scrub),
      failures: check.failures.map((failure) => scrubFailure(failure, scrub, language)),
    })),
  };
}

/** Of one of redink's sentences only the values can hold a name, so its own words all stay. */
function scrubSentence(
  text: string | undefined,
  from: Message | null | undefined,
  scrub: Scrub,
): [text: string | undefined, from?: Message] {
  if (!text || !from) return [text && scrub(text)];
  const scrubbed = withTexts(from, scrub);
  return [scrub(text) === text ? text : worded(scrubbed), scrubbed];
}

function scrubNote(noted: Noted, scrub: Scrub): Noted {
  const [note, noteFrom] = scrubSentence(noted.note, noted.noteFrom, scrub);
  return { note, noteFrom };
}

function scrubFailure(failure: Failure, scrub: Scrub, language?: Language): Failure {
  const { transcript, actual, trace, location } = failure;
  const [message, messageFrom] = scrubSentence(failure.message, failure.messageFrom, scrub);
  const [explanation, explanationFrom] = scrubSentence(
    failure.explanation,
    failure.explanationFrom,
    scrub,
  );
  const failedIn = languageOf(trace?.at(-1)?.file ?? location?.file ?? '') ?? language;
  return {
    ...failure,
    ...{ message, messageFrom, explanation, explanationFrom },
    // Its values are cut short and its source starts anywhere, so a name in them may be missed.
    walk: undefined,
    compilerWarnings: undefined,
    // A command line names the student's file.
    transcript: transcript.replace(/^\$ .*/gm, (line) => scrub(line)),
    // A line that is expected tells nothing, and masking it would show a false difference.
    actual: actual.replace(/.+/g, (line) => (failure.expected.includes(line) ? line : scrub(line))),
    screen: failure.screen && scrub(failure.screen),
    // An interpreter quotes the line that failed.
    errorOutput: failure.errorOutput?.replace(/.+/g, (line) => scrubCode(line, failedIn, scrub)),
    location: location && withoutFileName(location),
    repair: failure.repair && scrubRepair(failure.repair, scrub),
    trace: trace?.map((frame) => ({
      ...withoutFileName(frame),
      name: frame.name && scrub(frame.name),
      code: frame.code && scrubCode(frame.code, languageOf(frame.file), scrub),
    })),
  };
}

function scrubRepair({ also, changes, ...place }: Repair, scrub: Scrub): Repair {
  return {
    ...withoutFileName(place),
    also: also && withoutFileName(also),
    changes: changes?.map((each) => ({
      ...withoutFileName(each),
      before: scrubCode(each.before, languageOf(each.file), scrub),
      after: scrubCode(each.after, languageOf(each.file), scrub),
    })),
  };
}

function withoutFileName<Each extends { readonly file: string }>(each: Each): Each {
  return { ...each, file: mask + extensionOf(each.file) };
}

function scrubFile({ name, text }: NamedText, index: number, scrub: Scrub): NamedText {
  return {
    name: `File ${index + 1}${extensionOf(name)}, without comments`,
    text: scrubCode(text, languageOf(name), scrub),
  };
}

/** Without a grammar, nothing says where the comments are. */
function scrubCode(code: string, language: Language | undefined, scrub: Scrub): string {
  return language ? scrub(maskBylines(withoutComments(code, language))) : withheld;
}

/** Numbers the students in an order that has nothing to do with the alphabet (FNV-1a). */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (const character of text) value = Math.imul(value ^ character.charCodeAt(0), 0x01000193);
  return value;
}
