// A student may hand in a pack's whole folder. Its documents must not pass for their own.
import { languageOf } from '../languages/registry.ts';
import { textOf } from '../languages/sources.ts';
import { catalogues } from '../model/catalogue/catalogues.ts';
import type { Exercise } from '../model/exercise.ts';
import { guideName, otherStarter, packFileName, statementName } from '../model/pack-name.ts';
import type { Submission, SubmittedFile } from '../model/submission.ts';
import { gist } from '../text/gist.ts';
import { nameOf } from '../text/paths.ts';
import { isUntouched, workedOn } from './starters.ts';

/** Leaves out a pack's data, its guides, and each statement or other locale's starter that the student did not add to. */
export function withoutHandOut(submission: Submission, exercise: Exercise): Submission {
  const { files } = submission;
  const isData = ({ path }: SubmittedFile): boolean => nameOf(path) === packFileName;

  // The exercise may have been mended since, so the student's pack is asked what it brought.
  const brought = files.filter(isData).map(broughtBy);
  const statements = [
    ...Object.values(exercise.statements),
    ...brought.flatMap((each) => each.statements),
  ].map(gist);
  const sources = files.filter(({ path }) => languageOf(path));
  const used = workedOn(
    sources,
    brought.flatMap((each) => each.starters),
  );
  const isOldStarter = (file: SubmittedFile): boolean =>
    sources.includes(file) && !used.includes(file) && !isUntouched(file, exercise.starters);
  const isHandedOut = (file: SubmittedFile): boolean =>
    isData(file) ||
    isGuide(file) ||
    (otherStarter.test(file.path) && isUntouched(file, exercise.starters)) ||
    (statementName.test(nameOf(file.path)) && statements.includes(gist(textOf(file)))) ||
    (brought.length > 0 && isOldStarter(file));
  return { ...submission, files: files.filter((file) => !isHandedOut(file)) };
}

function isGuide(file: SubmittedFile): boolean {
  return (
    guideName.test(nameOf(file.path)) &&
    catalogues.some(({ messages }) => textOf(file).startsWith(`# ${messages['guide.heading']}`))
  );
}

function broughtBy(data: SubmittedFile): { statements: string[]; starters: SubmittedFile[] } {
  try {
    const { statements, starters } = JSON.parse(textOf(data)) as {
      statements: object;
      starters: { path: unknown; text?: string }[];
    };
    return {
      statements: Object.values(statements).map(String),
      starters: starters.map(({ path, text }) => ({
        path: String(path),
        bytes: new TextEncoder().encode(text),
      })),
    };
  } catch {
    return { statements: [], starters: [] };
  }
}
