import type { Message } from '../model/message.ts';
import type { RaisedError } from '../model/observations.ts';
import type { Leniency } from '../model/results.ts';
import type { Watched } from '../model/watched.ts';

/** All that is known of one wrong answer. Texts are in the student's language and locale. */
export interface Evidence {
  readonly idiom: Idiom;
  /** The step without its prompt. Empty for a whole program or a file. */
  readonly code: string;
  /** As in `Failure`: no final line break, and `Type: message` for an exception. */
  readonly expected: string;
  readonly actual: string;
  readonly leniency?: Leniency;
  /** Set where the example expects an exception. */
  readonly expectedError?: { readonly type: string; readonly message: string };
  /** Set where the step raised one. */
  readonly error?: RaisedError;
  /** What the step printed, also before an exception. */
  readonly printed: string;
  /** The echo of the step's value; absent for `None`, `undefined` and statements. */
  readonly echoed?: string;
  /** Set where the expected text is known to be a returned value. */
  readonly wantsValue?: boolean;
  /** Set where it is known to be printed. */
  readonly wantsPrinting?: boolean;
  /** Set where the step was run again, watched, and did the same. */
  readonly watched?: Watched | undefined;
  /** Set where the steps were carried over from another language: as shown, with the entry file. */
  readonly carried?: { readonly steps: readonly string[]; readonly source: string };
}

export interface Diagnosis {
  /** In kebab case, and stable: it is the `diagnosis` field of the JSON. */
  readonly id: string;
  readonly explanation: Message;
}

export type Recogniser = (evidence: Evidence) => Diagnosis | undefined;

/** The words and the mistakes that belong to the student's language. */
export interface Idiom {
  /** What a method calls its object. */
  readonly self: string;
  /** What a function gives that returns no value. */
  readonly nothing: string;
  /** Its constants, each with what other languages call it, in small letters. */
  readonly constants: Readonly<Record<string, readonly string[]>>;
  /** The modules that must be imported to be used. */
  readonly modules?: ReadonlySet<string>;
  /** The keyword that raises an error, and its participle. */
  readonly raise: string;
  readonly raised: string;
  /** What keeps code from running on import. */
  readonly mainGuard: string | Message;
  /** An object that is shown without a method for its text. */
  readonly defaultText?: Recogniser;
  /** An error that the language itself raises, such as for a null pointer. */
  readonly crash?: Recogniser;
  readonly parameters?: Recogniser;
  readonly errorType?: Recogniser;
  /** A value that was carried over in a form that the code is not written for. */
  readonly carriedValue?: Recogniser;
}
