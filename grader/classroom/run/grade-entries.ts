import { languageOf } from '../../languages/registry.ts';
import type { Handin } from '../intake/handin.ts';
import type { Decisions } from '../marking/decisions.ts';
import type { OutputFolder } from '../output/folder.ts';
import type { KeptFiles } from '../output/kept-files.ts';
import { entryDoubtOf, type Graded, type HandinOutcome } from '../results.ts';
import { chosenEntry, type Evidence } from '../scoring/score-class.ts';
import { gradeHandins } from './grade-handins.ts';
import type { Pool } from './pool.ts';

/**
 * Where it is unclear which file to grade, keeps the result of each rival for a person to pick.
 * Of too many rivals, only the one that was picked is graded.
 */
export async function gradeRivalEntries(
  outcomes: ReadonlyMap<Handin, HandinOutcome>,
  { files, decisions }: { readonly files: KeptFiles; readonly decisions: Decisions },
  pool: Pool,
  folder: OutputFolder,
): Promise<Evidence['entries']> {
  const trials = [...outcomes].flatMap(([handin, outcome]) => {
    if (!('report' in outcome) || !entryDoubtOf(outcome.report)) return [];
    const chosen = chosenEntry(decisions, handin, outcome);
    const named = entryDoubtOf(outcome.report) === 'few' ? (outcome.report.note ?? '') : '';
    return (files.byHandin.get(handin) ?? [])
      .filter(({ path }) => languageOf(path) && (path === chosen || named.includes(` ${path} `)))
      .map(({ path: entry }) => {
        const open = async (): ReturnType<Handin['open']> => ({ ...(await handin.open()), entry });
        return { handin, entry, trial: { ...handin, id: `${handin.id}\n${entry}`, open } };
      });
  });
  const asHandins = trials.map(({ trial }) => trial);
  const results = await gradeHandins(asHandins, pool, folder, { onGraded: () => undefined });
  const entries = new Map<Handin, Map<string, Graded>>();
  for (const { handin, entry, trial } of trials) {
    const result = results.get(trial);
    if (result && 'report' in result)
      entries.set(handin, new Map(entries.get(handin)).set(entry, result));
  }
  return entries;
}
