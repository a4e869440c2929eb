import { isFlawless } from '../../checks/report.ts';
import { familyOf } from '../../languages/families.ts';
import { languageTable } from '../../languages/registry.ts';
import { mainGuard } from '../../languages/mutation/outline.ts';
import { isProgram } from '../../model/check.ts';
import { InputError } from '../../model/errors.ts';
import type { Report } from '../../model/results.ts';
import { counted, isSyntaxError } from '../../reports/wording.ts';
import { applyEdits } from '../../transcript/python-tree.ts';
import type { Graders } from './graders.ts';
import { covers } from './marks.ts';
import { modulesOf, withSources, type Module } from './mutation/modules.ts';
import { mutantsOf, type Mutant } from './mutation/mutant.ts';
import { proof, untried, type Problem, type Proof } from './proof.ts';
import type { Version } from './references.ts';
import type { Mark } from './settings.ts';

type Fate = 'caught' | 'survived' | 'uncompiled' | { readonly broke: string };

interface Trial {
  readonly mutant: Mutant;
  readonly fate: () => Promise<Fate>;
}

export type OnProgress = (what: string, done: number, total: number) => void;

/** One proof for each reference, and one for the marks. */
export async function* mutantProofs(
  graders: Graders,
  versions: readonly Version[],
  marks: readonly Mark[],
  onProgress?: OnProgress,
): AsyncGenerator<Proof> {
  const all: Trial[] = [];
  for (const version of versions) {
    const { entry, language } = version.program;
    if (!familyOf(language).editor) {
      yield untried(`No mutants are made of ${entry}, or of any ${languageTable[language].name}`);
      continue;
    }
    const modules = await modulesOf(version.program, graders.exercise.provided, graders.options);
    const trials = trialsOf(graders, version, modules);
    all.push(...trials);
    const open = trials.filter(({ mutant }) => !marks.some((mark) => covers(mark, mutant)));
    let done = 0;
    const results = await Promise.all(
      open.map(async ({ mutant, fate }) => {
        const result = { mutant, fate: await fate() };
        onProgress?.(`Mutants of ${entry}`, ++done, open.length);
        return result;
      }),
    );
    const caught = results.filter(({ fate }) => fate === 'caught').length;
    const problems = results.flatMap(({ mutant, fate }): Problem[] => {
      if (typeof fate === 'object') return [{ kind: 'undecided', mutant, text: fate.broke }];
      return fate === 'survived' ? [{ kind: 'survivor', mutant }] : [];
    });
    const marked = trials.length - open.length;
    const tally = [
      `${caught} caught`,
      ...(marked > 0 ? [`${marked} marked as equivalent`] : []),
      ...(problems.length > 0 ? [`${problems.length} not caught`] : []),
    ];
    yield trials.length === 0
      ? untried(`${entry} has nothing to mutate`)
      : proof(`Mutants of ${entry} lose marks (${tally.join(', ')})`, problems);
  }
  if (marks.length === 0) return;
  const stale = await Promise.all(marks.map((mark) => staleness(mark, all)));
  yield proof(`Each mark covers a survivor (${counted(marks.length, 'mark')})`, stale.flat());
}

function trialsOf(
  graders: Graders,
  { program, locale }: Version,
  modules: readonly Module[],
): Trial[] {
  const runsAsProgram = graders.exercise.checks.some(isProgram);
  const run = async (mutant: Mutant): Promise<Fate> => {
    const { path, source } = mutant.module;
    const changed = withSources(program, new Map([[path, applyEdits(source, [mutant])]]));
    try {
      return fateOf(await graders.check(changed, { locale, failFast: true }));
    } catch (error) {
      if (error instanceof InputError) return { broke: error.message };
      throw error;
    }
  };
  return modules
    .filter(({ path }) => !program.borrowed?.includes(path))
    .flatMap(mutantsOf)
    .filter(({ within }) => runsAsProgram || within[0] !== mainGuard)
    .map((mutant) => {
      let fate: Promise<Fate> | undefined;
      return { mutant, fate: () => (fate ??= run(mutant)) };
    });
}

function fateOf(report: Report): Fate {
  const { status, checks, note } = report;
  if (isFlawless(report)) return 'survived';
  const failed = checks.find((check) => check.status === 'failed');
  if (failed?.failures.some(isSyntaxError)) return 'uncompiled';
  if (failed || status !== 'error') return 'caught';
  return { broke: note ?? checks.find((check) => check.status === 'error')?.note ?? '' };
}

/** One survivor justifies a mark, so the rest of what it covers is never run. */
async function staleness(mark: Mark, trials: readonly Trial[]): Promise<Problem[]> {
  const covered = trials.filter(({ mutant }) => covers(mark, mutant));
  for (const { fate } of covered) if ((await fate()) === 'survived') return [];
  const text =
    covered.length === 0
      ? 'this mark fits no mutant: the code that it names has changed. Update or remove it.'
      : 'no mutant under this mark gets full marks. Remove it.';
  return [{ kind: 'stale', location: mark.location, text }];
}
