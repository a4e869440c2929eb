import type { Frame } from '../model/results.ts';
import type { SubmittedFile } from '../model/submission.ts';
import type { ClassSignature } from './build-messages.ts';
import type { Launch } from './connection.ts';
import type {
  HarnessEvent,
  HarnessRequest,
  OpenRequest,
  Replacement,
  WireFrame,
  WireRun,
} from './protocol.ts';

/** A submission or a reference, made ready for its harness. */
export interface Prepared {
  /** Such as "Python 3.11.7". */
  readonly interpreter: string;
  readonly launch: Launch;
  /** Starts the supervisor of whole programs. Without one, the harness runs those too. */
  readonly supervisor?: Launch | undefined;
  readonly opening: OpenRequest;
  /** How loading goes, where compiling has settled that: it failed, or there are only programs. */
  readonly load?: HarnessEvent['loaded'];
  /** How a student runs it, where that takes more than the entry file. */
  readonly command?: string;
  /** The compiler's warnings that may explain a failure. */
  readonly warnings?: () => Promise<string>;
  /** Its language has no call that prompts, so a whole printed line may be a prompt. */
  readonly printsPrompts?: boolean;
  /** Whether `opening` names modules that the interpreter must have. */
  readonly requiresModules?: boolean;
  /** Completes what its supervisor reports of a run. */
  readonly readRun?: (ran: WireRun) => WireRun;
  /** Whether it may take input that nothing tells of, as through a child process. */
  readonly mayReadUntold?: boolean;
  /** Whether the program may act otherwise between pipes than at a terminal. */
  readonly noticesPipe?: boolean;
  /** Where a restart is slow, each step is reported at once, so that none is needed twice. */
  readonly slowToRestart?: boolean;
  /** Its harness tells no more of a run when asked to watch it. */
  readonly isOpaque?: boolean;
  /** What its harness needs in a request, in order to watch steps or a program. */
  readonly watching?: () => object | Promise<object>;
  /** What its classes offer, where steps are shown in a way that rests on that. */
  readonly signatures?: readonly ClassSignature[] | undefined;
  /** For its harness, to run these sources instead of its own; undefined where one cannot be parsed. */
  replacement?(
    sources: readonly SubmittedFile[],
    mostLines: number,
  ): Promise<Replacement | undefined>;
  /** What a request takes, in tries of a small Python function. A process takes `start` to start. */
  readonly efforts: { readonly start: number } & Partial<Record<HarnessRequest['op'], number>>;
  /** The same without the demo below its definitions; undefined where it has none. */
  readonly withoutDemo?: () => Promise<Prepared | undefined>;
  /** The frame as it stands in the student's source; undefined for a file that is not theirs. */
  locate(frame: WireFrame): Frame | undefined;
}
