import type { Limits } from '../model/limits.ts';
import type { Loaded, Observation, ProgramInput, ProgramRun, Stop } from '../model/observations.ts';
import type { SubmittedFile } from '../model/submission.ts';
import type { Watch } from '../model/watched.ts';
import { Budget } from './budget.ts';
import { garbage, type Launch, type Reply } from './connection.ts';
import { Line } from './line.ts';
import type { Prepared } from './prepared.ts';
import { emptyRun, programRequest, runOf, stoppedRun } from './program-messages.ts';
import type { Batch, HarnessEvent, HarnessRequest } from './protocol.ts';
import { Retries, type Attempt } from './retries.ts';
import { observationsIn, stepsRequest } from './step-messages.ts';
import { interruptionOf, readable, readableCells } from './traces.ts';

export interface StepsRun {
  readonly loaded: Loaded;
  /** By case. After a stop, or in bulk after several endless loops, the rest is missing. */
  readonly seen: readonly (readonly Observation[])[];
}

export interface Bulk {
  /** The batch's steps as a trusted harness of the same interpreter compiled them. */
  readonly compiled?: string | undefined;
}

export interface StepsOptions {
  /** Loads the module afresh for each case. */
  readonly fresh?: boolean;
  /** Also lists what the module defines. */
  readonly names?: boolean;
  /** Set for a property's cases, whose failures are run again before they are shown. */
  readonly bulk?: Bulk;
  /** Follows each step line by line, which is slow. */
  readonly watch?: Watch;
}

type Tried<Result> = Omit<Attempt, 'wasUsed'> & { readonly result: Result };

/** Up to this many steps, reporting each one at once costs next to nothing. */
const smallBatch = 40;
/** A larger batch that is silent for this long is run again with care, to find the slow step. */
const quietSeconds = 0.15;

/** Runs steps and whole programs of one submission, and restarts its harness where needed. */
export class Runner {
  readonly retries: Retries;
  private readonly steps: Line;
  private readonly programs: Line;
  /** Set once loading was stopped, so that the same hang is not paid for again. */
  private unloadable: { readonly loaded: Loaded; readonly rest: Runner | undefined } | undefined;
  private testsRest: Runner | undefined;

  constructor(
    readonly prepared: Prepared,
    private readonly limits: Limits,
    private readonly seed: number,
    private readonly budget = new Budget(Infinity),
  ) {
    const lineTo = (launch: Launch): Line => new Line(launch, prepared, limits, budget);
    this.retries = new Retries(prepared, limits, budget);
    this.steps = lineTo(prepared.launch);
    this.programs = prepared.supervisor ? lineTo(prepared.supervisor) : this.steps;
  }

  /** Loads the module afresh, and runs each case with variables of its own. */
  async runSteps(cases: Batch, options: StepsOptions = {}): Promise<StepsRun> {
    const { load } = this.prepared;
    if (load) return { loaded: this.loadedIn({ loaded: load }), seen: [] };
    if (!this.unloadable) {
      const run = await this.persist(this.steps, () => this.attemptSteps(cases, options));
      // A watched load is slower, which must not count against later ones.
      if (options.watch || !this.retries.withoutDemo(run.loaded)) return run;
      this.unloadable = { loaded: run.loaded, rest: await this.withoutDemo() };
    }
    const { loaded, rest } = this.unloadable;
    const run = await rest?.runSteps(cases, options);
    if (!run || run.loaded.stop) return { loaded, seen: [] };
    return { ...run, loaded: { ...run.loaded, interrupted: loaded.stop?.messageFrom } };
  }

  async runProgram(input: ProgramInput, watch?: Watch): Promise<ProgramRun> {
    const { error } = this.loadedIn({ loaded: this.prepared.load });
    if (error) return { ...emptyRun, error };
    // It is the harness of steps that finds a missing module.
    if (this.prepared.requiresModules) await this.steps.start();
    return this.persist(this.programs, () => this.attemptProgram(input, watch));
  }

  /** For an author's module or tests. `results` is how many verdicts and loads the request may report. */
  ask(request: HarnessRequest, results: number, seconds = this.limits.step): Promise<Reply> {
    const { load } = this.prepared;
    if (load) return Promise.resolve({ events: [{ loaded: load, done: true }] });
    return this.persist(this.steps, async () => {
      const reply = await this.steps.send(request, results, seconds);
      return { reply, result: reply };
    });
  }

  /** As `ask`, and as for steps, a demo that keeps the code from loading is left out. */
  async runTests(request: HarnessRequest, results: number, seconds: number): Promise<Reply> {
    if (this.testsRest) return this.testsRest.runTests(request, results, seconds);
    const reply = await this.ask(request, results, seconds);
    if ('watch' in request && request.watch) return reply;
    const stop = reply.events[0]?.loaded || seconds < this.limits.step ? undefined : reply.stop;
    if (this.retries.withoutDemo({ output: '', stop })) this.testsRest = await this.withoutDemo();
    const again = await this.testsRest?.runTests(request, results, seconds);
    return again?.events[0]?.loaded ? again : reply;
  }

  /**
   * From now on it runs these sources, in the processes that it has, and tries nothing twice. Gives
   * false where they are not worth running, since one cannot be parsed.
   */
  async replace(sources: readonly SubmittedFile[], mostLines: number): Promise<boolean> {
    const replacement = await this.prepared.replacement?.(sources, mostLines);
    if (replacement) this.steps.replacement = this.programs.replacement = replacement;
    this.retries.areOff ||= !!replacement;
    return !!replacement;
  }

  get effort(): number {
    return this.steps.effort + (this.programs === this.steps ? 0 : this.programs.effort);
  }

  /** Starts a process ahead of the first request. */
  async start(purpose: 'steps' | 'programs' = 'steps'): Promise<void> {
    const { load } = this.prepared;
    if (!load || (purpose === 'programs' && !load.error)) await this[purpose].start();
  }

  async close(): Promise<void> {
    await Promise.all([
      this.steps.close(),
      this.programs.close(),
      this.unloadable?.rest?.close(),
      this.testsRest?.close(),
    ]);
  }

  /** How loading went, by a reply's event. */
  loadedIn(event: HarnessEvent | undefined): Loaded {
    const { interrupted, cellErrors, ...loaded } = event?.loaded ?? { output: '' };
    return {
      ...readable(this.prepared, loaded),
      ...readableCells(this.prepared, cellErrors),
      interrupted: interrupted && interruptionOf(interrupted),
    };
  }

  private async withoutDemo(): Promise<Runner | undefined> {
    const cut = await this.prepared.withoutDemo?.();
    return cut && new Runner(cut, this.limits, this.seed, this.budget);
  }

  private async persist<Result>(
    line: Line,
    attempt: () => Promise<Tried<Result>>,
  ): Promise<Result> {
    if (this.retries.spoilsProcess && line === this.steps) await line.close();
    for (;;) {
      const wasUsed = line.isUsed;
      const tried = await attempt();
      if (!this.retries.inNewProcess({ ...tried, wasUsed })) return tried.result;
      await line.close();
    }
  }

  private async attemptSteps(cases: Batch, options: StepsOptions): Promise<Tried<StepsRun>> {
    const { fresh = false, names = false, bulk, watch } = options;
    const steps = cases.reduce((sum, each) => sum + each.length, 0);
    const { areOff, stepByStep } = this.retries;
    const careful = !areOff && (stepByStep || steps <= smallBatch);
    const settings = { seed: this.seed, fresh, careful, names, bulk: !!bulk, watch };
    const seconds = careful || areOff ? this.limits.step : Math.min(quietSeconds, this.limits.step);
    const request = stepsRequest(cases, settings, bulk?.compiled);
    const reply = await this.steps.send(
      watch ? { ...request, ...(await this.prepared.watching?.()) } : request,
      steps + 1,
      seconds,
    );

    const observations = observationsIn(reply.events, this.prepared);
    const reported = observations.length;
    const [first] = reply.events;
    const output = reply.events.at(-1)?.gaveUp?.output ?? '';
    const mayEndEarly = bulk && reported < steps && observations.some((each) => each.stop?.endless);
    const isWhole = first?.loaded && (reported === steps || mayEndEarly);
    const stop = reply.stop ?? (isWhole ? undefined : await distrust(this.steps));
    if (!first?.loaded)
      return { reply, inBulk: !careful, result: { loaded: { output, stop }, seen: [] } };
    if (stop && steps > 0) observations[Math.min(reported, steps - 1)] = { output, stop };
    let taken = 0;
    const seen = cases.map((each) => observations.slice(taken, (taken += each.length)));
    const loaded = this.loadedIn(first);
    return { reply, inBulk: !careful, error: loaded.error, result: { loaded, seen } };
  }

  private async attemptProgram(input: ProgramInput, watch?: Watch): Promise<Tried<ProgramRun>> {
    const { programs, prepared, limits } = this;
    const seconds = Math.min(input.seconds ?? Infinity, limits.step);
    const request = programRequest(input, this.seed, watch);
    const reply = await programs.send(
      { ...request, ...(watch && (await prepared.watching?.())) },
      0,
      seconds,
    );
    // In a browser, a program that swallowed its own exit is reported first, and stopped later.
    const ran = reply.events.find((event) => event.ran)?.ran;
    if (ran)
      return { reply, result: runOf(prepared.readRun?.(ran) ?? ran, input, prepared, limits) };
    const output = reply.events.at(-1)?.gaveUp?.output ?? '';
    return { reply, result: stoppedRun(reply.stop ?? (await distrust(programs)), output) };
  }
}

async function distrust(line: Line): Promise<Stop> {
  await line.close();
  return garbage;
}
