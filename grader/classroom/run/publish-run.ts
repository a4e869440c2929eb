import { join, relative } from 'node:path';
import type { GradedClass } from '../class-options.ts';
import { writeKeptClass } from '../output/kept-class.ts';
import type { KeptFiles } from '../output/kept-files.ts';
import { isSamePlace, marksPlace, realPlace } from '../output/places.ts';
import { publish, type ClassRun, type Findings } from '../publish.ts';
import { plainExercise } from '../scoring/class-exercise.ts';
import { newsSince, optionalInputs, type LastRun } from '../scoring/last-run.ts';
import type { Inputs } from './read-inputs.ts';

/** Writes the output files of a run of `grade`, and keeps what `review` needs to write them again. */
export function publishRun(
  run: ClassRun & Inputs,
  findings: Findings & { readonly files: KeptFiles },
  last: LastRun,
): GradedClass {
  const { folder, download, options, roster, namedMarks, seed, sandbox, policy, warnings } = run;
  const { outcomes, entries, files } = findings;
  const { news, ...published } = publish(run, findings, (students) =>
    newsSince(last, optionalInputs(options), students),
  );
  const isApart = namedMarks && !isSamePlace(namedMarks.file, join(folder.path, marksPlace));
  writeKeptClass(folder, {
    ...{ seed, sandbox, policy, warnings, news },
    exercise: plainExercise(run.exercise),
    roster: roster && { ...roster, sheet: { ...roster.sheet, everyRow: [] } },
    column: options.column,
    namedMarks: isApart
      ? { ...namedMarks, file: relative(realPlace(folder.path), realPlace(namedMarks.file)) }
      : undefined,
    platform: download.platform,
    unassigned: download.unassigned,
    handins: download.handins.map((handin) => ({
      ...handin,
      outcome: outcomes.get(handin),
      entries: [...(entries.get(handin) ?? [])],
      files: files.byHandin.get(handin) ?? [],
    })),
  });
  files.removeOthers();
  return { ...published, kept: run.kept };
}
