import type { Family, Parser, Platform, Speller } from '../languages/family.ts';
import type { Check, ComparedCheck } from '../model/check.ts';
import type { Exercise } from '../model/exercise.ts';
import type { Message } from '../model/message.ts';
import type { Loaded } from '../model/observations.ts';
import { portable } from '../model/step.ts';
import type { Program } from '../model/submission.ts';
import type { Budget } from '../runner/budget.ts';
import type { Runner } from '../runner/runner.ts';
import type { Comparison } from '../transcript/compare.ts';
import type { Translator } from '../transcript/locale.ts';
import type { Oracle } from './oracle.ts';

export type Visibility = 'visible' | 'hidden';
export type ByVisibility<Each> = Readonly<Record<Visibility, Each>>;

export function visibilityOf({ hidden }: Check): Visibility {
  return hidden ? 'hidden' : 'visible';
}

/** What a class shares, for one family of languages and one locale. */
export interface Setting {
  readonly exercise: Exercise;
  /** The checks that are run. */
  readonly checks: readonly Check[];

  readonly seed: number;
  readonly family: Family;
  /** The functions and methods that the checks call. */
  readonly calledNames: () => ReadonlySet<string>;
  readonly speller: Speller;
  readonly parser: Parser;
  readonly bounded: Platform['bounded'];
  readonly locale: string;
  readonly translate: Translator;
  readonly oracle: Oracle;
  /** Only the first failed check is wanted, without an explanation. */
  readonly failFast: boolean;
  /** Does the work once for all submissions in this setting. */
  readonly shared: Once;
  /** The same for all settings. */
  readonly sharedByLocales: Once;
}

/** What a check gets, to run one submission. */
export interface Context extends Setting {
  readonly program: Program;
  /** The same among the provided files. */
  readonly laid: Program;
  /** The text of the entry file. */
  readonly source: string;
  /** Set where the student has written no code yet. */
  readonly unbegun: Message | undefined;
  readonly runner: Runner;
  readonly budget: Budget;
  /** Does the work once for this submission. Hidden checks share nothing with visible ones. */
  readonly once: Once;
  /** Is told how each load went, so that a demo that throws can be warned of. */
  readonly noteLoad: (loaded: Loaded) => void;
}

export type Once = <Result>(key: string, work: () => Result) => Result;

export function newOnce(): Once {
  const done = new Map<string, unknown>();
  return <Result>(key: string, work: () => Result): Result => {
    if (!done.has(key)) done.set(key, work());
    return done.get(key) as Result;
  };
}

export function comparisonFor(
  check: ComparedCheck,
  exercise: Exercise,
  { dialect, notation }: Family,
): Comparison {
  const { flags = {}, tolerance, prompts, printing, ignore } = check;
  return {
    carriedOver: dialect !== portable,
    flags,
    tolerance,
    prompts,
    printing,
    ignore,
    carriedNames: notation?.names(exercise) ?? {},
    errors: notation?.errors,
    hasFloats: notation?.hasFloats,
    byValue: exercise.style === 'folder',
    qualifiedErrors: exercise.style === 'docstrings',
  };
}
