// Downloads that lie side by side may hold one student twice, and two attempts must never be mixed.
import { say, type Message } from '../../model/message.ts';
import { Unreadable } from '../../submission/refusal.ts';
import type { Item } from '../../submission/tree.ts';
import { groupBy } from '../../text/group-by.ts';
import { areAlike, copyOf } from './copies.ts';
import { stemOfItem } from './owners.ts';
import { contentsOf, type DownloadReader, type Draft, type Work } from './reader.ts';

export interface Part {
  /** Absent where there is only one. */
  readonly download?: Item;
  readonly claimed: readonly Item[];
}

/** What one download holds of one student. */
interface Version {
  /** The name of the download, and what that says of its age. */
  readonly download: string;
  readonly original: string;
  readonly number: number;
  /** The highest of the platform's own numbers, where those rise with time. */
  readonly serial: number;
  readonly items: readonly Item[];
}

type Versions = readonly [Version, ...Version[]];

/** Takes each student's work from one of the `parts`: the latest that has any. */
export async function readParts(reader: DownloadReader, parts: readonly Part[]): Promise<Draft[]> {
  const found = parts.flatMap((part) => part.claimed.map((item) => ({ part, item })));
  const { placeOf } = reader;
  if (parts.length === 1 || !placeOf) return reader.read(found.map(({ item }) => item));

  const students = groupBy(found, ({ item }) => placeOf(item).key).map((own) => {
    const versions = groupBy(own, ({ part }) => part.download?.name ?? '').map(
      (inPart): Version => {
        const items = inPart.map(({ item }) => item);
        const serial = Math.max(...items.map((item) => placeOf(item).serial ?? 0));
        return { ...nameOf(inPart[0].part), serial, items };
      },
    );
    versions.sort((one, other) => other.serial - one.serial || other.number - one.number);
    return [placeOf(own[0].item).key, versions as [Version, ...Version[]]] as const;
  });
  const byKey = new Map(students);
  const drafts = await reader.read(students.flatMap(([, [latest]]) => latest.items));
  return drafts.map((draft) => {
    const versions = byKey.get(draft.key ?? '');
    return versions?.[1] ? { ...draft, work: () => latestWork(draft, versions) } : draft;
  });
}

function nameOf({ download }: Part): Pick<Version, 'download' | 'original' | 'number'> {
  return { download: download?.name ?? '', ...copyOf(download ? stemOfItem(download) : '') };
}

async function latestWork(draft: Draft, [latest, ...others]: Versions): Promise<Work> {
  const { items, notes } = await draft.work();
  const own = await contentsOf(latest.items);
  const earlier: Message[] = [];
  for (const other of others) {
    if (await areAlike([own, await contentsOf(other.items)])) continue;
    if (!isLater(latest, other)) {
      throw new Unreadable(
        `${latest.download} and ${other.download} hold different work of this student, and nothing shows which is the latest. Take the earlier work out of its download.`,
      );
    }
    earlier.push(
      say('upload.later-download', { latest: latest.download, earlier: other.download }),
    );
  }
  return { items, notes: [...notes, ...earlier] };
}

function isLater(one: Version, other: Version): boolean {
  const copiesApart = one.original === other.original ? one.number - other.number : 0;
  // The platform's numbers and the browser's must not contradict each other.
  return copiesApart > 0 || (copiesApart === 0 && one.serial > other.serial);
}
