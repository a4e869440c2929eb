import type { Frame } from '../model/results.ts';
import type { Launch } from './connection.ts';
import type { OpenRequest, WireFrame } from './protocol.ts';

/** A submission or a reference, made ready for its harness. */
export interface Prepared {
  /** Such as "Python 3.11.7". */
  readonly interpreter: string;
  readonly launch: Launch;
  /** Starts the supervisor of whole programs. Without one, the harness runs those too. */
  readonly supervisor?: Launch | undefined;
  readonly opening: OpenRequest;
  /** Whether `opening` names modules that the interpreter must have. */
  readonly requiresModules?: boolean;
  readonly startsProcesses?: boolean;
  /** Whether the program may act otherwise between pipes than at a terminal. */
  readonly noticesPipe?: boolean;
  /** Where a restart is slow, each step is reported at once, so that none is needed twice. */
  readonly slowToRestart?: boolean;
  /** What its harness needs in a request, in order to watch steps or a program. */
  readonly watching?: () => object;
  /** The same without the demo below its definitions; undefined where it has none. */
  readonly withoutDemo?: () => Promise<Prepared | undefined>;
  /** The frame as it stands in the student's source; undefined for a file that is not theirs. */
  locate(frame: WireFrame): Frame | undefined;
}
