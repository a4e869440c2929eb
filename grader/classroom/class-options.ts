import type { TestFileOptions } from '../exercise/test-files/with-tests.ts';
import type { GraderOptions } from '../grading/grader.ts';
import type { ClassResults } from './results.ts';
import type { Progress } from './run/grade-handins.ts';
import type { OpenPool } from './run/pool.ts';
import type { LateOptions } from './scoring/late/policy.ts';

/** What the output folder keeps from an earlier run need not be given again. */
export interface ClassOptions extends TestFileOptions, Pick<GraderOptions, 'locale'> {
  /** A bundled name, or the path of an exercise. */
  readonly exercise?: string;
  /** The folder or zip with the hand-ins. */
  readonly download?: string;
  readonly out: string;
  /** A platform's gradebook export, or a plain list of students. */
  readonly roster?: string;
  /** The roster's column for this exercise, where its title does not show that. */
  readonly column?: string;
  /** A marks sheet to read besides the one in the output folder. */
  readonly marks?: string;
  readonly late?: Partial<LateOptions>;
  /** Goes on where the reference fails its own checks. */
  readonly allowFailingReference?: boolean;
  /** The settings to remove from the output folder, by their flags' names, such as `due`. */
  readonly forget?: readonly string[];
  /** Replaces the seed that the output folder keeps. */
  readonly seed?: number;
  /** How many submissions are graded at once. Default: one for each core, and one more in a sandbox. */
  readonly jobs?: number;
  /** Whether to search for repairs once the grades are written. Default: true. */
  readonly repair?: boolean | undefined;
  /** Default: grade on this machine. */
  readonly openPool?: OpenPool;
  readonly onProgress?: (progress: Progress) => void;
}

/** The options, completed with what the output folder keeps. */
export interface SettledOptions extends ClassOptions {
  readonly exercise: string;
  readonly download: string;
  readonly late?: LateOptions;
}

export interface GradedClass {
  /** What results.json holds. */
  readonly results: ClassResults;
  /** The ids of the hand-ins that have no place on the roster. */
  readonly unmatched: readonly string[];
  /** Where the output files went that somebody had changed by hand. */
  readonly setAside: readonly string[];
  /** The settings that were taken from the output folder, as flags. */
  readonly kept: readonly string[];
  /** Paths. The last three are absent where they were not written. */
  readonly files: {
    readonly report: string;
    readonly grades: string;
    readonly marks: string;
    readonly feedback?: string;
    readonly moodleFeedback?: string;
    readonly gradebook?: {
      readonly path: string;
      readonly platform: string;
      /** The title of the column with the grades, and how many it holds. */
      readonly title: string;
      readonly count: number;
    };
  };
}
