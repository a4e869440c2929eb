// What a step, a test or a program learns from the calls that the watch-*.ts files put in the code.
import { hangLines, lastLines, mostPlaces, type Watch } from '../../../model/watched.ts';
import type { WireFrame } from '../../../runner/protocol.ts';
import type { WireLoop, WireWatch, WireWatched } from '../../../runner/watch-messages.ts';
import type { Getters, LoopUses, Probes, Read, Use } from '../probes.ts';
import { mayChangeBuiltIns, ours, shield } from './built-ins.ts';
import { Causes, declarations } from './causes.ts';
import { shown } from './shown.ts';
import { isSameState, loopStateOf, stateOf, type LoopState } from './state.ts';
import { Interrupted } from './terminal.ts';
import { Walk } from './walk.ts';

type Values = Readonly<Record<string, unknown>>;
type Shown = Readonly<Record<string, string | undefined>>;
interface Round {
  readonly state?: LoopState;
  readonly variables: Shown;
}

/** The statement that is running. */
interface Line {
  readonly place: WireFrame;
  readonly variables?: Getters | undefined;
}

const statesInARow = 12;
let current: StepWatch | undefined;

/** Outside a step, they do nothing. */
export function probesFor(file: string): Probes {
  const frame = (line: number, column: number, name?: string): WireFrame =>
    name ? { file, line, column, name } : { file, line, column };
  return {
    declares: (places) => void declarations.set(file, places),
    entered: (name, operands) => current?.enter(name, operands) ?? 0,
    at: (line, column, name, variables) => current?.reach(frame(line, column, name), variables),
    returned: (value, line, column, depth) => (
      current?.leave(frame(line, column), value, depth),
      value
    ),
    ended: (line, column, depth) => current?.leave(frame(line, column), undefined, depth),
    moved: (value, line, column = 0, name) => (
      current?.move(line ? { place: frame(line, column, name) } : undefined),
      value
    ),
    got: (value, read, operands) => (current?.got(value, read, operands), value),
    used: (value, use) => (current?.used(value, use, file), value),
    turned: (rounds, line, column, values) =>
      current?.turn(rounds as Round[], frame(line, column), values),
    looked: (rounds, line, column, values, uses, round) =>
      current?.look(rounds as Round[], frame(line, column), values, uses) ? 1 : 3 * round,
  };
}

function interrupt(): never {
  throw new Interrupted({ why: 'floods' });
}

export class StepWatch {
  private readonly seen: Omit<WireWatched, 'walk'> = { returns: [], prints: [] };
  private readonly causes: Causes | undefined;
  private readonly walk: Walk | undefined;
  private endless: WireLoop | undefined;
  private line: Line | undefined;
  private readonly calls: { readonly name: string; readonly caller: Line | undefined }[] = [];
  private operands: unknown;
  private state: unknown[] | undefined;
  private events = 0;
  /** Each run of a loop, in the order in which they began, with its last rounds. */
  private readonly loops = new Map<Round[], WireFrame>();

  /** `printed` gives the length of the output so far, and `stop` ends code that hangs. */
  constructor(
    private readonly watch: Watch | undefined,
    private readonly printed: () => number,
    private readonly stop: () => never = interrupt,
  ) {
    this.causes = watch && ours(() => new Causes());
    this.walk = watch && new Walk(watch === 'result');
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- A process runs one step at a time.
    current = this;
  }

  /** `error` is what nothing caught. */
  end(error?: unknown): WireWatch | undefined {
    current = undefined;
    return this.soFar(error);
  }

  soFar(error?: unknown): WireWatch | undefined {
    const { causes, walk, endless } = this;
    if (!causes || !walk) return endless && { endless };
    this.noteEffects();
    const [cause, overrun] = [causes.of(error, this.line?.place.file), causes.overrun];
    return { watched: { ...this.seen, cause, overrun, walk: walk.taken() } };
  }

  enter(name: string, operands: () => unknown[]): number {
    this.noteEffects();
    if (this.calls.length === 0) {
      this.operands = operands();
      this.state = stateOf(this.operands);
    }
    return this.calls.push({ name, caller: this.line });
  }

  reach(place: WireFrame, variables: Getters): void {
    this.move({ place, variables });
    this.causes?.forget();
    this.walk?.add(place, variables);
  }

  move(line: Line | undefined): void {
    this.noteEffects();
    this.line = line;
  }

  /** Calls that an error has ended are still listed, so a function gives its own depth. */
  leave(at: WireFrame, value: unknown, depth = this.calls.length): void {
    const [call] = this.calls.splice(Math.max(0, depth - 1));
    const place = { ...at, ...(call?.name && { name: call.name }) };
    const { line, seen } = this;
    const isOwn = line?.place.name === place.name;
    if (call && call.name !== 'constructor')
      this.walk?.add(place, (isOwn && line?.variables) || {}, { value });
    this.move(call?.caller);
    if (depth === 1 && seen.returns.push({ place, isEmpty: value === undefined }) > mostPlaces)
      seen.returns.shift();
  }

  got(value: unknown, read: Read, operands: () => [unknown, unknown]): void {
    this.causes?.got(value, read, operands, this.line?.place);
  }

  used(value: unknown, use: Use, file: string): void {
    this.causes?.used(value, use, file);
  }

  turn(rounds: Round[], place: WireFrame, values: Values = {}): void {
    if (this.watch !== 'hang') return;
    if (!this.loops.has(rounds)) this.loops.set(rounds, place);
    if (++this.events > hangLines - lastLines) rounds.push({ variables: shownOf(values) });
    if (this.events <= hangLines) return;
    const [last, frame] = [...this.loops].find(([some]) => some.length > 1) ?? [];
    if (last && frame) this.seen.loop ??= { place: frame, steady: steady(last) };
    this.stop();
  }

  /** Whether to look at the next round too. Stops where the loop is in a state that it was in. */
  look(rounds: Round[], place: WireFrame, values: Values | undefined, uses: LoopUses): boolean {
    const state = values && !mayChangeBuiltIns() ? loopStateOf(values, uses) : undefined;
    if (!values || !state || rounds.length >= statesInARow) return ((rounds.length = 0), false);
    const start = rounds.findIndex(
      (round) => round.state && isSameState(round.state.parts, state.parts),
    );
    if (start < 0) return rounds.push({ state, variables: shownOf(values) }) > 0;
    const before = rounds[start]?.state?.sizes;
    const tallies = [...state.sizes].flatMap(([name, size]) =>
      Object.is(before?.get(name), size) ? [] : name,
    );
    this.endless ??= {
      place,
      steady: steady(rounds.slice(start)).filter(([name]) => !tallies.includes(name)),
      tallies,
      fills: tallies.some((name) => typeof values[name] !== 'number'),
    };
    return this.stop();
  }

  /** What has happened since the last event is the doing of the line that was running. */
  private noteEffects(): void {
    if (this.watch !== 'result') return;
    const place = this.line?.place;
    this.notePrinting(place);
    if (!place || !this.state || this.events++ > lastLines) return;
    const state = stateOf(this.operands);
    if (!state || isSameState(state, this.state)) return;
    this.seen.changed ??= place;
    this.state = undefined;
  }

  private notePrinting(at: WireFrame | undefined): void {
    const { prints } = this.seen;
    const [end, last] = [this.printed(), prints.at(-1)];
    if (end === (last?.end ?? 0)) return;
    const place = prints.length < mostPlaces - 1 ? at : undefined;
    if (last && JSON.stringify(last.place) === JSON.stringify(place)) last.end = end;
    else prints.push({ end, ...(place && { place }) });
  }
}
shield(StepWatch.prototype);

/** A name of the loop's body is undefined where the probe stands. */
function shownOf(values: Values): Shown {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      value === undefined ? value : shown(value),
    ]),
  );
}

function steady(rounds: readonly Round[]): [string, string][] {
  return Object.entries(rounds[0]?.variables ?? {})
    .filter((entry): entry is [string, string] => !(entry[1] ?? '…').includes('…'))
    .filter(([name, text]) => rounds.every(({ variables }) => variables[name] === text))
    .slice(0, 20);
}
