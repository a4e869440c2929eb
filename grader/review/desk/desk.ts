import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Action } from '../../classroom/marking/actions.ts';
import { ownersIn } from '../../classroom/marking/decisions.ts';
import { MarkingLog } from '../../classroom/marking/log.ts';
import { keptClassPath } from '../../classroom/output/kept-class.ts';
import { marksPlace } from '../../classroom/output/places.ts';
import { messageOf } from '../../model/errors.ts';
import type { ReviewedClass } from '../folder/older-class.ts';
import { namedSheetOf, openClass, type OpenClass } from '../folder/open-class.ts';
import { Publisher } from '../folder/publisher.ts';
import { keptClassOf } from '../folder/republish.ts';
import type { Sight } from '../protocol.ts';
import { actionFor } from './action-for.ts';
import { Refused } from './cell-change.ts';
import type { Intent } from './intents.ts';
import { Standing } from './standing.ts';

export interface DeskOptions {
  readonly author: string;
  /** The page opens with the names hidden. */
  readonly blind?: boolean;
  /** Limits the lists to one of so many equal parts of the class. Both count from 1. */
  readonly share?: { readonly part: number; readonly of: number };
}

interface Read {
  readonly kept: ReviewedClass;
  readonly named: Awaited<ReturnType<typeof namedSheetOf>>;
  readonly stamps: { readonly kept: string; readonly sheets: string };
}

/** An open class holds all results, so only the latest few are kept for tabs that lag. */
const classesKept = 8;

/** One output folder under review. It follows what other programs change there. */
export class Desk {
  readonly publisher: Publisher;
  standing: Standing;
  revision = 0;
  /** Why the folder could not be read again. */
  problem: string | undefined;
  private readonly sights = new Map<number, { opened: OpenClass; count: number }>();
  private readonly tabs = new Map<Action, string>();

  private constructor(
    readonly out: string,
    readonly options: DeskOptions,
    readonly log: MarkingLog,
    private read: Read,
  ) {
    this.publisher = new Publisher(out);
    this.standing = this.reopened();
    if (this.standing.opened.problem) throw this.standing.opened.problem;
    this.sights.set(this.revision, { opened: this.standing.opened, count: log.actions.length });
  }

  static async open(out: string, options: DeskOptions): Promise<Desk> {
    return new Desk(out, options, new MarkingLog(out), await readFolder(out));
  }

  /** Changes whenever the page would. */
  get stamp(): string {
    const { isUpToDate, last } = this.publisher;
    return JSON.stringify([this.revision, this.problem, isUpToDate, last.isBusy, last.problem]);
  }

  /** Takes in a run of `grade`, an edited sheet, and the actions of a merge or another review. */
  async refresh(): Promise<void> {
    try {
      const read = await readFolder(this.out, this.read);
      this.log.refresh();
      const isSame = read === this.read;
      this.read = read;
      if (!isSame) this.advance(this.reopened());
      else if (this.log.actions.length > this.standing.actions.length) this.takeActions();
      this.problem = undefined;
    } catch (error) {
      this.problem = messageOf(error);
    }
  }

  /** Undefined where it would change nothing. */
  act(intent: Intent, sight: Sight): Action | undefined {
    const { author } = this.options;
    const draft = actionFor(intent, this.asSeen(sight), author);
    if (draft.changes.length === 0 && !draft.undoes) return undefined;
    const action = this.log.add({ ...draft, by: author });
    this.tabs.set(action, sight.tab);
    this.takeActions();
    return action;
  }

  /** An action replaces, and is about, only what its tab showed. All else becomes a conflict. */
  private asSeen({ revision, tab }: Sight): Standing {
    const sight = this.sights.get(revision);
    if (!sight) throw new Refused('The page was out of date. Look again, and do that once more.');
    const { opened, actions } = this.standing;
    const known = actions.filter((each, at) => at < sight.count || this.tabs.get(each) === tab);
    const isCurrent = opened === sight.opened && known.length === actions.length;
    return isCurrent ? this.standing : new Standing(sight.opened, known);
  }

  private takeActions(): void {
    const next = this.standing.after([...this.log.actions]);
    const fresh = next.actions.slice(this.standing.actions.length);
    const movesWork = fresh.some((each) =>
      next.changesOf(each).some(({ kind }) => kind === 'owner'),
    );
    this.advance(movesWork ? this.reopened() : next);
  }

  private reopened(): Standing {
    const { out, read, log } = this;
    const opened = openClass(out, read.kept, read.named, ownersIn(log.actions));
    return new Standing(opened, [...log.actions]);
  }

  private advance(standing: Standing): void {
    const { opened, actions } = standing;
    this.sights.set(++this.revision, { opened, count: actions.length });
    if (opened !== this.standing.opened) {
      const recent = [...new Set([...this.sights.values()].map((each) => each.opened))];
      for (const [revision, sight] of this.sights)
        if (!recent.slice(-classesKept).includes(sight.opened)) this.sights.delete(revision);
    }
    this.standing = standing;
    this.publisher.request();
  }
}

/** Gives `last` itself where nothing has changed. */
async function readFolder(out: string, last?: Read): Promise<Read> {
  const stamp = stampOf(keptClassPath(out));
  const kept = last?.stamps.kept === stamp ? last.kept : keptClassOf(out);
  const names = [marksPlace, ...(kept.namedMarks ? [kept.namedMarks.file] : [])];
  const sheets = names.map((name) => stampOf(join(out, name))).join();
  if (kept === last?.kept && sheets === last.stamps.sheets) return last;
  return { kept, named: await namedSheetOf(out, kept), stamps: { kept: stamp, sheets } };
}

function stampOf(path: string): string {
  const status = statSync(path, { throwIfNoEntry: false });
  return [status?.ino, status?.size, status?.mtimeMs].join();
}
