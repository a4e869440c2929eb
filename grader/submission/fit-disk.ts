import type { DiskRules } from '../model/disk-rules.ts';
import { say, type Message } from '../model/message.ts';
import { folded, isWindowsName } from '../text/file-names.ts';

/** Why each of the paths that the disk cannot hold is left out. Of two that clash, the first stays. */
export function misfits(paths: readonly string[], rules: DiskRules): Map<string, Message> {
  const spellings = new Map<string, string>();
  const found = new Map<string, Message>();
  for (const path of paths) {
    const parts = path.split('/');
    const places = parts.map((_, last) => parts.slice(0, last + 1).join('/'));
    const twin = places
      .map((place) => spellings.get(folded(place)) ?? place)
      .find((spelling, at) => spelling !== places[at]);
    if (rules.windowsNames && !parts.every(isWindowsName))
      found.set(path, say('misfit.name', { path }));
    else if (path.length > (rules.longestPath ?? Infinity))
      found.set(path, say('misfit.long', { path }));
    else if (rules.foldsNames && twin !== undefined)
      found.set(path, say('misfit.case', { path, twin }));
    else for (const place of places) spellings.set(folded(place), place);
  }
  return found;
}
