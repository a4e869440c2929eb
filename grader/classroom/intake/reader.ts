import type { Message } from '../../model/message.ts';
import type { Item } from '../../submission/tree.ts';
import type { Handin, LearningPlatform } from './handin.ts';

/** Sorts the files of one platform's download by student. */
export interface DownloadReader {
  readonly platform: LearningPlatform;
  /** Those of `items` that the platform made. */
  claim(items: readonly Item[]): readonly Item[];
  /** Where an item belongs, so that one that is in two downloads is taken from only one. */
  readonly placeOf?: (item: Item) => Place;
  /** Takes what `claim` gave. */
  read(items: readonly Item[]): Promise<Draft[]> | Draft[];
}

export interface Place {
  /** Names the student, or the attempt where a download holds every attempt. */
  readonly key: string;
  /** A number that is higher for a later upload. */
  readonly serial?: number | undefined;
}

/** A hand-in whose files are known but not read. */
export interface Draft extends Omit<Handin, 'open'> {
  /** That of the `Place` of its items. */
  readonly key?: string;
  readonly work: () => Promise<Work> | Work;
}

export interface Work {
  /** Under the names that the student gave them. */
  readonly items: readonly Item[];
  readonly notes: readonly Message[];
}

/** What a student's folder holds, or the file itself. */
export async function contentsOf(items: readonly Item[]): Promise<Item[]> {
  const lists = items.map(async (item) => (item.kind === 'folder' ? item.list() : [item]));
  return (await Promise.all(lists)).flat();
}

/** Moodle and Brightspace name a group just as they name a student. */
export function looksLikeGroup(name: string): boolean {
  // Older Moodles give each member a copy, under `Group 1-Ada Example` and her own number.
  if (/\S-\p{Lu}\S* \p{L}/u.test(name)) return false;
  return /(?:^|[\s-])(?:group|team|groep|gruppe|groupe|grupo|équipe)(?:[\s\d-]|$)/i.test(name);
}
