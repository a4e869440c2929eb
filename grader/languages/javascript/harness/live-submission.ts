import type {
  HarnessEvent,
  HarnessRequest,
  ProgramRequest,
  WireError,
} from '../../../runner/protocol.ts';
import { folderOf } from '../../../text/paths.ts';
import { replaced } from '../../programs/replaced.ts';
import { withRunFiles } from '../../programs/run-files.ts';
import type { JavaScriptOpenRequest } from '../compiled.ts';
import { shield, watchBuiltIns, withFreshBuiltIns } from './built-ins.ts';
import { Clock, type Timer } from './clock.ts';
import { describeError } from './errors.ts';
import type { Host } from './host.ts';
import { Loader } from './loader.ts';
import { placeOf } from './module-paths.ts';
import { mentions, pin } from './pin.ts';
import type { Surroundings } from './step-scope.ts';
import { Interrupted, Terminal } from './terminal.ts';

export const keptOutput = 2000;

/** One submission in this process: its terminal, its event loop, and loading it afresh. */
export class LiveSubmission {
  readonly terminal: Terminal;
  readonly unsent: NonNullable<HarnessEvent['seen']> = [];
  /** The first error that nothing caught, since this was last cleared. */
  uncaught: { error: unknown } | undefined;
  readonly clock = new Clock();
  /** While this is set, a rejected promise has time to be handled after all. */
  private rejections: Map<unknown, unknown> | undefined;
  /** Timers that an earlier test left behind. What they raise is not the present test's fault. */
  readonly leftovers = new WeakSet<Timer>();
  private readonly paths: readonly string[];
  private nativeGlobals: ReadonlySet<PropertyKey> | undefined;

  constructor(
    readonly host: Host,
    public opened: JavaScriptOpenRequest,
  ) {
    this.terminal = new Terminal(opened.outputLimit, () => this.giveUp());
    this.paths = opened.modules.map(({ path }) => path);
    Error.stackTraceLimit = 30;
    for (const module of opened.modules) if ('code' in module) watchBuiltIns(module.code);
    // Where the files cannot be laid, it shows now, while the fault can only be ours.
    host.lay(opened.files, '');
  }

  /** Takes the other sources that a request may bring. */
  take({ replacing }: HarnessRequest): void {
    if (replacing) this.opened = replaced(this.opened, replacing);
  }

  reset(...settings: Parameters<LiveSubmission['setUp']>): Surroundings {
    return withFreshBuiltIns(() => this.setUp(...settings));
  }

  private setUp(
    seed: number,
    argv: readonly string[],
    exit: (code: number) => never,
    program?: ProgramRequest,
  ): Surroundings {
    const { host, terminal, clock, opened } = this;
    const folder = folderOf(opened.entry);
    host.lay(withRunFiles(opened.files, folder, program?.files), folder);
    for (const name of Object.keys(globalThis)) {
      if (this.nativeGlobals?.has(name) === false) Reflect.deleteProperty(globalThis, name);
    }
    const pinned = pin({ keyboard: terminal, clock }, opened.modules, { ...program, seed });
    terminal.beforeUse?.();
    terminal.begin();
    this.uncaught = undefined;
    this.rejections = clock.lastFired = undefined;
    const uncaught = (error: unknown, promise?: unknown): void => {
      if (this.isInLeftover()) return;
      if (this.rejections && typeof promise === 'object') this.rejections.set(promise, error);
      else this.uncaught ??= { error };
    };
    host.connect({
      ...pinned,
      terminal,
      isMentioned: (word) => mentions(opened.modules, word),
      program,
      argv: argv.length > 0 ? argv : [placeOf(host.root, '.grader').filename],
      exit,
      uncaught,
      handled: (promise) => void this.rejections?.delete(promise),
    });
    this.nativeGlobals ??= new Set(Reflect.ownKeys(globalThis));
    const loader = new Loader(opened.modules, host);
    return {
      loader,
      terminal,
      host,
      operators: opened.operators,
      nativeGlobals: this.nativeGlobals,
    };
  }

  async load({ loader }: Surroundings): Promise<NonNullable<HarnessEvent['loaded']>> {
    const { terminal } = this;
    terminal.loading = true;
    loader.onHelperError = (error) => (this.uncaught ??= { error });
    try {
      const running = loader.start(this.opened.entry, false);
      if (running instanceof Promise) await this.settle(running);
      // A demo's own promises get their turn now, so that they print into no answer.
      await this.host.afterPromises();
      terminal.gather();
    } catch (error) {
      this.uncaught ??= { error };
    }
    loader.onHelperError = undefined;
    this.clock.reset();
    return this.endLoad();
  }

  endLoad(): NonNullable<HarnessEvent['loaded']> {
    const { terminal } = this;
    terminal.loading = false;
    const output = terminal.shown().slice(0, keptOutput);
    if (!this.uncaught) return { output };
    const { error } = this.uncaught;
    return {
      output,
      error: this.describe(error),
      ...(error instanceof Interrupted && { interrupted: error.how }),
    };
  }

  private isInLeftover(): boolean {
    const { lastFired } = this.clock;
    return !!lastFired && this.leftovers.has(lastFired);
  }

  holdRejections(): void {
    this.rejections = new Map();
  }

  /** The errors of the promises that are still unhandled. */
  takeRejections(): unknown[] {
    const errors = [...(this.rejections?.values() ?? [])];
    this.rejections?.clear();
    return errors;
  }

  /** Plays the event loop until a promise settles or, for a program, until nothing is left. */
  async settle(result: unknown, hasExited?: () => boolean): Promise<void> {
    const isPromise = result instanceof Promise;
    let settled = false;
    if (isPromise)
      void result
        .catch((error: unknown) => (this.uncaught ??= { error }))
        .then(() => (settled = true));
    const finished = (): boolean => !!this.uncaught || (hasExited ? hasExited() : settled);
    while (!finished()) {
      await this.host.afterPromises();
      if (finished()) return;
      const isIdle = await this.host.idle();
      const work = finished() ? undefined : this.host.next(isIdle);
      try {
        work?.();
      } catch (error) {
        if (!this.isInLeftover()) throw error;
      }
      if (work || !isIdle || finished()) continue;
      if (isPromise && !settled && !hasExited)
        throw new Error('this awaits a promise that never settles');
      return;
    }
  }

  /** `names` adds the names that exist, where one was looked for in vain. */
  describe(error: unknown, { names = true } = {}): WireError {
    const described = describeError(
      error,
      { root: this.host.root, paths: this.paths },
      this.host.inspect,
    );
    if (!names) return { ...described, available: undefined };
    const missing =
      /^ReferenceError: (\S+) is not defined|^TypeError: this\.(\w+) is not a function/.exec(
        described.text,
      );
    if (!missing || described.missing) return described;
    // The objects are out of reach by now, but the source shows what `this` has.
    const source = this.opened.modules
      .map((module) => ('code' in module ? module.code : ''))
      .join('\n');
    const members = new Set(
      source.match(/(?<=\bthis\.)#?\w+(?= *=[^=])|(?<=^[ \t]+)\w+(?=\([^()]*\) *\{)/gm),
    );
    const available = [...members]
      .slice(0, 500)
      .map((name) => (missing[1] ? `this.${name}` : name));
    return { ...described, missing: missing[1] ?? missing[2] ?? '', available };
  }

  /** Ends the process, since the student's code could catch any exception. */
  giveUp(): never {
    const output = this.terminal.shown().slice(0, keptOutput);
    this.host.send({ seen: this.unsent, gaveUp: { reason: 'output-limit', output } });
    return this.host.leave();
  }
}
shield(LiveSubmission.prototype);
