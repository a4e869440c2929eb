// Folders on disk and in zips look the same from here on. Nothing is read until it is asked for.
import { decodeText } from '../text/decode.ts';
import { printable } from '../text/printable.ts';
import { unlessUnreadable } from './refusal.ts';

export type Item = FileItem | FolderItem | BarredItem;

export interface FileItem {
  readonly kind: 'file';
  readonly name: string;
  readonly size: number;
  /** Set where `open` has to hold the whole file in memory. */
  readonly compressed?: boolean;
  /** In a download: it is a source in a compiled language that the exercise does not take. */
  readonly isData?: boolean;
  /** As in a SubmittedFile. */
  readonly original?: Uint8Array;
  open(): Promise<Contents>;
}

export interface FolderItem {
  readonly kind: 'folder';
  readonly name: string;
  /** Sorted by name. */
  list(): Promise<readonly Item[]>;
}

/** Never opened: a link, a pipe or device, or a path that leads out of its archive. */
export interface BarredItem {
  readonly kind: 'link' | 'special' | 'outside';
  readonly name: string;
}

export interface Contents {
  readonly size: number;
  /** Gives fewer bytes only at the end of the file. */
  read(position: number, length: number): Promise<Buffer>;
  close(): Promise<void>;
}

export async function withContents<T>(
  file: FileItem,
  use: (contents: Contents) => Promise<T>,
): Promise<T> {
  const contents = await file.open();
  try {
    return await use(contents);
  } finally {
    await contents.close();
  }
}

/** The caller checks `file.size` first; no more than that is read. */
export function readAll(file: FileItem): Promise<Buffer> {
  return withContents(file, (contents) => contents.read(0, file.size));
}

/** The text of a file that only informs a guess; empty where it is large or unreadable. */
export async function peek(item: Item | undefined, maxBytes = 1024 * 1024): Promise<string> {
  if (item?.kind !== 'file' || item.size > maxBytes) return '';
  return unlessUnreadable(
    async () => decodeText(await readAll(item)),
    () => '',
  );
}

/** What a folder holds; nothing where it is unreadable, or no folder. */
export async function peekInside(item: Item | undefined): Promise<readonly Item[]> {
  if (item?.kind !== 'folder') return [];
  return unlessUnreadable(
    () => item.list(),
    () => [],
  );
}

export function named(items: readonly Item[], name: string): Item | undefined {
  return items.find((item) => item.name === name);
}

/** By code unit, so that the order is the same in every locale. */
export function compareText(one: string, other: string): number {
  return one < other ? -1 : one > other ? 1 : 0;
}

/** Builds folders from items whose names are whole paths, with either kind of slash. */
export function nest(items: readonly Item[]): Item[] {
  const level: Item[] = [];
  const folders = new Map<string, Item[]>();
  for (const item of items) {
    const path = item.name.replace(/^(?:\.[/\\]+)+/, '');
    const [, first = '', rest] = /^([^/\\]*)(?:[/\\]+(.*))?$/s.exec(path) ?? [];
    if (path === '' || path === '.') continue;
    if (first === '' || first === '..' || /^[a-z]:$/i.test(first)) {
      level.push({ kind: 'outside', name: printable(path) });
    } else if (rest === undefined) {
      level.push({ ...item, name: tidy(first) });
    } else {
      const name = tidy(first);
      const inside = folders.get(name) ?? [];
      folders.set(name, inside);
      inside.push({ ...item, name: rest });
    }
  }
  for (const [name, inside] of folders) {
    level.push({ kind: 'folder', name, list: () => Promise.resolve(nest(inside)) });
  }
  return level.sort((one, other) => compareText(one.name, other.name));
}

/** macOS stores an accent apart from its letter; a student's `import` has them as one. */
function tidy(name: string): string {
  return name.normalize('NFC').replace(/\p{Cc}/gu, '_');
}
