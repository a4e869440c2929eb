import { say } from '../../model/message.ts';
import type { Item } from '../../submission/tree.ts';
import { groupBy } from '../../text/group-by.ts';
import { refuseIfUnlike } from './copies.ts';
import { readMetadata, type Listed } from './gradescope-metadata.ts';
import type { Person } from './handin.ts';
import { earlierAttempts } from './notes.ts';
import { contentsOf, type DownloadReader, type Draft } from './reader.ts';

const metadataName = 'submission_metadata.yml';

export const gradescope: DownloadReader = {
  platform: 'gradescope',
  claim(items) {
    if (!items.some(({ name }) => name === metadataName)) return [];
    // Work on paper is one PDF for each submission.
    return items.filter(
      ({ name }) => name === metadataName || /^(?:submission_\d+|\d+\.pdf)$/.test(name),
    );
  },
  async read(items) {
    const listed = new Map<string, Listed>();
    const work = new Map<string, Item>();
    for (const item of items) {
      if (item.name !== metadataName) work.set(item.name, item);
      else if (item.kind === 'file') {
        for (const one of await readMetadata(item)) listed.set(one.folder, one);
      }
    }
    const all = [...new Set([...listed.keys(), ...work.keys()])].map(
      (folder) => listed.get(folder) ?? { folder, submitters: [] },
    );
    const filesIn = (folder: string): Promise<Item[]> =>
      contentsOf([work.get(folder) ?? []].flat());
    // Students type their own ids, so an id alone does not make two submissions one person's.
    return groupBy(all, (one) => JSON.stringify(ownerOf(one))).map((attempts): Draft => {
      const [latest] = attempts.sort((one, other) => instant(other) - instant(one));
      const { folder, submitters, createdAt } = latest;
      const notes = earlierAttempts(attempts.length);
      if (!work.has(folder)) notes.push(say('upload.not-held', { list: metadataName, folder }));
      if (submitters.length === 0) notes.push(say('upload.nobody', { list: metadataName, folder }));
      return {
        ...ownerOf(latest),
        ...(submitters.length > 1 && { members: submitters }),
        ...(createdAt && { submittedAt: createdAt }),
        async work() {
          const rivals = attempts.filter(
            (one) => !one.createdAt || instant(one) === instant(latest),
          );
          const folders = [...new Set([latest, ...rivals])].map((one) => one.folder);
          await refuseIfUnlike(
            await Promise.all(folders.map(filesIn)),
            `${folders.join(' and ')} differ, and nothing shows which is the latest. Take the earlier one out of ${metadataName}.`,
          );
          return { items: await filesIn(folder), notes };
        },
      };
    });
  },
};

/** Not the submission's number, which changes with each attempt. */
function ownerOf({ folder, submitters }: Listed): Person {
  const [first, second] = submitters;
  if (!second) return first ?? { id: folder, name: folder };
  return {
    id: submitters
      .map(({ id }) => id)
      .sort()
      .join('+'),
    name: submitters.map(({ name }) => name).join(', '),
  };
}

function instant({ createdAt }: Listed): number {
  return createdAt ? Date.parse(createdAt) : 0;
}
