import { InputError, messageOf } from '../model/errors.ts';
import { isHeldOpen } from '../system/files.ts';

/** Turns a failure to write an author's file into a plain message. */
export function writing(file: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (isHeldOpen(error)) {
      const { dest, path = file } = error as { dest?: string; path?: string };
      const problem = 'this is open in another program, or is read-only. Close it, and try again.';
      throw new InputError(problem, { file: dest ?? path });
    }
    throw new InputError(`this cannot be written (${messageOf(error)}).`, { file });
  }
}
