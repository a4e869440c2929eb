import { existsSync } from 'node:fs';
import type { GradedClass } from '../../classroom/class-options.ts';
import { ownersIn } from '../../classroom/marking/decisions.ts';
import { MarkingLog } from '../../classroom/marking/log.ts';
import { OutputFolder } from '../../classroom/output/folder.ts';
import { keptClassPath, readKeptClass, writeKeptClass } from '../../classroom/output/kept-class.ts';
import { places } from '../../classroom/output/places.ts';
import { inspectFolder } from '../../classroom/output/settings.ts';
import { publish } from '../../classroom/publish.ts';
import { InputError } from '../../model/errors.ts';
import { olderAdvice, type ReviewedClass } from './older-class.ts';
import { namedSheetOf, openClass, sourcesOf } from './open-class.ts';
import { recoverClass } from './recover-class.ts';

/** Refuses a folder that `grade` did not write, and gives one of an older redink its class. */
export async function prepareFolder(out: string): Promise<void> {
  if (!existsSync(out) || !inspectFolder(out))
    throw new InputError('This is no output folder of redink grade.', { file: out });
  if (existsSync(keptClassPath(out))) return;
  await whileLocked(out, (folder) => {
    if (!existsSync(keptClassPath(out))) writeKeptClass(folder, recoverClass(folder));
  });
}

export function keptClassOf(out: string): ReviewedClass {
  const kept = readKeptClass(out);
  if (kept) return kept;
  throw new InputError('This file is gone. Run redink grade again.', { file: keptClassPath(out) });
}

export type Published = Pick<GradedClass, 'files' | 'setAside'> & {
  readonly warnings: readonly string[];
};

/** Writes the output files from what is on the disk now, as `grade` would with nothing to grade. */
export function republish(out: string): Promise<Published> {
  return whileLocked(out, async (folder) => {
    const [kept, log] = [keptClassOf(out), new MarkingLog(out)];
    const opened = openClass(out, kept, await namedSheetOf(out, kept), ownersIn(log.actions));
    if (opened.problem) throw opened.problem;
    folder.spare(places.similarity);
    const uploads = [places.canvasImport, places.moodleImport, places.moodleFeedback];
    if (kept.older) for (const place of uploads) folder.spare(place);
    const warnings = [...(kept.older ? [olderAdvice] : []), ...opened.run.warnings];
    const sources = new Map(
      opened.run.download.handins.map((each) => [each, sourcesOf(opened, each)]),
    );
    const { files, setAside, results } = publish(
      { ...opened.run, warnings, folder },
      { ...opened.evidence, log, sources },
      () => kept.news,
    );
    return { files, setAside, warnings: results.warnings };
  });
}

async function whileLocked<Result>(
  out: string,
  work: (folder: OutputFolder) => Result | Promise<Result>,
): Promise<Result> {
  const folder = await OutputFolder.open(out, { brief: true });
  try {
    return await work(folder);
  } finally {
    await folder.release();
  }
}
