// Looks for one change, or else two, with which a program passes. Counts bound it, never clocks.
import type { Failure } from '../../model/results.ts';
import type { Context } from '../context.ts';
import { fewLines, manyLines, type Bench, type Sources } from './bench.ts';
import { candidatesFor, edited, type Candidate } from './candidates.ts';
import { failuresIn } from './clues.ts';
import { fingerprintOf, progressOf } from './progress.ts';
import { allPassed, type Sample, type Sampled, type Sight } from './sample.ts';

/** A candidate, with the sources before and after it. */
export interface Move {
  readonly candidate: Candidate;
  readonly from: Sources;
  readonly to: Sources;
}

interface Lead {
  readonly move: Move;
  readonly promise: number;
  /** The same edit fits in just one other place. */
  readonly hasTwin: boolean;
}

/** Tries at most, and for a costly kind of check the effort that ends them sooner. */
const forSingles = { tries: 450, effort: 2400 };
const forEachLead = { tries: 90, effort: 600 };
const mostLeads = 4;
/** An edit that mends a whole check is worth a longer search for the second. */
const forGoodLead = { tries: 250, effort: 1500 };
/** Two wild guesses may happen to fit a few examples, and would point at the wrong lines. */
const mostCostOfPair = 7;
const mostEffort = 4500;

export class Search {
  /** The samples that earlier edits have failed, so that no edit is examined in vain twice. */
  private readonly samples: Sample[] = [];
  private readonly tried = new Set<string>();

  constructor(
    private readonly bench: Bench,
    private readonly context: Context,
    /** Grades the sources as a submission is graded. */
    private readonly confirm: (sources: Sources) => Promise<boolean>,
  ) {}

  /** `reported` are the failures of the report, which have their lines. */
  async run(sources: Sources, reported: readonly Failure[]): Promise<Move[] | undefined> {
    const leads = new Map<string, Lead>();
    const single = await this.mend({ to: sources }, reported, forSingles, leads);
    if (single) return [single];
    const best = [...leads.values()].sort((one, other) => other.promise - one.promise);
    // Half the mending of a slip that was made twice shows little progress.
    const twins = [...leads.values()].filter(({ hasTwin }) => hasTwin);
    const chosen = new Set([...best.slice(0, 1), ...twins.slice(0, 1), ...best]);
    for (const [index, { move, promise }] of [...chosen].slice(0, mostLeads).entries()) {
      const second = await this.mend(
        move,
        [],
        index === 0 && promise > 1 ? forGoodLead : forEachLead,
      );
      if (second) return [move, second];
    }
    return undefined;
  }

  private async mend(
    { to: from, candidate: earlier }: Pick<Move, 'to'> & Partial<Move>,
    reported: readonly Failure[],
    allowed: typeof forSingles,
    leads?: Map<string, Lead>,
  ): Promise<Move | undefined> {
    const { bench, tried } = this;
    const end = Math.min(bench.effort + allowed.effort, mostEffort);
    const failing = bench.effort < end ? await bench.examine(from) : undefined;
    if (!failing) return undefined;
    const { sample, sights } = failing;
    const run = await this.runnerFor(failing, from);
    // A step that shows nothing passes, and may yet have failed to do its work.
    const suspects = sights.map(({ passed, wanted }) => !passed || wanted === '');
    const failed = (some: readonly Sight[]): string =>
      fingerprintOf(some.filter((_, index) => suspects[index] ?? true));
    const notices = async (sources: Sources): Promise<boolean> =>
      failed(await run(sample, sources)) !== failed(sights);
    const failures = [...reported, ...failuresIn(sights)];
    const patient = { sources: from, sights, failures, earlier, notices };

    const last = tried.size + allowed.tries;
    const candidates = await candidatesFor(patient, this.context);
    for (const candidate of candidates) {
      const isFarFetched = earlier && earlier.cost + candidate.cost > mostCostOfPair;
      if (bench.effort >= end || tried.size >= last || isFarFetched) break;
      const to = edited(from, candidate.path, candidate.edits);
      const text = to?.get(candidate.path);
      if (!to || text === from.get(candidate.path)) continue;
      if (tried.size === tried.add([...to.values()].join('\0')).size) continue;

      const move = { candidate, from, to };
      const seen = await run(sample, to);
      const further = allPassed(seen) ? await this.furtherFailure(to, run) : undefined;
      if (allPassed(seen) && !further && (await this.confirm(to))) return move;
      const progress = further ? 1.5 + further.passed : progressOf(sights, seen);
      const promise = progress - candidate.cost / 50;
      // Of edits that have one effect, the likeliest comes first.
      const effect = fingerprintOf(further?.sights ?? seen);
      if (progress === 0 || !leads || leads.has(effect)) continue;
      const alike = candidates.filter(({ manner }) => manner === candidate.manner);
      leads.set(effect, { move, promise, hasTwin: new Set(alike.map(({ at }) => at)).size === 2 });
    }
    return undefined;
  }

  /** A sample gets few lines, unless it needs more as the code is now. */
  private async runnerFor({ sample, sights }: Sampled, sources: Sources) {
    const brief = await this.bench.run(sample, sources, fewLines / 4);
    const lines = fingerprintOf(brief) === fingerprintOf(sights) ? fewLines : manyLines;
    return (each: Sample, text: Sources) => this.bench.run(each, text, lines);
  }

  /** For code that passes one sample: what it fails, and the share of the samples that it passes. */
  private async furtherFailure(
    sources: Sources,
    run: (sample: Sample, sources: Sources) => Promise<readonly Sight[]>,
  ): Promise<{ sights: readonly Sight[]; passed: number } | undefined> {
    const { samples } = this;
    const found = async (): Promise<readonly Sight[] | undefined> => {
      for (const sample of samples) {
        const sights = await run(sample, sources);
        if (!allPassed(sights)) return sights;
      }
      const failing = await this.bench.examine(sources);
      if (failing) samples.push(failing.sample);
      return failing?.sights;
    };
    const sights = await found();
    return (
      sights && { sights, passed: sights.filter(({ passed }) => passed).length / sights.length }
    );
  }
}
