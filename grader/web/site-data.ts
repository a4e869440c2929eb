// What the writer of a site tells its page. Both come from one build, so this has no version.
import type { SizedFile } from '../languages/wasm/download.ts';
import type { Language } from '../model/results.ts';
import type { DraftFile } from './draft-file.ts';

export interface SiteData {
  /** The exercise's name. */
  readonly name: string;
  /** The folder beside index.html that has every other file. */
  readonly folder: string;
  /** The languages that the exercise accepts, each with the files that the editor starts with. */
  readonly starters: readonly Starter[];
  /** The same, for each locale that has starter files of its own. */
  readonly localStarters: Readonly<Record<string, readonly Starter[]>>;
  /** The exercise's locales, with the title of each. */
  readonly titles: Readonly<Record<string, string>>;
  /** The locale that the page is written in. */
  readonly locale: string;
  /** Whether the author chose it, so that it goes before the browser's language. */
  readonly isLocaleChosen: boolean;
  /** In an assignment, a file that is opened leaves those of the other problems. */
  readonly hasProblems: boolean;
  /** The interpreter, where the exercise needs one that a browser lacks. */
  readonly runtime?: SizedFile;
}

export interface Starter {
  readonly language: Language;
  readonly files: readonly DraftFile[];
}

export const exerciseFile = 'exercise.json';
