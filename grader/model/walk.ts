// A failing run, line by line, as the pages step through it.

export interface Walk {
  readonly excerpts: readonly Excerpt[];
  readonly steps: readonly WalkStep[];
  /** The run went on after the last step. */
  readonly goesOn?: boolean;
}

/** Lines of the student's source, of which `line` is the first. */
export interface Excerpt {
  readonly file: string;
  readonly cell?: number;
  readonly line: number;
  readonly text: string;
}

/** A line that is about to run or, with `gives`, has returned that value. */
export interface WalkStep {
  /** An index in `excerpts`. */
  readonly excerpt: number;
  readonly line: number;
  /** Of the function. */
  readonly name?: string;
  /** The variables that differ from the step before. One that is gone is null. */
  readonly changes?: Readonly<Record<string, string | null>>;
  readonly gives?: string;
  /** How many steps are left out before this one. */
  readonly skipped?: number;
}
