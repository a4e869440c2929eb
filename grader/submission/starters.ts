// A hand-in may still hold the files that were handed out.
import { commentPattern } from '../languages/comments.ts';
import { mayImport, reachableSources } from '../languages/imports.ts';
import { languageOf } from '../languages/registry.ts';
import { textOf } from '../languages/sources.ts';
import type { Exercise } from '../model/exercise.ts';
import type { Message } from '../model/message.ts';
import { say } from '../model/message.ts';
import type { Program, SubmittedFile } from '../model/submission.ts';

/** Lists what `redink pack` wrote. It lies in the folder of the runtime, and so marks it. */
export const manifestName = 'redink-files.json';

export function isUntouched(file: SubmittedFile, starters: readonly SubmittedFile[]): boolean {
  return starters.some((starter) => isAt(file, starter) && codeOf(starter) === codeOf(file));
}

function isAt(file: SubmittedFile, starter: SubmittedFile): boolean {
  return `/${file.path}`.endsWith(`/${starter.path}`);
}

/** Without the comments at the top, where a student types their name. Other white space counts: it may be the bug. */
export function codeOf(file: SubmittedFile): string {
  const language = languageOf(file.path);
  const heading = language && new RegExp(String.raw`^(?:\s+|${commentPattern(language)})*`);
  return (heading ? textOf(file).replace(heading, '') : textOf(file)).trimEnd();
}

/** Why a program counts as no work at all, if it does. */
export function whyUnbegun(
  program: Program,
  { style, starters, references }: Exercise,
): Message | undefined {
  const isHandedOut = (file: SubmittedFile): boolean =>
    codeOf(file) === '' ||
    starters.some((starter) => languageOf(starter.path) && codeOf(starter) === codeOf(file));
  const isUnbegun = (each: Program): boolean =>
    reachableSources(each).every(isHandedOut) &&
    each.files.every(
      (file) =>
        isUntouched(file, starters) ||
        !starters.some((starter) => isAt(file, starter)) ||
        isHandedOut(file),
    );
  const { entry, files } = program;
  const main = files.find(({ path }) => path === entry);
  // A bare file is graded as doctest would. And an exercise may ask for a comment alone.
  if (
    style !== 'folder' ||
    !main ||
    !isHandedOut(main) ||
    !isUnbegun(program) ||
    references.some(isUnbegun)
  )
    return undefined;
  return say(codeOf(main) === '' ? 'rule.empty' : 'rule.starter', { entry });
}

/** Leaves out the untouched starter files that have no part in the work, if there is any work. */
export function workedOn(
  sources: readonly SubmittedFile[],
  starters: readonly SubmittedFile[],
): SubmittedFile[] {
  const kept = sources.filter((file) => !isUntouched(file, starters));
  if (kept.length === 0) return [...sources];
  // A main program may be handed out complete, to import what the student writes.
  for (const used of kept) {
    const joins = (file: SubmittedFile): boolean =>
      !kept.includes(file) &&
      languageOf(file.path) === languageOf(used.path) &&
      (mayImport(file, used) || mayImport(used, file));
    kept.push(...sources.filter(joins));
  }
  return sources.filter((file) => kept.includes(file));
}
