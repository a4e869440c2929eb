// What the grader needs of a family of languages, and of the place where its code runs.
import type { Idiom } from '../feedback/evidence.ts';
import type { Check } from '../model/check.ts';
import type { DiskRules } from '../model/disk-rules.ts';
import type { Exercise } from '../model/exercise.ts';
import type { Limits } from '../model/limits.ts';
import type { Language } from '../model/results.ts';
import type { Case, Dialect } from '../model/step.ts';
import type { Program, SubmittedFile } from '../model/submission.ts';
import type { Syntax } from '../model/syntax.ts';
import type { BuildRequest, Built, ClassSignature } from '../runner/build-messages.ts';
import type { Launch } from '../runner/connection.ts';
import type { Prepared } from '../runner/prepared.ts';
import type { Command } from '../runner/protocol.ts';
import type { Value } from '../transcript/literal.ts';
import type { NativeErrors } from '../transcript/native-errors.ts';
import type { Translator } from '../transcript/locale.ts';
import type { Phrases } from './mutation/phrases.ts';
import type { FamilyId } from './registry.ts';

/** What only few runs need is async, and is loaded on first use. */
export interface Family {
  readonly id: FamilyId;
  /** Its languages, as a message names them. */
  readonly name: string;
  /** Transcripts in this dialect run as they are written. */
  readonly dialect?: Dialect;
  readonly idiom: Idiom;
  /** Set where portable steps are carried over to it. */
  readonly notation?: Notation;
  /** Whether a teacher's module can be an exercise, through its docstrings. */
  readonly hasDocstrings?: boolean;
  /** Whether its harness can compile steps for other harnesses. */
  readonly compilesSteps?: boolean;
  /** What it calls a name of the portable dialect. */
  spell(name: string, exercise: Pick<Exercise, 'javascript' | 'java'>): string;
  /** In a pack: the checks that its own reference answers otherwise than the first family's. */
  standIns?(exercise: Exercise): readonly Check[] | undefined;
  imports(file: SubmittedFile): Imports;
  /** The names that a file defines or exports; undefined where it is hard to read. */
  definitions(file: SubmittedFile): readonly string[] | undefined;
  /** The comments at the top of a source. Absent where `headerOf` finds them. */
  header?(source: string): string;
  /** Whether a file can use what another defines without naming it. Its imports have `links`. */
  readonly isLinked?: boolean;
  /** The path as an import knows it. Two files with one such name cannot both be imported. */
  moduleOf(path: string): string;
  /** Whether importing the file by its name would hide a part of the standard library. */
  hidesLibrary?(path: string): boolean;
  /** The source, with any declaration of its encoding changed to UTF-8. */
  declaringUtf8?(source: string): string;
  speller(exercise: Exercise): Promise<Speller>;
  prepare(program: Runnable, exercise: Exercise, platform: Platform): Promise<Prepared>;
  parser(platform: Platform): Parser;
  /** Absent where its sources are not edited: it gets no repairs, mutants or translations. */
  readonly editor?: Editor;
  /** Absent where it runs no test files. */
  readonly tests?: TestReader;
  /** The solution in the exercise that `init` writes. */
  sample(language: Language): Sample | ProgramSample;
}

/** What the values and errors of portable steps come to in another language. */
export interface Notation {
  readonly errors: NativeErrors;
  /** Whether it tells `2.0` from `2`. */
  readonly hasFloats: boolean;
  /** What the exercise calls portable names there. */
  readonly names: (exercise: Exercise) => Readonly<Record<string, string>>;
  /** With `characters`, a text of one character is written as a character. */
  readonly show: (value: Value, characters?: boolean) => string;
  /** Whether a value that a step prints is shown that way too. */
  readonly showsPrinted?: boolean;
}

export interface Editor {
  phrases(): Promise<Phrases>;
  /** The source with a locale's names, for `verify`. */
  renamed(path: string, source: string, renamer: Translator): Promise<string>;
  /** Where an import holds a name, the imported file is renamed with it. */
  movedPath?(path: string, renamer: Translator): string;
}

export interface Imports {
  /** The paths of the files that it loads, where they exist. */
  readonly paths: readonly string[];
  /** Those from which it takes types alone, and so does not load. */
  readonly typePaths: readonly string[];
  /** The modules that it loads from whatever folder has them, as `moduleOf` spells them. */
  readonly modules: readonly string[];
  /** The packages, beyond the standard library, that must be installed for the file to load. */
  readonly packages: readonly string[];
  readonly links?: Links;
}

/** A name is a class with its package, a function, a `Class.method`, or a slash and a header. */
export interface Links {
  readonly needs: readonly Need[];
  /** The names for which another file may take this one along. */
  readonly provides: readonly string[];
  /** The names that are no longer needed once this file is part of a program. */
  readonly defines: readonly string[];
  readonly hasMain: boolean;
}

export interface Need {
  /** Any one will do, and the first is preferred. */
  readonly names: readonly string[];
  /** The library may have it, so only a file in the same folder is taken for it. */
  readonly isOptional?: boolean;
}

/** A program with every file that is laid for it. */
export interface Runnable extends Program {
  /** The entry file, and the sources that it leads to. */
  readonly sources: readonly SubmittedFile[];
}

/** How steps are written in one family of languages. */
export interface Speller {
  /** What the harness runs. Throws an InputError for a step that cannot be carried over. */
  commands(steps: Case): readonly Command[];
  /** What the student would type, for each step. `source` is their entry file. */
  shown(steps: Case, source: string, signatures?: readonly ClassSignature[]): readonly string[];
  readonly prompt: string;
}

/** Reads an instructor's test file without running it. Its harness answers a `TestsRequest`. */
export interface TestReader {
  /** Whether a bare file holds tests, and not transcripts. */
  isTestFile(file: SubmittedFile): boolean;
  outline(file: SubmittedFile): TestOutline;
  /** The names of the files that a framework takes from a test file's folder and those above. */
  readonly settings: readonly string[];
  /** The source as it must be to run in the submission's folder. No line moves. */
  adapted(source: string): string;
  /** The assets that its `prepare` may ask the platform for. */
  readonly assets: readonly string[];
  /** What stands in the place of a hidden test. */
  readonly nothing: string;
  /** Whether a test is shown from this of its lines on. Those before it are decorators. */
  opensTest(line: string): boolean;
  /** The module that an import looked for in vain, if that is what the error says. */
  lackedModule(error: { readonly message: string }): string | undefined;
}

export interface TestOutline {
  readonly framework: string;
  /** What the interpreter must have. */
  readonly packages: readonly string[];
  /** All that it imports or starts and that may be a student's or an instructor's. */
  readonly imports: readonly TestImport[];
}

export interface TestImport {
  readonly specifier: string;
  /** The name of its file, without an extension. */
  readonly name: string;
  /** Where that file may lie, from the folder that the importer's path starts at. */
  readonly paths: readonly string[];
  /** The names that are taken from it. */
  readonly names: readonly string[];
  /** It may be no module, or one of the library's. It counts only where a file's name says so. */
  readonly isDoubtful?: boolean;
}

export interface Construct {
  /** A `reference` leads to a function without calling it there, as in `total = add_up`. */
  readonly kind: 'call' | 'import' | 'loop' | 'recursion' | 'definition' | 'reference';
  /** The dotted name that is called or imported; for a loop, `for`, `while` or `comprehension`. */
  readonly name: string;
  readonly line: number;
  /** The functions and classes around it, outermost first. A member's name starts with a dot. */
  readonly within: readonly string[];
  /** For a call: what is called is defined in this file. */
  readonly own?: boolean;
  /** It rests on one of several definitions of a name, and only a run would tell which counts. */
  readonly doubtful?: boolean;
  /** It may not be compiled at all, or be something else. */
  readonly isUnsure?: boolean;
  /** For messages: the name as it stands there, where that is another. */
  readonly written?: string;
  /** More names that it answers to, such as those that `import java.util.*` brings. */
  readonly brings?: readonly string[];
  /**
   * In a linked language: the least and the most arguments of a call or a function. There the name
   * of a function ends in `@` and its position, which keeps overloads apart, and that of a call on
   * an object starts with the object's class, or with a dot where that is not known.
   */
  readonly arity?: readonly [number, number];
  /** It goes through `super`, or from one constructor to another. */
  readonly isInherited?: boolean;
}

/** Reads sources without running them. Call `close` when it is done. */
export interface Parser {
  /** The constructs of a file, without those of replaced definitions; undefined where it cannot be parsed. */
  constructs(path: string, source: string): Promise<Construct[] | undefined>;
  /** For an `Editor`. Throws an InputError where the file cannot be parsed. */
  syntax?(path: string, source: string): Promise<Syntax>;
  close(): Promise<void>;
}

export interface Sample {
  /** The tag of a Markdown fence that holds a session. */
  readonly tag: string;
  readonly error: string;
  /** Its file's name, where that is not `solution`. */
  readonly stem?: string;
  solution(refusal: string): string;
  readonly starter: string;
  /** The prompt that prints a call's result. */
  printing(call: string): string;
  /** A call in a transcript, with the error that it raises. */
  raising(call: string, refusal: string): string;
}

/** For a language that has whole programs only. */
export interface ProgramSample {
  readonly program: string;
  readonly starter: string;
}

/** Where code runs: in this machine's sandbox, or in a browser's worker. */
export interface Platform {
  /** The isolation that it really gives. */
  readonly sandbox: string;
  /** Absent where the working folder can hold any file that is handed in. */
  readonly disk?: DiskRules | undefined;
  /** Throws an InputError where it is missing. It may load the tests' `frameworks` ahead. */
  interpreter(
    family: FamilyId,
    limits: Limits,
    frameworks?: readonly string[],
  ): Promise<Interpreter>;
  /** Spares `work` where an earlier run, with the same interpreter, got a final answer to `question`. */
  readonly kept?: Keep | undefined;
  /** The text of a file that the build made. */
  asset(name: string): Promise<string>;
  /** Runs a parser or a pattern on a student's text. Throws a RangeError where that takes too long. */
  readonly bounded: <Result>(work: () => Result, milliseconds?: number) => Result;
}

export type Keep = <Value>(
  family: FamilyId,
  question: unknown,
  work: () => Promise<Value>,
  isFinal: (value: Value) => boolean,
) => Promise<Value>;

export interface Interpreter {
  readonly name: string;
  readonly launch: Launch;
  /** Absent where there are no processes to run programs in. */
  readonly supervisor?: Launch;
  readonly slowToRestart?: boolean;
  /** For a compiled language. It runs in a sandbox of its own, where no student's code does. */
  readonly build?: (request: BuildRequest) => Promise<Built>;
}
