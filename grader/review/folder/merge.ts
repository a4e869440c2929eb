import { join } from 'node:path';
import { ownersIn } from '../../classroom/marking/decisions.ts';
import { MarkingLog } from '../../classroom/marking/log.ts';
import { marksPlace } from '../../classroom/output/places.ts';
import { inspectFolder } from '../../classroom/output/settings.ts';
import { InputError } from '../../model/errors.ts';
import { counted } from '../../reports/wording.ts';
import { readIfPresent } from '../../system/files.ts';
import { conflictsOfClass } from '../desk/conflicts.ts';
import { Standing } from '../desk/standing.ts';
import { namedSheetOf, openClass } from './open-class.ts';
import { keptClassOf } from './republish.ts';

/** Adds the actions of each copy to `out`, and says what came of it. The copies stay as they are. */
export async function mergeCopies(out: string, copies: readonly string[]): Promise<string[]> {
  const [kept, log] = [keptClassOf(out), new MarkingLog(out)];
  const logs = copies.map((copy) => {
    const exercise = inspectFolder(copy)?.exercise;
    if (exercise === kept.exercise.name) return { copy, other: new MarkingLog(copy) };
    const problem = exercise
      ? `These marks are for "${exercise}", and not for "${kept.exercise.name}".`
      : 'This is no output folder of redink grade.';
    throw new InputError(problem, { file: copy });
  });
  const sheetIn = (folder: string): string | undefined =>
    readIfPresent(join(folder, marksPlace))?.toString();
  const lines = logs.flatMap(({ copy, other }) => [
    `${copy}: ${counted(log.merge(other).length, 'new action')}.`,
    ...other.warnings,
    ...([undefined, sheetIn(out)].includes(sheetIn(copy))
      ? []
      : [`Its ${marksPlace} differs from yours, and is not merged. Copy its cells over by hand.`]),
  ]);
  const opened = openClass(out, kept, await namedSheetOf(out, kept), ownersIn(log.actions));
  const standing = new Standing(opened, log.actions);
  const conflicts =
    conflictsOfClass(standing).length +
    standing.rows.reduce((sum, { review }) => sum + (review?.conflicts.length ?? 0), 0);
  const advice = `Until you settle them with redink review ${out}, those marks do not count.`;
  return [...lines, conflicts ? `${counted(conflicts, 'conflict')}. ${advice}` : 'No conflicts.'];
}
