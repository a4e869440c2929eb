// Which files of a program lead to which, by their parse trees.
import type { Program, SubmittedFile } from '../model/submission.ts';
import { remember } from '../text/memoize.ts';
import { stemOf } from '../text/paths.ts';
import { familyOfFile } from './families.ts';
import type { Family, Imports, Links } from './family.ts';
import { Linker, simpleName } from './linker.ts';
import { isNotebook } from './registry.ts';
import { moduleNames } from './sources.ts';

/** Gives the imports of a source in this family. */
export type ImportReader = (file: SubmittedFile, family: Family) => Imports;

const known = new WeakMap<SubmittedFile, Imports>();
const parse: ImportReader = (file, family) => remember(known, file, () => family.imports(file));

function useOf(importer: SubmittedFile, path: string, read = parse): 'code' | 'types' | undefined {
  const family = familyOfFile(importer.path);
  if (!family || path === importer.path || isNotebook(path) || familyOfFile(path) !== family)
    return undefined;
  const { paths, typePaths, modules } = read(importer, family);
  const module = `/${family.moduleOf(path)}`;
  if (paths.includes(path) || modules.some((each) => module.endsWith(`/${each}`))) return 'code';
  return typePaths.includes(path) ? 'types' : undefined;
}

/** Undefined for a language whose files name what they load. */
export function linksOf(file: SubmittedFile, read = parse): Links | undefined {
  const family = familyOfFile(file.path);
  return family?.isLinked ? read(file, family).links : undefined;
}

/** A file of which only the path is known is taken to define the class of its name. */
export function mayImport(
  importer: SubmittedFile,
  file: SubmittedFile | { readonly path: string },
): boolean {
  const { path } = file;
  if (useOf(importer, path)) return true;
  if (path === importer.path || familyOfFile(path) !== familyOfFile(importer.path)) return false;
  const needed = linksOf(importer)?.needs.flatMap(({ names }) => names) ?? [];
  if (!('bytes' in file)) return needed.map(simpleName).includes(stemOf(path));
  return !!linksOf(file)?.provides.some((name) => needed.includes(name));
}

/** The entry file, and the sources that it loads, directly or through others. */
export function reachableSources(program: Program, read = parse): SubmittedFile[] {
  const { files, entry, needs = [] } = program;
  const reached = new Set(files.filter(({ path }) => path === entry));
  const family = familyOfFile(entry);
  const kin = family?.isLinked ? files.filter(({ path }) => familyOfFile(path) === family) : files;
  if (kin.length === reached.size) return [...reached];
  const linker = family?.isLinked ? new Linker(kin, (file) => linksOf(file, read)) : undefined;
  let done = 0;
  for (const importer of reached) {
    for (const file of kin)
      if (!reached.has(file) && useOf(importer, file.path, read) === 'code') reached.add(file);
    // What is named comes first, since it may define what would otherwise be looked for.
    const next = ++done === reached.size && linker?.next([...reached], needs);
    if (next) reached.add(next);
  }
  return [...reached];
}

/** The packages that these files need, apart from each other and the files beside them. */
export function packagesOf(
  files: readonly SubmittedFile[],
  beside: readonly SubmittedFile[],
  read = parse,
): string[] {
  const own = moduleNames([...files, ...beside]);
  const packages = files.flatMap((file) => {
    const family = familyOfFile(file.path);
    return family ? read(file, family).packages : [];
  });
  return packages.filter((name) => !own.has(name));
}
