// The student's files, one set for each language, as they are kept in the browser.
import * as v from 'valibot';
import { languageOf } from '../../languages/registry.ts';
import type { Language } from '../../model/results.ts';
import type { Submission } from '../../model/submission.ts';
import type { DraftFile } from '../draft-file.ts';
import type { SiteData } from '../site-data.ts';
import { student } from './locale.ts';
import { keep, recall } from './storage.ts';

export interface Draft {
  readonly language: Language;
  /** Never empty. */
  readonly files: readonly DraftFile[];
  /** The path of the file in the editor. */
  readonly shown: string;
  /** The code that was last opened or looked at. Of several solutions, it is the one to check. */
  readonly focus: readonly string[];
}

const named = { path: v.string(), isOpened: v.optional(v.boolean()) };
const storedFile = v.union([
  v.object({ ...named, text: v.string() }),
  v.object({ ...named, hex: v.string() }),
]);
const stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    files: v.array(storedFile),
    shown: v.string(),
    focus: v.optional(v.array(v.string()), []),
    /** The paths of the files that were too large. */
    omitted: v.optional(v.array(v.string()), []),
    /** Those of them that came from the student's disk. */
    toReopen: v.optional(v.array(v.string()), []),
  }),
);

/** In characters. A browser keeps about five million for all the pages of a host. */
const roomForData = 1_000_000;

export class Drafts {
  /** What the browser would not keep still lasts as long as the page. */
  private readonly unkept = new Map<Language, Draft>();

  constructor(private readonly site: SiteData) {}

  /** The number is the format's: a later one gets another key, and leaves this draft alone. */
  keyOf(language: Language): string {
    return `draft-1 ${this.site.name} ${language}`;
  }

  starter(language: Language, locale = student.locale): Draft {
    const { starters, localStarters } = this.site;
    const all = (Object.hasOwn(localStarters, locale) && localStarters[locale]) || starters;
    const { files = [] } = all.find((each) => each.language === language) ?? {};
    return { language, files, shown: files[0]?.path ?? '', focus: [] };
  }

  /** The starter that a draft began as, which may be another locale's. */
  originOf({ language, files }: Pick<Draft, 'language' | 'files'>): Draft {
    const shared = (starter: Draft): number =>
      starter.files.filter((file) => isAmong(files, file)).length;
    const all = Object.keys(this.site.titles).map((locale) => this.starter(language, locale));
    return all.reduce(
      (best, each) => (shared(each) > shared(best) ? each : best),
      this.starter(language),
    );
  }

  /** An untouched starter follows the page's locale. Anything else stays as it is. */
  load(language: Language): Draft {
    const starter = this.starter(language);
    const kept = this.unkept.get(language) ?? this.recalled(language) ?? starter;
    return this.isUntouched(kept) && !haveSameFiles(kept, starter) ? starter : kept;
  }

  /** The opened files that were too large to outlast a reload. */
  lost(language: Language): readonly string[] {
    return this.unkept.has(language) ? [] : (this.stored(language)?.toReopen ?? []);
  }

  /** False where the student's code will not survive a reload. */
  save(draft: Draft): boolean {
    const { language, shown, focus } = draft;
    const large = tooLargeToKeep(draft.files);
    const files = draft.files.filter((file) => !large.includes(file));
    const omitted = large.map(({ path }) => path);
    const toReopen = large.filter(({ isOpened }) => isOpened).map(({ path }) => path);
    const isKept = keep(
      this.keyOf(language),
      JSON.stringify({ files, shown, focus, omitted, toReopen }),
    );
    if (isKept && large.length === 0) this.unkept.delete(language);
    else this.unkept.set(language, draft);
    return isKept;
  }

  /** Forgets the work in every language, and gives it back. */
  clear(): Draft[] {
    const all = this.site.starters.map(({ language }) => this.load(language));
    for (const { language } of all) keep(this.keyOf(language));
    this.unkept.clear();
    return all;
  }

  isUntouched(draft: Draft): boolean {
    return haveSameFiles(draft, this.originOf(draft));
  }

  /** Takes the files that another tab has stored, and keeps what only this tab has. */
  reload(own: Draft): Draft {
    const { language } = own;
    this.unkept.delete(language);
    const theirs = this.load(language);
    if (this.isUntouched(theirs)) return theirs;
    const large = tooLargeToKeep(own.files);
    const files = [
      ...theirs.files.filter((file) => !large.some(({ path }) => path === file.path)),
      ...large,
    ];
    const draft = { ...(files.some(({ path }) => path === own.shown) ? own : theirs), files };
    if (large.length > 0) this.unkept.set(language, draft);
    return draft;
  }

  private stored(language: Language): v.InferOutput<typeof stored> | undefined {
    const { success, output } = v.safeParse(stored, recall(this.keyOf(language)));
    return success ? output : undefined;
  }

  private recalled(language: Language): Draft | undefined {
    const output = this.stored(language);
    if (!output) return undefined;
    const given = this.originOf({ language, files: output.files }).files.filter(({ path }) =>
      output.omitted.includes(path),
    );
    const files = [...output.files, ...given];
    const shown = files.find(({ path }) => path === output.shown) ?? files[0];
    return shown && { language, files, shown: shown.path, focus: output.focus };
  }
}

/** The data that would take the room of the code. What was typed here is never among it. */
export function tooLargeToKeep(files: readonly DraftFile[]): DraftFile[] {
  let room = roomForData;
  return files
    .filter((file) => !languageOf(file.path) && (file.isOpened || 'hex' in file))
    .toSorted((one, other) => contentsOf(one).length - contentsOf(other).length)
    .filter((file) => (room -= contentsOf(file).length) < 0);
}

function contentsOf(file: DraftFile): string {
  return 'text' in file ? file.text : file.hex;
}

export function isAmong(files: readonly DraftFile[], file: DraftFile): boolean {
  return files.some((each) => each.path === file.path && contentsOf(each) === contentsOf(file));
}

export function haveSameFiles(one: Draft, other: Draft): boolean {
  return (
    one.files.length === other.files.length && one.files.every((file) => isAmong(other.files, file))
  );
}

export function bytesOf(file: DraftFile): Uint8Array<ArrayBuffer> {
  if ('text' in file) return new TextEncoder().encode(file.text);
  return Uint8Array.from(file.hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}

export function submissionOf({ files }: Draft): Submission {
  const all = files.map((file) => ({ path: file.path, bytes: bytesOf(file) }));
  return { files: all, entry: all.length === 1 ? all[0]?.path : undefined };
}
