import { wordsFor, type Remark } from '../model/message.ts';
import type { Refusal } from '../model/submission.ts';

/** What was handed in cannot be read. Any other error while reading is a fault of ours. */
export class Unreadable extends Error {
  override readonly name = 'Unreadable';

  constructor(readonly problem: Remark) {
    super(wordsFor(problem));
  }
}

/** Runs `read`, and lets `recover` deal with what is wrong with the files themselves. */
export async function unlessUnreadable<T, R>(
  read: () => Promise<T>,
  recover: (problem: Remark) => R,
): Promise<T | R> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof Unreadable) return recover(error.problem);
    throw error;
  }
}

export function orRefusal<T>(read: () => Promise<T>): Promise<T | Refusal> {
  return unlessUnreadable(read, (problem) => ({
    refused: wordsFor(problem),
    ...(typeof problem !== 'string' && { refusedFrom: problem }),
  }));
}
