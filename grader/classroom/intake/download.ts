import { InputError } from '../../model/errors.ts';
import type { Language } from '../../model/results.ts';
import { collect } from '../../submission/collect.ts';
import { openPath } from '../../submission/disk.ts';
import { count, downloadLimits } from '../../submission/limits.ts';
import { orRefusal, Unreadable } from '../../submission/refusal.ts';
import { compareText, type Item } from '../../submission/tree.ts';
import { Containers, withoutJunk } from './containers.ts';
import type { Download, Handin, Unassigned } from './handin.ts';
import { locateClass, type Level } from './locate.ts';
import { readParts } from './parts.ts';
import { readPlainFolder, type Stray } from './plain-folder.ts';
import { recognise } from './platforms.ts';
import type { DownloadReader, Draft } from './reader.ts';

export interface DownloadOptions {
  /** Absolute paths to leave out, such as a roster that lies among the students' work. */
  readonly ignore?: readonly string[];
  /** Those that the exercise takes. A source of another compiled language counts as data. */
  readonly languages?: readonly Language[];
}

/**
 * Finds the students in a class's folder or zip, without reading their work yet. Where the
 * download as a whole cannot be read, that is an `InputError`.
 */
export async function openDownload(path: string, options: DownloadOptions = {}): Promise<Download> {
  const root = await openPath(path, options.ignore);
  const containers = new Containers(options.languages);
  try {
    const levels = await locateClass({ path: '', items: await containers.list(root) }, containers);
    return { ...(await sortByStudent(levels, options)), close: () => containers.close() };
  } catch (error) {
    await containers.close();
    throw error instanceof Unreadable ? new InputError(error.message, { file: path }) : error;
  }
}

async function sortByStudent(
  levels: readonly Level[],
  options: DownloadOptions,
): Promise<Omit<Download, 'close'>> {
  const { paths, beside } = survey(levels);
  const outside = [...paths].find(([{ kind }]) => kind === 'outside');
  if (outside) throw new Unreadable(`The path ${outside[1]} leads outside the download.`);

  const items = levels.flatMap((level) => withoutJunk(level.items));
  const reader = recognise(items);
  const { drafts, strays } = await (reader ? readPlatform(reader, levels) : readPlainFolder(items));
  if (drafts.length > downloadLimits.students) {
    throw new Unreadable(`It holds more than ${count(downloadLimits.students)} students.`);
  }
  const unassigned = [...beside, ...strays]
    .map(({ item, reason }): Unassigned => ({ path: paths.get(item) ?? item.name, reason }))
    .sort((one, other) => compareText(one.path, other.path));
  if (drafts.length === 0) {
    const passed = unassigned.slice(0, 3).map(({ path, reason }) => ` ${path}: ${reason}`);
    throw new Unreadable(`It holds no student's work.${passed.join('')}`);
  }
  return {
    platform: reader?.platform ?? 'folder',
    handins: toHandins(drafts, options),
    unassigned,
  };
}

/** The path of every item on the way down to the class, and what was passed by on that way. */
function survey(levels: readonly Level[]): { paths: Map<Item, string>; beside: Stray[] } {
  const all = new Set(levels);
  for (const { parent } of all) if (parent) all.add(parent.level);
  const entered = new Set([...all].map(({ parent }) => parent?.item));
  const paths = new Map<Item, string>();
  const beside: Stray[] = [];
  for (const level of all) {
    for (const item of withoutJunk(level.items)) {
      paths.set(item, level.path + item.name);
      if (levels.includes(level) || entered.has(item)) continue;
      beside.push({ item, reason: "It lies outside the folder that holds the students' work." });
    }
  }
  return { paths, beside };
}

async function readPlatform(
  reader: DownloadReader,
  levels: readonly Level[],
): Promise<{ drafts: Draft[]; strays: Stray[] }> {
  const parts = levels.map(({ items, download }) => {
    const all = withoutJunk(items);
    return { download, all, claimed: reader.claim(all) };
  });
  const items = parts.flatMap(({ all }) => all);
  const claimed = new Set(parts.flatMap((part) => part.claimed));
  const platform = reader.platform.replace(/^./, (initial) => initial.toUpperCase());
  const reason = `It is not named as ${platform} names a student's work.`;
  return {
    drafts: await readParts(reader, parts),
    strays: items.filter((item) => !claimed.has(item)).map((item) => ({ item, reason })),
  };
}

function toHandins(drafts: readonly Draft[], { languages }: DownloadOptions): Handin[] {
  const given = new Set(drafts.map(({ id }) => id));
  const taken = new Set<string>();
  return drafts
    .toSorted((one, other) => compareText(one.id, other.id) || compareText(one.name, other.name))
    .map(({ work, ...draft }) => {
      delete draft.key;
      let { id } = draft;
      for (let copy = 2; taken.has(id) || (id !== draft.id && given.has(id)); copy++) {
        id = `${draft.id} (${copy})`;
      }
      taken.add(id);
      const open: Handin['open'] = () =>
        orRefusal(async () => {
          const { items, notes } = await work();
          return collect(items, notes, languages);
        });
      return { ...draft, id, open };
    });
}
