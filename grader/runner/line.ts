import { InputError } from '../model/errors.ts';
import type { Limits } from '../model/limits.ts';
import type { Budget } from './budget.ts';
import { Connection, outOfTime, type Launch, type Reply } from './connection.ts';
import { Lacking } from './lacking.ts';
import { limitBehind } from './limits.ts';
import type { Prepared } from './prepared.ts';
import type { HarnessRequest, Replacement, WireError } from './protocol.ts';

/** The interpreter lacks what the exercise needs, which is the instructor's to mend. */
export class MissingModules extends InputError {}

const stepsInOneEffort = 50;
const effortOfStop = 500;

/** The way to one harness, which is started when it is needed, and again after it was stopped. */
export class Line {
  /** The harness has served a request. */
  isUsed = false;
  /** What the harness runs in place of the sources that it was opened with. */
  replacement: Replacement | undefined;
  /** What its requests have taken: see `Prepared.efforts`. */
  effort = 0;
  private connection: Promise<Connection> | undefined;
  private replaced: Replacement | undefined;

  constructor(
    private readonly launch: Launch,
    private readonly prepared: Prepared,
    private readonly limits: Limits,
    private readonly budget: Budget,
  ) {}

  start(): Promise<Connection> {
    return (this.connection ??= this.connect().catch((error: unknown) => {
      this.connection = undefined;
      throw error;
    }));
  }

  /** `results` is how many steps, loads and verdicts the request may report. */
  async send(request: HarnessRequest, results: number, seconds: number): Promise<Reply> {
    if (this.budget.exhausted) return { events: [], stop: outOfTime(this.budget) };
    const connection = await this.start();
    this.isUsed = true;
    const reply = await connection.ask(
      this.withReplacement(request),
      results,
      seconds,
      this.budget,
    );
    this.effort += this.effortOf(request, results, reply);
    // A full disk or a crowd of processes must not reach the next check.
    const metLimit = (seen: { error?: WireError } | number): boolean =>
      typeof seen !== 'number' && !!seen.error && !!limitBehind(seen.error, this.limits);
    const isSpoilt = reply.events.some(
      ({ seen, ran, tested, lingers }) =>
        lingers ||
        seen?.some(metLimit) ||
        (tested && metLimit(tested)) ||
        (ran && (ran.lingers || metLimit(ran))),
    );
    if (reply.stop || isSpoilt) await this.close();
    if (reply.lack) throw new Lacking(reply.lack);
    if (reply.isOurs) throw new Error('The sandbox was ended from outside.');
    return reply;
  }

  async close(): Promise<void> {
    const { connection } = this;
    this.connection = this.replaced = undefined;
    this.isUsed = false;
    await (await connection?.catch(() => undefined))?.close();
  }

  private withReplacement(request: HarnessRequest): HarnessRequest {
    if (this.replaced === this.replacement) return request;
    return { ...request, replacing: (this.replaced = this.replacement) };
  }

  private effortOf(request: HarnessRequest, results: number, { stop }: Reply): number {
    const { efforts } = this.prepared;
    // A further turn of a dialogue starts no process.
    const own =
      ('continues' in request && request.continues ? undefined : efforts[request.op]) ?? 1;
    return own + results / stepsInOneEffort + (stop ? efforts.start + effortOfStop : 0);
  }

  private async connect(): Promise<Connection> {
    const { opening, interpreter } = this.prepared;
    const connection = await Connection.open(this.launch, this.limits);
    const { events, stop, lack, errorOutput = '' } = await connection.ask(opening, 0, 60);
    const missing = events[0]?.missing ?? [];
    if (!stop && missing.length === 0) return connection;
    await connection.close();
    // None of the student's code has run yet.
    if (lack) throw new Lacking(lack, true);
    if (stop)
      throw new Error(`The harness ${stop.message} as it took the files.\n${errorOutput}`.trim());
    throw new MissingModules(
      `The exercise needs ${missing.join(', ')}, which ${interpreter} lacks. ` +
        'Install it there, or name the right interpreter or virtual environment with --python.',
    );
  }
}
