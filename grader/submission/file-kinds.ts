import { isBytecode, isSource } from '../languages/registry.ts';
import type { Item } from './tree.ts';

const junkNames =
  /^(?:__MACOSX|node_modules|__pycache__|site-packages|CMakeFiles|cmake-build-[\w-]+|\.git|\.DS_Store|Thumbs\.db|desktop\.ini|\._.*|~\$.*)$/i;

/** What tools leave behind, and nobody meant to hand in. */
export function isJunk({ kind, name }: Pick<Item, 'kind' | 'name'>): boolean {
  return junkNames.test(name) || isBytecode(name) || (kind === 'folder' && name.startsWith('.'));
}

/** Goes by what the folder holds, since `env` may as well be the student's own package. */
export function isVirtualEnvironment(items: readonly Item[]): boolean {
  return items.some(({ name }) => name === 'pyvenv.cfg' || name === 'conda-meta');
}

export function isCode(item: Item): boolean {
  return isSource(item.name) && !(item.kind === 'file' && item.isData);
}

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** The extension of an archive of a kind that we do not read. */
export function otherArchiveKind(name: string): string | undefined {
  return /\.(?:rar|7z|tar|tgz|(?:tar\.)?(?:gz|bz2|xz|zst))$/i.exec(name)?.[0].toLowerCase();
}

/** A folder that is part of a project's layout, not a wrapper or a student's name. */
export function isProjectFolder(name: string): boolean {
  return /^(?:src|source|lib|tests?|docs?|dist)$/i.test(name);
}

export function withoutExtension(name: string): string {
  return name.replace(/(?<=.)(?:\.tar)?\.[a-z\d]+$/i, '');
}
