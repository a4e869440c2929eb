import { kindOf } from '../../checks/kinds.ts';
import { familyOf } from '../../languages/families.ts';
import { usualLanguages, fileNameIn, languageTable } from '../../languages/registry.ts';
import { InputError } from '../../model/errors.ts';
import type { Language, Report } from '../../model/results.ts';
import type { AuthorsProgram } from '../../model/submission.ts';
import { counted } from '../../reports/wording.ts';
import { stemOf } from '../../text/paths.ts';
import type { Graders } from './graders.ts';
import { finding, proof, untried, type Problem, type Proof } from './proof.ts';

export async function emptyFileProofs(
  graders: Graders,
  references: readonly AuthorsProgram[],
): Promise<Proof[]> {
  const { languages: stated, style } = graders.exercise;
  const hasReference = (language: Language): boolean =>
    references.some((each) => familyOf(each.language) === familyOf(language));
  const languages =
    stated ?? usualLanguages.filter((each) => style === 'folder' || hasReference(each));
  const attempts = await Promise.all(
    languages.map(async (language) => {
      const entry = fileNameIn(language, stemOf(references[0]?.entry ?? 'empty'));
      const { name } = languageTable[language];
      try {
        // A file without any code earns nothing by rule, which would prove nothing about the checks.
        const files = [{ path: entry, bytes: Buffer.from('0\n') }];
        return { name, problems: problemsOf(await graders.check({ files, entry }), name) };
      } catch (error) {
        if (!(error instanceof InputError) || stated || hasReference(language)) throw error;
        return { name, refusal: error.message };
      }
    }),
  );
  const tried = attempts.filter(({ problems }) => problems);
  const refusal = attempts.find((each) => each.refusal)?.refusal;
  const claim = `An empty file earns nothing for behaviour (${tried.map(({ name }) => name).join(', ')})`;
  const advice = 'Not every language can be graded, so list those that can under languages';
  return [
    proof(
      claim,
      tried.flatMap(({ problems = [] }) => problems),
    ),
    ...(refusal ? [untried(`${advice}. ${refusal}`)] : []),
  ];
}

function problemsOf(report: Report, language: string): Problem[] {
  if (report.status === 'error') return [finding(`In ${language}, the grader broke:`, report)];
  return report.checks
    .filter((check) => !kindOf(check).judgesForm && check.score > 0)
    .map(({ id, score }) =>
      finding(`In ${language}, it gets ${counted(score, 'point')} for ${id}.`),
    );
}
