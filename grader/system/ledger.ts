import { isAbsolute } from 'node:path';
import * as v from 'valibot';
import { folded } from '../text/file-names.ts';
import { remember } from '../text/memoize.ts';

const ledgerEntry = v.object({
  path: v.pipe(
    v.string(),
    v.check((path) => !isAbsolute(path) && !path.split(/[/\\]/).includes('..')),
  ),
  /** The digest of the file. */
  content: v.string(),
  /** A digest of what the file was made from. */
  source: v.optional(v.string()),
});

export type LedgerEntry = v.InferOutput<typeof ledgerEntry>;

/** Tells the files that redink wrote in a folder from those that anybody else made or changed. */
export class Ledger {
  private readonly earlier = new Map<string, LedgerEntry[]>();
  private readonly spellings = new Map<string, string[]>();
  private readonly current = new Map<string, LedgerEntry>();

  /** `stored` is what earlier runs recorded. Whatever in it is no entry is passed over. */
  constructor(stored: readonly unknown[]) {
    for (const entry of stored)
      if (v.is(ledgerEntry, entry)) remember(this.earlier, entry.path, () => []).push(entry);
    for (const path of this.earlier.keys())
      remember(this.spellings, folded(path), () => []).push(path);
  }

  /** The files of this run. */
  get entries(): LedgerEntry[] {
    return [...this.current.values()];
  }

  knows(path: string): boolean {
    return this.earlier.has(path);
  }

  /** Undefined unless this run or an earlier one wrote this very content there. */
  find(path: string, content: string | undefined): LedgerEntry | undefined {
    const current = this.current.get(path);
    return current && current.content === content ? current : this.findEarlier(path, content);
  }

  findEarlier(path: string, content: string | undefined): LedgerEntry | undefined {
    return this.earlier.get(path)?.findLast((entry) => entry.content === content);
  }

  /** Gives false where the same is on record already. */
  record(entry: LedgerEntry): boolean {
    const known = this.find(entry.path, entry.content);
    this.current.set(entry.path, entry);
    return !known || known.source !== entry.source;
  }

  /** The other paths of earlier runs that Windows or macOS takes for this one. */
  twinsOf(path: string): string[] {
    return this.spellings.get(folded(path))?.filter((other) => other !== path) ?? [];
  }

  /** The files of earlier runs that this run has not written. */
  stalePaths(): string[] {
    return [...this.earlier.keys()].filter((path) => !this.current.has(path));
  }
}
