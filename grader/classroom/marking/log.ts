import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { InputError } from '../../model/errors.ts';
import { parseIfWhole, writeWhole } from '../../system/files.ts';
import { markingPlace } from '../output/places.ts';
import { actionFormat, actionSchema, type Action } from './actions.ts';

const laterFormat = v.object({ format: v.pipe(v.number(), v.gtValue(actionFormat)) });

/** The actions of an output folder. Each has a file of its own, so writers need no lock. */
export class MarkingLog {
  readonly path: string;
  /** In the order in which they became known here. */
  readonly actions: Action[] = [];
  private readonly ids = new Set<string>();
  private readonly read = new Set<string>();
  private damaged: string[] = [];

  constructor(out: string) {
    this.path = join(out, markingPlace);
    this.refresh();
  }

  get warnings(): string[] {
    const effect = 'so the marks in it are not used. Give them again, and delete it.';
    return this.damaged.map((file) => `${file} is damaged, ${effect}`);
  }

  /** Reads the files that others have added. */
  refresh(): this {
    const names = existsSync(this.path) ? readdirSync(this.path) : [];
    const damaged: string[] = [];
    for (const name of names.filter((each) => !this.read.has(each)).sort()) {
      if (!/^[^.].*\.json$/.test(name)) continue;
      const file = join(this.path, name);
      const stored = contentOf(file);
      if (v.is(actionSchema, stored)) this.take(stored, name);
      else if (!v.is(laterFormat, stored)) damaged.push(file);
      else throw new InputError('A newer redink wrote these marks. Update redink.', { file });
    }
    this.damaged = damaged;
    return this;
  }

  /** Returns once the action is on the disk. */
  add(action: Pick<Action, 'by' | 'changes' | 'undoes'>): Action {
    const at = new Date().toISOString();
    const id = `${at.replace(/[-:.]/g, '')}-${randomBytes(6).toString('hex')}`;
    const whole = { format: actionFormat, id, at, ...action };
    // What could not be read back must not be called saved.
    return this.write(v.parse(actionSchema, JSON.parse(JSON.stringify(whole))));
  }

  /** Gives the actions that were new here. */
  merge(other: MarkingLog): Action[] {
    return other.actions.filter(({ id }) => !this.ids.has(id)).map((each) => this.write(each));
  }

  private write(action: Action): Action {
    const name = `${action.id}.json`;
    writeWhole(join(this.path, name), JSON.stringify(action), { flush: true });
    this.take(action, name);
    return action;
  }

  private take(action: Action, name: string): void {
    this.read.add(name);
    if (!this.ids.has(action.id)) this.actions.push(action);
    this.ids.add(action.id);
  }
}

function contentOf(file: string): unknown {
  try {
    return parseIfWhole(readFileSync(file, 'utf8'));
  } catch {
    return undefined;
  }
}
