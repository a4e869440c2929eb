import { isFlawless } from '../../checks/report.ts';
import { familyOf } from '../../languages/families.ts';
import { languageTable } from '../../languages/registry.ts';
import type { Report } from '../../model/results.ts';
import type { AuthorsProgram } from '../../model/submission.ts';
import type { Graders } from './graders.ts';
import { finding, proof, untried, type Problem, type Proof } from './proof.ts';
import { translated } from './translate.ts';

/** A reference in one locale. */
export interface Version {
  readonly program: AuthorsProgram;
  readonly locale: string;
  readonly isTranslated: boolean;
  /** One for each seed. */
  readonly reports: readonly Report[];
}

/** Grades each reference as it is written, and translated where a locale has none of its own. */
export async function gradeVersions(
  graders: Graders,
  references: readonly AuthorsProgram[],
  seeds: readonly number[],
): Promise<Version[]> {
  const { exercise } = graders;
  const [[home] = ['en'], ...others] = Object.entries(exercise.locales);
  const written = await Promise.all(
    references.map(async (program): Promise<Version> => {
      const reports = await Promise.all(seeds.map((seed) => graders.check(program, { seed })));
      return { program, locale: reports[0]?.locale ?? home, isTranslated: false, reports };
    }),
  );
  const hasOwn = (locale: string, { language }: AuthorsProgram): boolean =>
    written.some((each) => each.locale === locale && each.program.language === language);
  const translations = written
    .filter((version) => version.locale === home && passes(version))
    .filter(({ program }) => familyOf(program.language).editor)
    .flatMap(({ program: original }) =>
      others
        .filter(([locale]) => !hasOwn(locale, original))
        .map(async ([locale, words]): Promise<Version> => {
          const program = await translated(original, words, exercise, graders.options);
          const reports = await Promise.all(
            seeds.map(async (seed) => {
              const detected = await graders.check(program, { seed });
              // A locale that changes nothing in the code cannot be told from it.
              return detected.locale === locale || detected.status !== 'passed'
                ? detected
                : graders.check(program, { seed, locale });
            }),
          );
          return { program, locale, isTranslated: true, reports };
        }),
    );
  return [...written, ...(await Promise.all(translations))];
}

export function passes({ reports }: Version): boolean {
  return reports.every(isFlawless);
}

export function nameOfVersion({ program, locale, isTranslated }: Version): string {
  return isTranslated ? `${program.entry}, translated to ${locale},` : program.entry;
}

export function referenceProofs(graders: Graders, versions: readonly Version[]): Proof[] {
  const graded = versions.map((version) => {
    const seeds = version.reports.map(({ seed }) => seed).join(', ');
    const claim = `${nameOfVersion(version)} gets all automatic points with seeds ${seeds}`;
    return proof(claim, problemsOf(version));
  });
  const families = new Set(versions.map(({ program }) => familyOf(program.language)));
  const missing = (graders.exercise.languages ?? [])
    .filter((language) => !families.has(familyOf(language)))
    .map((language) => untried(`There is no reference in ${languageTable[language].name} to try`));
  return [...graded, ...missing];
}

function problemsOf({ reports, isTranslated, locale }: Version): Problem[] {
  const report = reports.find((each) => !isFlawless(each));
  if (!report) return [];
  const failed = finding(`With seed ${report.seed}, it does not:`, report);
  const advice =
    'Only names and whole messages are translated. If the translation is at fault, ' +
    `write a version in ${locale} and list it last under reference.`;
  return isTranslated ? [failed, finding(advice)] : [failed];
}
