import type { OpenRequest } from '../../runner/protocol.ts';

/** Among the files, at the top. */
export const programName = '.redink-program';

export interface COpenRequest extends OpenRequest {
  /** The path of the file to run. */
  readonly program: string;
  /** It draws lots, and C's are seeded from the clock. */
  readonly usesChance: boolean;
  /** It starts threads or processes, whose order may rest on time that really passes. */
  readonly isConcurrent: boolean;
  /** It reads wide characters, which only the real standard input gives. */
  readonly readsWide: boolean;
}

/** What the compiler gets once: the stand-in headers by their paths, and the object in base64. */
export interface Kit {
  readonly headers: Readonly<Record<string, string>>;
  readonly object: string;
}
