import { digest } from '../../system/digest.ts';
import { folded, isWindowsName } from '../../text/file-names.ts';
import type { Person } from '../intake/handin.ts';

/** A name without extension for each one's files: safe on every system, and unlike the others. */
export function fileNames<Owner extends Person>(owners: readonly Owner[]): Map<Owner, string> {
  const counts = new Map<string, number>();
  const wanted = owners.map((owner) => {
    const [name, id] = [slug(owner.name), slug(owner.id)];
    const stem = name === id || name === '' ? id : `${name}_${id}`;
    const key = folded(stem);
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return { owner, stem, key };
  });
  return new Map(
    wanted.map(({ owner, stem, key }) => {
      const usable = counts.get(key) === 1 && stem !== '' && isWindowsName(stem);
      return [owner, usable ? stem : `${stem}_${digest(owner.id).slice(0, 8)}`];
    }),
  );
}

function slug(text: string): string {
  const safe = text.normalize('NFC').replace(/[^\p{L}\p{M}\p{N}_]+/gu, '-');
  // Two slugs of 28 characters fit in 255 bytes, in any script.
  return [...safe].slice(0, 28).join('').replace(/^-|-$/g, '');
}
