import { existsSync } from 'node:fs';
import type { GradedClass } from '../../classroom/class-options.ts';
import { ownersIn } from '../../classroom/marking/decisions.ts';
import { MarkingLog } from '../../classroom/marking/log.ts';
import { OutputFolder } from '../../classroom/output/folder.ts';
import { keptClassPath, readKeptClass, writeKeptClass } from '../../classroom/output/kept-class.ts';
import { readKeptFile } from '../../classroom/output/kept-files.ts';
import { places } from '../../classroom/output/places.ts';
import { inspectFolder } from '../../classroom/output/settings.ts';
import { publish } from '../../classroom/publish.ts';
import { shownSources } from '../../classroom/report/shown-sources.ts';
import { isSource } from '../../languages/registry.ts';
import { InputError } from '../../model/errors.ts';
import { entriesOf } from '../../reports/wording.ts';
import { olderAdvice, type ReviewedClass } from './older-class.ts';
import { namedSheetOf, openClass, type OpenClass } from './open-class.ts';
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
    const { files, setAside, results } = publish(
      { ...opened.run, warnings, folder },
      { ...opened.evidence, log, sources: sourcesOf(opened) },
      () => kept.news,
    );
    return { files, setAside, warnings: results.warnings };
  });
}

function sourcesOf({ out, evidence, files, kept }: OpenClass) {
  return new Map(
    [...evidence.outcomes].flatMap(([handin, outcome]) => {
      if (!('report' in outcome)) return [];
      const sources = (files.get(handin) ?? [])
        .filter(({ path }) => isSource(path))
        .flatMap((file) => {
          const bytes = readKeptFile(out, file);
          return bytes ? { path: file.path, bytes } : [];
        });
      const entries = entriesOf(outcome.report);
      return [[handin, shownSources({ files: sources }, entries, kept.handins.length)] as const];
    }),
  );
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
