// Keeps the first and the last lines of a watched run, with the variables at each.
import { keptAtEachEnd, lastLines, mostVariables } from '../../../model/watched.ts';
import type { WireFrame } from '../../../runner/protocol.ts';
import type { WireWatched } from '../../../runner/watch-messages.ts';
import type { Getters } from '../probes.ts';
import { shown } from './shown.ts';

export class Walk {
  private readonly moments: WireWatched['walk']['moments'] = [];
  private readonly most: number;
  private count = 0;

  constructor(keepsEnd: boolean) {
    this.most = keepsEnd ? lastLines : keptAtEachEnd;
  }

  add(place: WireFrame, getters: Getters, returned?: { readonly value: unknown }): void {
    if (++this.count > this.most) return;
    const variables = Object.entries(getters).flatMap(shownVariable).slice(0, mostVariables);
    const gives = returned && { gives: shown(returned.value) ?? '…' };
    if (this.moments.push({ place, variables, ...gives }) > 2 * keptAtEachEnd)
      this.moments.splice(keptAtEachEnd, 1);
  }

  taken(): WireWatched['walk'] {
    const { moments, count } = this;
    return count > this.most
      ? { moments: moments.slice(0, keptAtEachEnd), goesOn: true }
      : { moments, skipped: count - moments.length };
  }
}

function shownVariable([name, get]: [string, () => unknown]): [string, string][] {
  try {
    const text = shown(get());
    // Outside a method, `this` is nothing, or the module's exports.
    const isIdle = name === 'this' && !/^\w+ \{/.test(text ?? '');
    return text === undefined || isIdle ? [] : [[name.slice(0, 100), text]];
  } catch {
    return []; // Its declaration has not run yet.
  }
}
