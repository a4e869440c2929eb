import { familyOf } from '../languages/families.ts';
import type { Family, Keep, Speller } from '../languages/family.ts';
import { languageOf } from '../languages/registry.ts';
import { textOf } from '../languages/sources.ts';
import type { JudgeFile } from '../model/check.ts';
import type { Exercise } from '../model/exercise.ts';
import type { Observation, ProgramInput, ProgramRun } from '../model/observations.ts';
import type { Case } from '../model/step.ts';
import type { AuthorsProgram, Program } from '../model/submission.ts';
import { refuseBrokenLoad } from '../runner/broken-load.ts';
import { asAuthors } from '../runner/lacking.ts';
import type { Prepared } from '../runner/prepared.ts';
import { wireBatch, type Batch, type HarnessEvent, type Question } from '../runner/protocol.ts';
import { Runner, type StepsRun } from '../runner/runner.ts';
import { remember } from '../text/memoize.ts';

export type Prepare = (program: Program) => Promise<Prepared>;

type Answer = NonNullable<HarnessEvent['verdict']>;
type Traits = NonNullable<HarnessEvent['traits']>;

interface ReferenceProcess {
  readonly started: Promise<{ runner: Runner; speller: Speller }>;
  queue: Promise<unknown>;
}

const keptCases = 20_000;
const keptRuns = 1000;
/** Code that may read the clock, or load what it does not name, may give another result tomorrow. */
const mayDiffer = /date|time|clock|calendar|today|\bnow\b|importlib|__import__|sys\.path/i;

/** Runs the author's references and judges, each in a harness of its own that serves a class. */
export class Oracle {
  private readonly processes = new Map<AuthorsProgram, ReferenceProcess>();
  private readonly known = new Map<string, readonly Observation[]>();
  private readonly runs = new Map<string, Promise<ProgramRun>>();
  private readonly traits = new Map<JudgeFile, Promise<Traits>>();

  constructor(
    private readonly exercise: Exercise,
    private readonly prepare: Prepare,
    private readonly seed: number,
    private readonly keep?: Keep,
  ) {}

  /** The one in the submission's family, so that its interpreter alone is needed; else any. */
  referenceFor(family: Family): AuthorsProgram | undefined {
    const { references } = this.exercise;
    return references.find(({ language }) => familyOf(language) === family) ?? references[0];
  }

  /** Starts the reference's harness ahead of the first question, which will meet any fault. */
  wake(family: Family): void {
    const reference = this.referenceFor(family);
    if (reference) this.use(reference, (runner) => runner.start()).catch(() => undefined);
  }

  /** What the reference does in each case, all on one load. After a stop, the rest is missing. */
  observe(
    reference: AuthorsProgram,
    cases: readonly Case[],
    fresh = false,
  ): Promise<readonly (readonly Observation[])[]> {
    return this.use(reference, (runner, speller) => {
      const batch = cases.map((steps) => speller.commands(steps));
      const run = async (): Promise<StepsRun['seen']> => {
        const { loaded, seen } = await runner.runSteps(batch, { fresh });
        refuseBrokenLoad(loaded, reference, 'reference');
        return seen;
      };
      if (fresh) return run();
      return this.kept(reference, runner, batch, run, (seen) =>
        seen.every((steps) => steps.every(({ stop }) => !stop)),
      );
    });
  }

  /** What the reference does in each case on a fresh load. Students who fail alike share this. */
  async observeAlone(
    reference: AuthorsProgram,
    cases: readonly Case[],
  ): Promise<(readonly Observation[])[]> {
    const keys = cases.map((steps) =>
      JSON.stringify([reference.path, steps.map(({ source, input }) => [source, input])]),
    );
    const results = keys.map((key) => this.known.get(key));
    const unknown = cases.flatMap((steps, index) => (results[index] ? [] : [{ steps, index }]));
    const seen =
      unknown.length > 0
        ? await this.observe(
            reference,
            unknown.map(({ steps }) => steps),
            true,
          )
        : [];
    if (this.known.size > keptCases) this.known.clear();
    unknown.forEach(({ index }, at) => {
      const observations = (results[index] = seen[at] ?? []);
      if (observations.length > 0) this.known.set(keys[index] ?? '', observations);
    });
    return results.map((observations) => observations ?? []);
  }

  /** Has a Python reference's harness compile steps once, as that is most of a submission's work. */
  async compile(batch: Batch, family: Family): Promise<string | undefined> {
    const reference = this.referenceFor(family);
    if (!family.compilesSteps || !reference || familyOf(reference.language) !== family)
      return undefined;
    const request = { op: 'compile', codes: wireBatch(batch).codes } as const;
    return this.use(reference, (runner) => {
      const ask = async (): Promise<string | undefined> =>
        (await runner.ask(request, 0)).events[0]?.compiled;
      return this.kept(reference, runner, request, ask, Boolean);
    });
  }

  /** Students who fail alike shrink through the same runs, and share them. */
  runProgram(reference: AuthorsProgram, input: ProgramInput): Promise<ProgramRun> {
    if (this.runs.size > keptRuns) this.runs.clear();
    const key = JSON.stringify([reference.path, input]);
    return remember(this.runs, key, () =>
      this.use(reference, (runner) => runner.runProgram(input)).catch((error: unknown) => {
        this.runs.delete(key);
        throw error;
      }),
    );
  }

  /** Only where a judge wants the reference's result is that worked out, and packed. */
  async traitsOf(judge: JudgeFile | undefined): Promise<Traits> {
    if (!judge) return {};
    return remember(
      this.traits,
      judge,
      async () => (await this.consult(judge, [])).at(-1)?.traits ?? {},
    );
  }

  async ask(judge: JudgeFile, questions: readonly Question[]): Promise<Answer[]> {
    return (await this.consult(judge, questions)).flatMap(({ verdict }) => verdict ?? []);
  }

  async close(): Promise<void> {
    const processes = [...this.processes.values()];
    this.processes.clear();
    await Promise.allSettled(
      processes.map(({ queue, started }) => queue.then(async () => (await started).runner.close())),
    );
  }

  private kept<Value>(
    reference: AuthorsProgram,
    { prepared }: Runner,
    question: unknown,
    work: () => Promise<Value>,
    isFinal: (value: Value) => boolean,
  ): Promise<Value> {
    const { keep, seed, exercise } = this;
    const code = [...reference.files, ...exercise.provided].filter(({ path }) => languageOf(path));
    const asked = JSON.stringify(question);
    // A package may be edited where it is installed.
    const isSteady =
      exercise.requires.length === 0 &&
      ![asked, ...code.map(textOf)].some((text) => mayDiffer.test(text));
    if (!keep || !isSteady) return work();
    const whole = [prepared.opening, exercise.limits, seed, asked];
    return keep(familyOf(reference.language).id, whole, work, isFinal);
  }

  private consult(
    judge: JudgeFile,
    questions: readonly Question[],
  ): Promise<readonly HarnessEvent[]> {
    return this.use(judge.program, async (runner) => {
      const request = {
        op: 'judge',
        seed: this.seed,
        function: judge.function,
        questions,
      } as const;
      const { events, stop } = await runner.ask(request, questions.length + 1);
      refuseBrokenLoad({ ...runner.loadedIn(events.at(-1)), stop }, judge.program, 'judge');
      return events;
    });
  }

  private use<Result>(
    program: AuthorsProgram,
    work: (runner: Runner, speller: Speller) => Promise<Result>,
  ): Promise<Result> {
    const running = remember(this.processes, program, () => ({
      started: this.start(program),
      queue: Promise.resolve(),
    }));
    const result = running.queue.then(async () => {
      const { runner, speller } = await running.started;
      return work(runner, speller);
    });
    running.queue = result.catch(() => undefined);
    return result.catch((error: unknown) => {
      throw asAuthors(error, program.path);
    });
  }

  private async start(program: AuthorsProgram): ReferenceProcess['started'] {
    const { exercise, seed } = this;
    return {
      runner: new Runner(await this.prepare(program), exercise.limits, seed),
      speller: await familyOf(program.language).speller(exercise),
    };
  }
}
