import { say, type Message } from '../../model/message.ts';
import { peek, type Item } from '../../submission/tree.ts';
import { groupBy } from '../../text/group-by.ts';
import { restoreNames, surveyNames } from './canvas-suffix.ts';
import { typedText } from './notes.ts';
import type { DownloadReader, Draft } from './reader.ts';

interface Upload {
  readonly item: Item;
  readonly name: string;
  readonly id: string;
  readonly late: boolean;
  /** Later uploads have higher numbers. A text or link entry has none. */
  readonly attachment?: number;
  readonly filename: string;
}

const attachmentAndFile = String.raw`(?:(?<attachment>[1-9]\d*)_(?<file>.+)|(?<entry>(?:text|link)\.html))$`;
const patterns = [
  String.raw`^(?<late>LATE_)?anon_(?<id>[A-Za-z\d]{5})_`,
  // A group's name may end in a number, as in `team_1_4711_90210_domino.py`.
  String.raw`^(?<name>\S+?_\d{1,2})_(?<late>LATE_|late_)?(?<id>[1-9]\d{2,})_(?=\d{3}|text\.html$|link\.html$)`,
  String.raw`^(?<name>\S*?)_(?<late>LATE_|late_)?(?<id>[1-9]\d*)_`,
].map((start) => new RegExp(start + attachmentAndFile));

function parse(item: Item): Upload[] {
  const [first, second, third] = patterns.map((pattern) => pattern.exec(item.name)?.groups);
  // The shorter name wins, unless it makes the id implausibly short.
  const parts = first ?? (third && (third.id?.length ?? 0) > 2 ? third : (second ?? third));
  if (!parts?.id) return [];
  const { id, name, late, attachment, file, entry = '' } = parts;
  return [
    {
      item,
      id,
      name: name || `Anonymous ${id}`,
      late: late !== undefined,
      attachment: attachment === undefined ? undefined : Number(attachment),
      filename: file ?? entry,
    },
  ];
}

/** `lab_3_1_ada.py` and `lab_3_1_bob.py` fit the pattern too, but their numbers are no ids. */
function hasRealIds(all: readonly Upload[]): boolean {
  // Two downloads may hold the same upload. But where all have one name, that is a prescribed one.
  const isClass = all.some(({ name }) => name !== all[0]?.name);
  const uploads = isClass ? groupBy(all, ({ item }) => item.name).map(([one]) => one) : all;
  const students = groupBy(uploads, ({ id }) => id);
  const isCounter = ({ attachment = Infinity }: Upload): boolean => attachment < 100;
  if (students.length === 1 && uploads.length > 1 && uploads.every(isCounter)) return false;
  // A zip that somebody unpacked in place shares its number with the folder.
  const names = new Set(uploads.map(({ item }) => item.name));
  const files = students.map((own) => own.filter(({ item }) => !names.has(`${item.name}.zip`)));
  const consistent = files.filter(
    (own) =>
      own.every(({ name }) => name === own[0]?.name) &&
      new Set(own.map(({ attachment, filename }) => attachment ?? filename)).size === own.length,
  );
  return consistent.flat().length * 2 > files.flat().length;
}

export const canvas: DownloadReader = {
  platform: 'canvas',
  claim(items) {
    const uploads = items.flatMap(parse);
    return hasRealIds(uploads) ? uploads.map(({ item }) => item) : [];
  },
  placeOf(item) {
    const [upload] = parse(item);
    return { key: upload?.id ?? '', serial: upload?.attachment };
  },
  read(items) {
    const uploads = items.flatMap(parse);
    uploads.sort((one, other) => (one.attachment ?? 0) - (other.attachment ?? 0));
    const students = groupBy(uploads, ({ id }) => id);
    const survey = surveyNames(students.map((own) => own.map(({ filename }) => filename)));
    return students.map((own): Draft => {
      const { id, name, late } = own.at(-1) ?? own[0];
      return {
        key: id,
        id,
        name,
        markedLate: late,
        async work() {
          const files = own.map(({ item, filename }) => ({ ...item, name: filename }));
          const { items, notes } = await restoreNames(files, name, survey);
          const entries = own.filter(({ attachment }) => attachment === undefined);
          return { items, notes: [...notes, ...(await Promise.all(entries.map(describeEntry)))] };
        },
      };
    });
  },
};

async function describeEntry({ item, filename }: Upload): Promise<Message> {
  if (filename === 'text.html') return typedText;
  const [, address] = /url=["']?(https?:[^\s"'<>]{1,300})/i.exec(await peek(item)) ?? [];
  return address
    ? say('upload.link-to', { address: address.replaceAll('&amp;', '&') })
    : say('upload.link');
}
