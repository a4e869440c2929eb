import { say } from '../../model/message.ts';
import { Unreadable } from '../../submission/refusal.ts';
import { compareText, type Item } from '../../submission/tree.ts';
import { groupBy } from '../../text/group-by.ts';
import { parseBrightspaceTime } from './brightspace-time.ts';
import { earlierAttempts } from './notes.ts';
import { contentsOf, looksLikeGroup, type DownloadReader, type Draft } from './reader.ts';

interface Part {
  readonly item: Item;
  /** The user's and the assignment's. */
  readonly numbers: readonly [string, string];
  readonly studentNumber?: string;
  readonly name: string;
  readonly written: string;
  /** Set in a download without folders. */
  readonly filename?: string;
}

const hasYear = /\b20\d\d\b./;

/** `11-500 - Ada Example - <time>`, or `11-500 - N0123456 - Ada Example- <time>`; then ` - <file>`. */
function parse(item: Item): Part[] {
  const [, first, second, rest] = /^(\d+)-(\d+) - (.+)$/.exec(item.name) ?? [];
  if (!first || !second || !rest) return [];
  // Each field is followed by its dash, so that a name with such a dash can be put together again.
  const fields = rest.split(/( ?- )/);
  const find = (isTime: (field: string) => unknown): number =>
    fields.findIndex((field, index) => index > 0 && isTime(field));
  // A group's or a file's name may hold a year too.
  const understood = find(parseBrightspaceTime);
  const at = understood > 0 ? understood : find((field) => hasYear.test(field));
  const [lead = '', written] = [fields[0], fields[at]];
  if (!written) return [];
  const isNumbered =
    at > 2 &&
    !looksLikeGroup(lead) &&
    (fields[at - 1] === '- ' ? /^\S+$/ : /^\S*\d{5}\S*$/).test(lead);
  const name = fields.slice(isNumbered ? 2 : 0, at - 1).join('');
  const filename = fields.slice(at + 2).join('') || undefined;
  const studentNumber = isNumbered ? lead.replace(/^#/, '') : undefined;
  return [{ item, numbers: [first, second], studentNumber, name, written, filename }];
}

function attemptOf({ numbers, written }: Part): string {
  return `${numbers.join('-')} ${written}`;
}

export const brightspace: DownloadReader = {
  platform: 'brightspace',
  claim: (items) => items.flatMap(parse).map(({ item }) => item),
  placeOf: (item) => ({ key: parse(item).map(attemptOf).join() }),
  read(items) {
    const students = groupBy(items.flatMap(parse), ({ numbers }) => numbers.join('-'));
    // The number that everybody shares is the assignment's.
    const firsts = new Set(students.map(([{ numbers }]) => numbers[0]));
    const user = students.length > 1 && firsts.size === 1 ? 1 : 0;
    return students.map((own) => latestAttempt(own, user));
  },
};

function latestAttempt(own: [Part, ...Part[]], user: 0 | 1): Draft {
  const attempts = groupBy(own, ({ written }) => written)
    .map((parts) => ({ parts, time: parseBrightspaceTime(parts[0].written) }))
    .sort((one, other) => compareText(other.time ?? '', one.time ?? ''));
  const { parts = own, time } = attempts[0] ?? {};
  const [{ numbers, studentNumber, name, written }] = parts;
  const [lead = name] = name.split(' - ');
  return {
    key: attemptOf(parts[0]),
    id: numbers[user],
    name,
    ...(studentNumber && { studentNumber }),
    ...(looksLikeGroup(lead) && { group: lead }),
    ...(time && { submittedAt: time }),
    async work() {
      const undated = attempts.find((attempt) => attempt.time === undefined);
      if (undated && attempts.length > 1) {
        throw new Unreadable(
          `Which of ${attempts.length} attempts is the latest is unclear, as the time "${undated.parts[0].written}" is not understood. Remove the earlier ones.`,
        );
      }
      const files = parts.map(({ item, filename }) => ({ ...item, name: filename ?? item.name }));
      const notes = time
        ? earlierAttempts(attempts.length)
        : [say('upload.time', { time: written })];
      return { items: await contentsOf(files), notes };
    },
  };
}
