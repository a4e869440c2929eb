import { say } from '../../model/message.ts';
import {
  isCode,
  isJunk,
  isVirtualEnvironment,
  isZip,
  otherArchiveKind,
} from '../../submission/file-kinds.ts';
import { named, peekInside, type Item } from '../../submission/tree.ts';
import { groupBy } from '../../text/group-by.ts';
import { copyOf, refuseIfUnlike } from './copies.ts';
import { lastCommitTime } from './git/last-commit.ts';
import { ownersOf, stemOfItem } from './owners.ts';
import { contentsOf, type Draft } from './reader.ts';

export interface Stray {
  readonly item: Item;
  readonly reason: string;
}

/** Whether this could hold a student's code. */
export function mayBeWork(item: Item): boolean {
  const { kind, name } = item;
  if (name.startsWith('.') || kind === 'outside') return false;
  return kind !== 'file' || isCode(item) || isZip(name) || otherArchiveKind(name) !== undefined;
}

const paperwork =
  /^(?:readme|licen[cs]e|notes|instructions|rubric|roster|grades|marks|makefile|requirements)(?:\.\w+)?$|\.(?:csv|tsv|xlsx?|ods|json|ya?ml|toml|lock|log)$/i;

/** Reads a folder in which each file or folder is named after a student. */
export async function readPlainFolder(
  items: readonly Item[],
): Promise<{ drafts: Draft[]; strays: Stray[] }> {
  const drafts: Draft[] = [];
  const strays: Stray[] = [];
  const work = items.filter(mayBeWork);
  const foldersOnly = work.length > 0 && work.every(({ kind }) => kind === 'folder');
  const studentOf = await ownersOf(items);
  const copies = copiesAmong(groupBy(work, studentOf), studentOf);
  for (const own of groupBy(items, studentOf)) {
    const inside = await peekInside(own.find(({ kind }) => kind === 'folder'));
    const reason = whyNoStudent(own, inside, foldersOnly);
    if (reason) {
      strays.push(...own.map((item) => ({ item, reason })));
      continue;
    }
    const id = studentOf(own[0]);
    const submittedAt = await commitTime(inside);
    drafts.push({
      id,
      name: id,
      ...(submittedAt && { submittedAt }),
      async work() {
        await compareCopies(copies.get(id) ?? []);
        const notes = own
          .filter((item) => stemOfItem(item) !== id)
          .map(({ name }) => say('upload.part', { name, id }));
        return { items: await contentsOf(own), notes };
      },
    });
  }
  return { drafts, strays };
}

type Own = readonly [Item, ...Item[]];

/** For `ada` and for `ada (1)`, the work of both. */
function copiesAmong(
  students: readonly Own[],
  studentOf: (item: Item) => string,
): Map<string, readonly Own[]> {
  const sets = groupBy(students, ([item]) => copyOf(studentOf(item)).original)
    // Where most of a class has one name, as in `domino (7).py`, that name is the assignment's.
    .filter(({ length }) => length > 1 && (length < 4 || length * 2 <= students.length));
  return new Map(sets.flatMap((set) => set.map(([item]) => [studentOf(item), set] as const)));
}

async function compareCopies(copies: readonly Own[]): Promise<void> {
  const asOne = (item: Item): Item => ({
    ...item,
    name: item.name.replace(/ ?\(\d+\)(?=\.|$)/, ''),
  });
  const names = copies.map(([{ name }]) => name).join(' and ');
  await refuseIfUnlike(
    await Promise.all(copies.map((own) => contentsOf(own.map(asOne)))),
    `${names} differ, and may be one student's attempts or the work of several. Remove the earlier attempt, or give each its student's name.`,
  );
}

function whyNoStudent(
  own: readonly Item[],
  inside: readonly Item[],
  foldersOnly: boolean,
): string | undefined {
  if (own.every(({ name }) => name.startsWith('.'))) return 'Its name starts with a dot.';
  if (isVirtualEnvironment(inside)) return 'It is a virtual environment.';
  if (['results.json', 'grades.csv', 'report.html'].every((name) => named(inside, name))) {
    return 'It holds the results of an earlier run.';
  }
  if (own.some(mayBeWork)) return undefined;
  if (foldersOnly) return "It lies outside the students' folders.";
  if (own.every(({ name }) => paperwork.test(name)))
    return "It does not look like a student's work.";
  return undefined;
}

/** The repository may lie one folder down, as after `git clone` in the student's folder. */
async function commitTime(inside: readonly Item[]): Promise<string | undefined> {
  const [first, second] = inside.filter((item) => !isJunk(item));
  const git =
    named(inside, '.git') ?? (second ? undefined : named(await peekInside(first), '.git'));
  return git && lastCommitTime(git);
}
