import { isDeepStrictEqual } from 'node:util';
import { remember } from '../../text/memoize.ts';
import { cellName, type Action, type Change, type Kind, type Value } from './actions.ts';

export interface Entry<Of extends Kind = Kind> {
  readonly action: Action;
  readonly change: Change<Of>;
  readonly isUndone: boolean;
}

/** The cells of one student, or of the class. */
export class Cells {
  private readonly written = new Map<string, Entry[]>();

  /** `entries` are in the order of their time. */
  constructor(entries: readonly Entry[]) {
    for (const entry of entries)
      remember(this.written, cellName(entry.change.kind, entry.change.key), () => []).push(entry);
  }

  /** In the order in which they were first written. */
  get names(): Pick<Change, 'kind' | 'key'>[] {
    return [...this.written.values()].flatMap(([first]) =>
      first ? { kind: first.change.kind, key: first.change.key } : [],
    );
  }

  keys(kind: Kind): string[] {
    return this.names.filter((each) => each.kind === kind).map(({ key }) => key);
  }

  /** What nothing has replaced or undone. */
  live<Of extends Kind>(kind: Of, key = ''): Entry<Of>[] {
    const all = (this.written.get(cellName(kind, key)) ?? []) as Entry<Of>[];
    const standing = all.filter(({ isUndone }) => !isUndone);
    const replaced = new Set(standing.flatMap(({ change }) => change.replaces));
    // What an undone action replaced is still replaced by those that came after it.
    const byId = new Map(all.map(({ action, change }) => [action.id, change]));
    for (const id of replaced) for (const each of byId.get(id)?.replaces ?? []) replaced.add(each);
    return standing.filter(({ action }) => !replaced.has(action.id));
  }

  /** The latest live entry for each value. More than one is a conflict. */
  rivals<Of extends Kind>(kind: Of, key = ''): Entry<Of>[] {
    return this.live(kind, key).filter(
      ({ change }, at, all) =>
        !all.slice(at + 1).some((later) => isDeepStrictEqual(later.change.value, change.value)),
    );
  }

  /** Undefined where the cell is empty or in conflict. */
  value<Of extends Kind>(kind: Of, key = ''): Value<Of> | undefined {
    const [only, other] = this.rivals(kind, key);
    return other ? undefined : (only?.change.value ?? undefined);
  }
}
