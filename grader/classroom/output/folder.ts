import { appendFileSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { InputError, messageOf } from '../../model/errors.ts';
import { digest } from '../../system/digest.ts';
import { isDiskFull, makeFolders, move, parseIfWhole, readIfPresent } from '../../system/files.ts';
import { Ledger, type LedgerEntry } from '../../system/ledger.ts';
import { outputError, OutputError, writeAtomically, writing } from './disk.ts';
import { lock, lockBriefly } from './lock.ts';
import { editedPlace, marksPlace, realPlace, statePlace } from './places.ts';

type Content = string | Uint8Array;

/** What redink keeps in an output folder. Reading it needs no lock. */
export class FolderState {
  constructor(readonly path: string) {}

  readState(name: string): unknown {
    const path = join(this.path, statePlace, name);
    return parseIfWhole(writing(path, () => readIfPresent(path))?.toString());
  }
}

/**
 * The locked output folder. Every write is atomic, an unchanged file is left alone, and a file
 * that somebody else made or changed is never lost.
 */
export class OutputFolder extends FolderState {
  /** Where the files went that somebody had changed. */
  readonly setAside: string[] = [];
  private readonly spared = new Set<string>();
  private readonly respelt = new Set<string>();
  private readonly ledger: Ledger;
  private readonly journal: string;
  private readonly draft: string;

  private constructor(
    path: string,
    private readonly held: AbortSignal,
    private readonly unlock: () => Promise<void>,
  ) {
    super(path);
    this.journal = join(path, statePlace, 'written.jsonl');
    const lines = readIfPresent(this.journal)?.toString().split('\n') ?? [];
    this.ledger = new Ledger(lines.map(parseIfWhole));
    this.draft = join(path, statePlace, 'draft');
  }

  static async open(path: string, { brief = false } = {}): Promise<OutputFolder> {
    try {
      makeFolders(join(path, statePlace));
    } catch (cause) {
      if (isDiskFull(cause)) throw outputError(path, cause);
      throw new InputError(`This folder can't be made: ${messageOf(cause)}`, { file: path });
    }
    // A run that was suspended may wake to find that another has taken over.
    const held = new AbortController();
    const lost = (): void => held.abort(new OutputError(`Another run has taken over ${path}.`));
    return new OutputFolder(path, held.signal, await (brief ? lockBriefly : lock)(path, lost));
  }

  async release(): Promise<void> {
    if (!this.held.aborted) await this.unlock();
  }

  /** `name` is relative, with forward slashes. Gives the digest of the content. */
  write(name: string, content: Content, source?: string): string {
    this.removeTwins(name);
    const path = join(this.path, name);
    const [present, wanted] = [this.digestOf(name), digest(content)];
    if (present !== undefined && present !== wanted && !this.ledger.find(name, present)) {
      this.moveAside(name);
    }
    this.record({ path: name, content: wanted, source });
    if (present !== wanted) writeAtomically(path, content, { draft: this.draft });
    return wanted;
  }

  /** Whether an earlier run wrote the content with this digest there. */
  wroteBefore(name: string, content: string): boolean {
    return this.ledger.findEarlier(name, content) !== undefined;
  }

  /** Like `write`, but spares `make` where the file was already made from `source`. */
  derive(name: string, source: string, make: () => Content): string {
    this.removeTwins(name);
    const entry = this.ledger.find(name, this.digestOf(name));
    if (entry?.source !== source) return this.write(name, make(), source);
    this.record(entry);
    return entry.content;
  }

  /** The marks are a person's work, so they are on the disk before the old sheet goes. */
  writeMarks(text: string): void {
    const path = realPlace(join(this.path, marksPlace));
    writeAtomically(path, text, { draft: `${path}.draft`, flush: true });
  }

  writeState(name: string, value: unknown, { flush = false } = {}): void {
    this.keep(join(this.path, statePlace, name), JSON.stringify(value), flush);
  }

  /** Keeps what earlier runs wrote at or under this place, though this one does not write it. */
  spare(place: string): void {
    for (const name of this.ledger.stalePaths())
      if (`${name}/`.startsWith(`${place}/`)) this.spared.add(name);
  }

  /** Removes what only earlier runs wrote, such as the feedback of a student who left. */
  removeStale(): void {
    for (const name of this.ledger.stalePaths()) if (!this.respelt.has(name)) this.retire(name);
    const lines = this.ledger.entries.map((entry) => JSON.stringify(entry));
    this.keep(this.journal, lines.sort().join('\n'));
  }

  private retire(name: string): void {
    const present = this.digestOf(name);
    if (present === undefined) return;
    const [path, entry] = [join(this.path, name), this.ledger.find(name, present)];
    if (!entry) this.moveAside(name);
    else if (this.spared.has(name)) this.ledger.record(entry);
    else writing(path, () => rmSync(path));
  }

  /** Once `Ada.html` is written, a disk that ignores case would show it as the stale `ada.html`. */
  private removeTwins(name: string): void {
    for (const twin of this.ledger.twinsOf(name)) {
      const path = join(this.path, twin);
      if (existsSync(path) && readdirSync(dirname(path)).includes(basename(path)))
        this.retire(twin);
      this.respelt.add(twin);
    }
  }

  /** An entry is added before its file is written, so the journal is right after a kill too. */
  private record(entry: LedgerEntry): void {
    this.held.throwIfAborted();
    if (!this.ledger.record(entry)) return;
    // The line break comes first, since a full disk may have cut the last line short.
    writing(this.journal, () => appendFileSync(this.journal, `\n${JSON.stringify(entry)}`));
  }

  private keep(path: string, text: string, flush = false): void {
    this.held.throwIfAborted();
    if (readIfPresent(path)?.toString() !== text)
      writeAtomically(path, text, { draft: this.draft, flush });
  }

  /** An empty file, as a power cut leaves it, counts as absent. */
  private digestOf(name: string): string | undefined {
    const path = join(this.path, name);
    const bytes = writing(path, () => readIfPresent(path));
    return bytes?.length ? digest(bytes) : undefined;
  }

  private moveAside(name: string): void {
    const { dir, name: stem, ext } = parse(join(this.path, editedPlace, name));
    let target = join(dir, stem + ext);
    for (let count = 2; existsSync(target); count++) target = join(dir, `${stem}-${count}${ext}`);
    const path = join(this.path, name);
    writing(target, () => makeFolders(dirname(target)));
    writing(path, () => move(path, target));
    this.setAside.push(target);
  }
}
