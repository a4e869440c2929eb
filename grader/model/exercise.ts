import type { Check } from './check.ts';
import { InputError } from './errors.ts';
import { defaultLimits, type Limits } from './limits.ts';
import type { Hints, Language, UncheckedPoints } from './results.ts';
import type { AuthorsProgram, SubmittedFile } from './submission.ts';
import type { TestFile } from './tests.ts';

export const dictForms = ['object', 'map'] as const;
export type Dicts = (typeof dictForms)[number];

export interface Exercise {
  readonly name: string;
  readonly title: string;
  /** All but `folder` are bare files. `text` and `docstrings` are graded exactly as doctest would. */
  readonly style: 'folder' | 'text' | 'docstrings' | 'tests';
  /** Markdown, by locale. */
  readonly statements: Readonly<Record<string, string>>;
  readonly checks: readonly Check[];
  /** Set for an assignment. Its `checks` then list theirs too: see model/assignment.ts. */
  readonly problems?: readonly Problem[] | undefined;
  /** In a pack: they stand in for the checks with their ids. See `Family.standIns`. */
  readonly javascriptChecks?: readonly Check[];
  /** In a pack: the seed that its cases were frozen with. */
  readonly seed?: number;
  /** Checks that a pack knows only by their title and points. */
  readonly unchecked: readonly UncheckedPoints[];
  readonly limits: Limits;
  /** How much a student is told of where a fault lies. Default: `line`. */
  readonly hints?: Hints | undefined;
  /** Undefined where the author did not say. */
  readonly languages?: readonly Language[];
  /** The first is the one that the exercise is written in. */
  readonly locales: Readonly<Record<string, Locale>>;
  /** The locale that it was handed out in. It decides where the code does not. */
  readonly preferredLocale?: string | undefined;
  readonly javascript: {
    readonly names: Readonly<Record<string, string>>;
    readonly operators: Readonly<Record<string, string>>;
    readonly dicts?: Dicts | undefined;
  };
  /** Its names and operators go before those for JavaScript. */
  readonly java?:
    | {
        readonly names: Readonly<Record<string, string>>;
        readonly operators: Readonly<Record<string, string>>;
        readonly jars: readonly SubmittedFile[];
      }
    | undefined;
  /** How each language is compiled, where the author has said. */
  readonly compiling?: Readonly<Partial<Record<Language, Compiling>>> | undefined;
  readonly references: readonly AuthorsProgram[];
  readonly provided: readonly SubmittedFile[];
  readonly testFiles: readonly TestFile[];
  /** Patterns of provided files that the author keeps for hidden checks. */
  readonly secret: readonly string[];
  /** The files that students start from, in every locale. `startersIn` gives one locale's. */
  readonly starters: readonly StarterFile[];
  /** The name under which transcripts import the submission, and that its file usually has. */
  readonly module?: string;
  /** Python modules that the interpreter must have. */
  readonly requires: readonly string[];
  /** The import statements of a teacher's module, which its docstrings may rely on. */
  readonly prelude: readonly string[];
  /** Python that is run before each cell of a notebook. */
  readonly beforeCell?: string | undefined;
  /** checks.ts and what it imports, compiled. */
  readonly code: readonly CompiledModule[];
  /** `verify` refuses these. An exercise that has some still grades. */
  readonly idleKeys: readonly InputError[];
  /** The file or folder that it was loaded from, and every file that was read for it. */
  readonly path: string;
  readonly sources: readonly string[];
}

export interface Compiling {
  readonly standard?: string | undefined;
  readonly flags?: readonly string[] | undefined;
}

/** One exercise of an assignment. Its name starts the ids of its checks there. */
export interface Problem extends Exercise {
  /** Where a hand-out has its files: at the top, or where names would clash, in a folder. */
  readonly folder: string;
}

export interface StarterFile extends SubmittedFile {
  /** Set for a file of `starter.<locale>/`. */
  readonly locale?: string | undefined;
}

export interface Locale {
  readonly names: Readonly<Record<string, string>>;
  /** Whole messages and whole lines of output. `{}` stands for a part that stays as it is. */
  readonly messages: Readonly<Record<string, string>>;
  /** Made last and in this order, anywhere in steps, input and output. */
  readonly replace?: readonly Replacement[] | undefined;
}

export type Replacement = { readonly to: string } & (
  { readonly text: string } | { readonly pattern: string }
);

export type CompiledModule = {
  readonly path: string;
  /** Another name under which other modules import it, where no file has that name. */
  readonly alias?: string | undefined;
} & (
  | {
      /** An expression for a `ModuleFactory`, with the lines of the source that it wraps. */
      readonly code: string;
      readonly esm: boolean;
    }
  | { readonly problem: { readonly message: string; readonly line: number } }
);

export const blankExercise: Exercise = {
  name: '',
  title: '',
  style: 'folder',
  statements: {},
  checks: [],
  unchecked: [],
  limits: defaultLimits,
  locales: { en: { names: {}, messages: {} } },
  javascript: { names: {}, operators: {} },
  references: [],
  provided: [],
  testFiles: [],
  secret: [],
  starters: [],
  requires: [],
  prelude: [],
  code: [],
  idleKeys: [],
  path: '',
  sources: [],
};

/** Whether it must be loaded with `runSkipped` to be what it is. */
export function runsAllSkipped({ testFiles }: Exercise): boolean {
  return testFiles.length > 0 && testFiles.every(({ runsSkipped }) => runsSkipped);
}
