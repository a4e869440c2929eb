import { megabyte, type Limits } from '../model/limits.ts';
import { say } from '../model/message.ts';
import type { Stop } from '../model/observations.ts';
import type { Confined, Lack } from '../sandbox/types.ts';
import { remember } from '../text/memoize.ts';
import type { Budget } from './budget.ts';
import { EventReader } from './event-reader.ts';
import { stopAt, stopBehind, stopped } from './limits.ts';
import type { HarnessEvent, HarnessRequest } from './protocol.ts';
import { Stopwatch, tickMilliseconds } from './stopwatch.ts';

/** Starts a harness: in a sandbox, or in a browser's worker. */
export type Launch = (onData: (chunk: Uint8Array) => void) => Promise<Confined>;

export interface Reply {
  readonly events: readonly HarnessEvent[];
  /** Set where the harness is gone, and why. */
  readonly stop?: Stop;
  /** For an operator, where it ended by itself. */
  readonly errorOutput?: string;
  /** What it gave up for, where the code is not at fault. */
  readonly lack?: Lack | undefined;
  /** It ended because its sandbox broke down. */
  readonly isOurs?: boolean | undefined;
}

interface Pending {
  readonly events: HarnessEvent[];
  readonly seconds: number;
  readonly budget: Budget | undefined;
  /** How many more results may come. Each one restarts the step's clock. */
  results: number;
  readonly resolve: (reply: Reply) => void;
}

export const garbage = stopped('crash', say('stop.channel'));

/** A request that goes to many harnesses is encoded once. */
const lines = new WeakMap<HarnessRequest, Uint8Array>();
const secondsToStart = 60;

/** One live harness. It serves one request at a time, and is stopped at the first limit. */
export class Connection {
  private readonly reader = new EventReader();
  private readonly stopwatch: Stopwatch;
  private process: Confined | undefined;
  private pending: Pending | undefined;
  private budget: Budget | undefined;
  private timer: ReturnType<typeof setInterval> | undefined;
  private ended: Omit<Reply, 'events'> | undefined;

  private constructor(private readonly limits: Limits) {
    this.stopwatch = new Stopwatch(limits);
  }

  /** No student's code has run before the greeting, so any failure here is ours. */
  static async open(launch: Launch, limits: Limits): Promise<Connection> {
    const connection = new Connection(limits);
    const greeting = connection.expect(0, secondsToStart, undefined);
    try {
      connection.process = await launch((chunk) => connection.receive(chunk));
    } catch (error) {
      await connection.close();
      throw error;
    }
    void connection.process.ended.then((ending) =>
      connection.end({
        stop: stopBehind(ending, limits),
        errorOutput: ending.errorOutput,
        lack: ending.lack,
        isOurs: ending.isOurs,
      }),
    );
    const { stop, errorOutput = '' } = await greeting;
    if (!stop) return connection;
    await connection.close();
    throw new Error(`The interpreter did not start: it ${stop.message}.\n${errorOutput}`.trim());
  }

  /** `results` is how many steps and loads the request may report. */
  ask(request: HarnessRequest, results: number, seconds: number, budget?: Budget): Promise<Reply> {
    if (this.ended) return Promise.resolve({ events: [], ...this.ended });
    const reply = this.expect(results, seconds, budget);
    this.process?.send(
      remember(lines, request, () => new TextEncoder().encode(`${JSON.stringify(request)}\n`)),
    );
    return reply;
  }

  async close(): Promise<void> {
    this.end({ stop: stopped('crash', say('stop.stopped')) });
    await this.process?.stop();
  }

  private expect(results: number, seconds: number, budget: Budget | undefined): Promise<Reply> {
    // A batch may print eight times a step's limit, and JSON may take six bytes for one.
    this.reader.allow(48 * this.limits.output + 16 * megabyte);
    this.stopwatch.restartStep();
    this.budget = budget;
    if (!this.timer) {
      this.stopwatch.resume();
      this.timer = setInterval(() => this.tick(), tickMilliseconds);
    }
    return new Promise((resolve) => {
      this.pending = { events: [], seconds, budget, results, resolve };
    });
  }

  private receive(chunk: Uint8Array): void {
    for (const event of this.ended ? [] : this.reader.read(chunk)) {
      const { pending } = this;
      if (!pending || event === 'garbage') return this.end({ stop: garbage });
      const results =
        (event.seen?.length ?? 0) +
        [event.loaded, event.verdict, event.tested].filter(Boolean).length;
      pending.results -= results;
      const isIdle = results === 0 && !event.done && !event.gaveUp && !event.ran;
      if (pending.results < 0 || isIdle) return this.end({ stop: garbage });
      pending.events.push(event);
      if (results > 0) this.stopwatch.restartStep();
      if (event.gaveUp) return this.end({ stop: stopAt(event.gaveUp.reason, this.limits) });
      if (event.done) this.settle({});
    }
  }

  private tick(): void {
    const used = this.stopwatch.tick(this.process?.usage());
    this.budget?.charge(used);
    if (!this.pending) return this.stopTimer();
    const { seconds, budget } = this.pending;
    const stop = this.stopwatch.verdict(seconds);
    if (stop) return this.end({ stop });
    if (budget?.exhausted) this.end({ stop: outOfTime(budget) });
  }

  private settle(ending: Omit<Reply, 'events'>): void {
    const { pending } = this;
    this.pending = undefined;
    pending?.resolve({ events: pending.events, ...ending });
  }

  private end(ending: Omit<Reply, 'events'>): void {
    this.ended ??= ending;
    this.stopTimer();
    this.settle(this.ended);
    // `close` reports a failure to stop.
    this.process?.stop().catch(() => undefined);
  }

  private stopTimer(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }
}

export function outOfTime({ total }: Budget): Stop {
  return stopped('timeout', say('stop.share-of-time', { seconds: total }));
}
