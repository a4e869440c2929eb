import { messageOf } from '../../model/errors.ts';
import { isDiskFull, isHeldOpen, writeWhole, type WholeWrite } from '../../system/files.ts';

/** The output folder could not be written. That says nothing about anybody's work. */
export class OutputError extends Error {
  override readonly name = 'OutputError';

  /** `advice` follows `problem` for whoever runs `grade`. */
  constructor(
    readonly problem: string,
    advice = '',
    options?: ErrorOptions,
  ) {
    super(`${problem} ${advice}`.trim(), options);
  }
}

/** Says what a failure to write `path` means for the run. */
export function outputError(path: string, cause: unknown): OutputError {
  const resume = 'Then run the same command again: the results so far are kept.';
  return new OutputError(problemWith(path, cause), resume, { cause });
}

function problemWith(path: string, cause: unknown): string {
  if (isDiskFull(cause)) return `The disk is full, so ${path} could not be written. Make room.`;
  if (isHeldOpen(cause))
    return `${path} is open in another program, such as Excel, or is read-only. Close it.`;
  return `${path} could not be written (${messageOf(cause)}). Put that right.`;
}

export function writing<Result>(path: string, action: () => Result): Result {
  try {
    return action();
  } catch (cause) {
    throw outputError(path, cause);
  }
}

export function writeAtomically(path: string, content: string | Uint8Array, how: WholeWrite): void {
  writing(path, () => writeWhole(path, content, how));
}
