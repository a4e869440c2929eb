import type { Built } from '../../runner/build-messages.ts';
import type { OpenRequest, WireFile } from '../../runner/protocol.ts';

/** Its `files` start at the working folder, since a JVM cannot go to another. */
export interface JavaOpenRequest extends OpenRequest, Pick<Built, 'leftOut' | 'tests'> {
  /** Each path is that of the source, a colon, and the name of the class. */
  readonly classes: readonly WireFile[];
  readonly jars: readonly WireFile[];
  /** The sources in which a step's names are looked for, in order. */
  readonly sources: readonly string[];
  /** The same for the `main` of a program. */
  readonly mains: readonly string[];
  /** The exercise's, in letters and digits alone. A class of that name goes before its neighbours. */
  readonly name: string;
  /** It gives a generator a seed, which is most often the time. */
  readonly seedsItself: boolean;
}
