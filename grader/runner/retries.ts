// Decides when steps or a run are tried again, for one submission. Each second try takes away
// something of ours that may be the real cause: a process that earlier code has used, a batch that
// hides its slow step, loading a demo, or the way in which the input was given.
import type { Limits } from '../model/limits.ts';
import type { Loaded, ProgramInput, ProgramRun, RaisedError } from '../model/observations.ts';
import type { Budget } from './budget.ts';
import type { Reply } from './connection.ts';
import type { Prepared } from './prepared.ts';

/** What one request came to. */
export interface Attempt {
  readonly reply: Reply;
  /** The process had run other code before. */
  readonly wasUsed: boolean;
  /** Its steps were not reported one by one. */
  readonly inBulk?: boolean;
  /** The error that ended the load. */
  readonly error?: RaisedError | undefined;
}

/** A run, and what is wrong with it. */
export interface Judged<Fault> {
  readonly run: ProgramRun;
  readonly fault: Fault | undefined;
}

const mostTrueErrors = 3;

export class Retries {
  /** Each step is reported at once. */
  stepByStep: boolean;
  /** The code runs only once in a process, as where it defines a property of Array.prototype. */
  spoilsProcess = false;
  /** For an edited copy, of which a quick answer is worth more than a fair one. */
  areOff = false;
  /** Errors that a new process gives too, and the one that is being put to that test. */
  private readonly trueErrors = new Set<string>();
  private doubted: string | undefined;
  private piped = false;
  private triesOtherFeeding: boolean;

  constructor(
    private readonly prepared: Prepared,
    private readonly limits: Limits,
    private readonly budget: Budget,
  ) {
    this.stepByStep = prepared.slowToRestart ?? false;
    this.triesOtherFeeding = prepared.noticesPipe ?? false;
  }

  /** Whether to send the same request to a new process. */
  inNewProcess({ reply: { stop, events }, wasUsed, inBulk, error }: Attempt): boolean {
    if (this.areOff) return false;
    // What earlier code left behind, such as a locked folder, is not this request's fault.
    if (wasUsed && stop && stop.reason !== 'timeout' && events.length === 0) return true;
    if (inBulk && stop && !events.at(-1)?.gaveUp) return (this.stepByStep = true);
    return !this.prepared.slowToRestart && this.doubts(error?.text, wasUsed);
  }

  /** Whether to load the submission again without its demo, which may be what met the limit. */
  withoutDemo({ stop }: Loaded): boolean {
    return stop !== undefined && !this.budget.exhausted && !this.areOff;
  }

  /** Runs a program, and where that is wrong, gives it its input in the other ways that are right. */
  async withOtherInput<Fault>(
    input: ProgramInput,
    attempt: (input: ProgramInput) => Promise<Judged<Fault>>,
  ): Promise<Judged<Fault>> {
    const { budget, limits, piped } = this;
    const hadTime = !budget.exhausted;
    const first = await pastLastPrompt({ ...input, piped }, attempt);
    if (!first.fault || !this.triesOtherFeeding || !hadTime) return first;
    // A program may be written for a terminal or for pipes, which differ in what they hold back.
    const second = await budget.aside(2 * limits.step, () =>
      pastLastPrompt({ ...input, piped: !piped }, attempt),
    );
    if (second.run.stop) this.triesOtherFeeding = false;
    if (second.fault) return first;
    this.piped = !piped;
    return second;
  }

  private doubts(error: string | undefined, wasUsed: boolean): boolean {
    const { doubted, trueErrors } = this;
    this.doubted = undefined;
    if (doubted !== undefined && doubted !== error) {
      this.spoilsProcess = true;
      return false;
    }
    if (error === undefined || trueErrors.has(error) || trueErrors.size >= mostTrueErrors)
      return false;
    if (wasUsed) this.doubted = error;
    else trueErrors.add(error);
    return wasUsed;
  }
}

/** A right program may end with "Press Enter to exit". One that goes on asking is not right. */
async function pastLastPrompt<Fault>(
  input: ProgramInput,
  attempt: (input: ProgramInput) => Promise<Judged<Fault>>,
): Promise<Judged<Fault>> {
  const first = await attempt(input);
  const { stop, error } = first.run;
  if (stop || !(error?.type === 'EOFError' || error?.lacksInput)) return first;
  const again = await attempt({ ...input, enters: 1 });
  return !again.fault && again.run.prompted === first.run.prompted ? again : first;
}
