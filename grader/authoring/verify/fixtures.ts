// Submissions whose result the author knows.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isFlawless } from '../../checks/report.ts';
import { isEntryIn, languageTable } from '../../languages/registry.ts';
import { textOf } from '../../languages/sources.ts';
import { InputError } from '../../model/errors.ts';
import type { Language, Report } from '../../model/results.ts';
import type { Submission } from '../../model/submission.ts';
import { counted, entriesOf } from '../../reports/wording.ts';
import { readSubmission } from '../../submission/read.ts';
import type { Graders } from './graders.ts';
import { finding, proof, type Problem, type Proof } from './proof.ts';

export interface Fixture {
  readonly path: string;
  readonly submission: Submission;
  readonly report: Report;
}

const noFixture = /^(\.|__pycache__$|node_modules$|README\b|Thumbs\.db$|desktop\.ini$)|~$/i;

/** Those in a `skipped` language are left out. */
export async function gradeFixtures(
  graders: Graders,
  folders: readonly string[],
  skipped: readonly Language[] = [],
): Promise<Fixture[]> {
  const paths = folders.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => !noFixture.test(name))
      .sort()
      .map((name) => join(folder, name)),
  );
  const graded = await Promise.all(
    paths.map(async (path) => {
      const submission = await readSubmission(path);
      if ('refused' in submission) throw new InputError(submission.refused, { file: path });
      if (submission.files.some((file) => isEntryIn(file.path, skipped))) return [];
      return { path, submission, report: await graders.check(submission) };
    }),
  );
  return graded.flat();
}

export function rightProof(fixtures: readonly Fixture[]): Proof {
  return proof(
    `Known-right solutions get all automatic points (${counted(fixtures.length, 'fixture')})`,
    fixtures
      .filter(({ report }) => !isFlawless(report))
      .map(({ path, report }) => finding(`${path} does not:`, report)),
  );
}

export function wrongProof(fixtures: readonly Fixture[]): Proof {
  return proof(
    `Known-wrong solutions fail the checks that they should (${counted(fixtures.length, 'fixture')})`,
    fixtures.flatMap(wrongProblems),
  );
}

function wrongProblems({ path, submission, report }: Fixture): Problem[] {
  if (isFlawless(report)) return [finding(`${path} gets all automatic points.`)];
  const entry = submission.files.find((file) => file.path === report.entry);
  if (report.status === 'error' || !entry || !report.language)
    return [finding(`${path} was not graded:`, report)];
  const failed = report.checks.filter(({ status }) => status === 'failed').map(({ id }) => id);
  const texts = submission.files.filter(({ path }) => entriesOf(report).includes(path)).map(textOf);
  const listed = /^[ \t]*(?:#|\/\/|\/?\*+)[ \t]*fails:(.*)/im.exec(texts.join('\n'))?.[1];
  if (listed === undefined) {
    const comment = `${languageTable[report.language].comment} fails: ${failed.join(', ')}`;
    return [finding(`${path} does not say what it fails. If this is right, add it: ${comment}`)];
  }
  const stated: string[] = listed.match(/[\p{L}\p{N}_][^\s,*]*/gu) ?? [];
  const list = (ids: readonly string[]): string => ids.join(', ') || 'none';
  return list(failed.toSorted()) === list([...new Set(stated)].sort())
    ? []
    : [finding(`${path} should fail ${list(stated)}, but it fails ${list(failed)}.`)];
}
