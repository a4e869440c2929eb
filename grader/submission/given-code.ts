// What the exercise's own Java, C or C++ leaves to the student.
import { familyOfFile } from '../languages/families.ts';
import type { Family, Links } from '../languages/family.ts';
import { linksOf } from '../languages/imports.ts';
import { simpleName } from '../languages/linker.ts';
import type { Exercise } from '../model/exercise.ts';
import type { SubmittedFile } from '../model/submission.ts';

function linksIn(files: readonly SubmittedFile[], family: Family | undefined): Links[] {
  return files.flatMap((file) => (familyOfFile(file.path) === family && linksOf(file)) || []);
}

export function providesMain({ provided }: Exercise, family: Family | undefined): boolean {
  return linksIn(provided, family).some(({ hasMain }) => hasMain);
}

/** The names that its provided files and its tests use, and do not define. */
export function takenBy({ provided, testFiles }: Exercise, family: Family | undefined): string[] {
  const links = linksIn([...provided, ...testFiles.flatMap(({ files }) => files)], family);
  const defined = new Set(links.flatMap(({ defines }) => defines));
  const needs = links
    .flatMap((each) => each.needs)
    .filter(({ names, isOptional }) => !isOptional && !names.some((name) => defined.has(name)));
  return [...new Set(needs.flatMap(({ names }) => names.map(simpleName)))];
}
