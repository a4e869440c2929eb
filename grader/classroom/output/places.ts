import { realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

/** What `grade` writes in the output folder. */
export const places = {
  results: 'results.json',
  grades: 'grades.csv',
  report: 'report.html',
  feedback: 'feedback',
  similarity: 'similarity',
  canvasImport: 'canvas-import.csv',
  moodleImport: 'moodle-import.csv',
  moodleFeedback: 'moodle-feedback.zip',
} as const;

export const marksPlace = 'marks.csv';

/** The marks that were given in `redink review`. */
export const markingPlace = 'marking';

/** Where a file goes that somebody changed, before it is written anew. */
export const editedPlace = 'edited';

/** The seed, the lock and each student's result. */
export const statePlace = '.redink';

/** Resolves links, also in a path whose end does not exist yet. */
export function realPlace(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    const full = resolve(path);
    return dirname(full) === full ? full : join(realPlace(dirname(full)), basename(full));
  }
}

export function isSamePlace(one: string, other: string): boolean {
  return realPlace(one) === realPlace(other);
}

/** Also true where the two are the same. */
export function isWithin(path: string, folder: string): boolean {
  const way = relative(realPlace(folder), realPlace(path));
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}
