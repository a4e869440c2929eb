import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadExercise } from '../../grader/exercise/load.ts';
import { createGrader } from '../../grader/grading/grader.ts';
import type { Report } from '../../grader/model/results.ts';
import type { Submission } from '../../grader/model/submission.ts';
import { readSubmission } from '../../grader/submission/read.ts';
import { root } from '../support/cli.ts';
import { fixturesIn } from '../support/grade.ts';
import { checkDropped, foreignRequests, openSite } from './site.ts';

function verdictsOf({ locale, entry, checks }: Report) {
  const visible = checks.filter(({ hidden }) => !hidden);
  return { locale, entry, checks: visible.map(({ id, status, score }) => [id, status, score]) };
}

test.for(['domino', 'bingo-card', 'kerplunk'])(
  'the page gives each %s fixture the verdicts that the command gives it',
  { timeout: 600_000 },
  async (name, context) => {
    const site = await openSite(context, name);
    const grader = await createGrader(await loadExercise(name));
    context.onTestFinished(() => grader.close());
    const fixtures = [...fixturesIn(`${name}/right`), ...fixturesIn(`${name}/wrong`)].filter(
      (path) => !path.endsWith('.java'),
    );
    expect(fixtures.length).toBeGreaterThan(10);

    for (const fixture of fixtures) {
      const path = join(root, 'fixtures', fixture);
      const inBrowser = await checkDropped(site.page, path);
      const byCommand = await grader.check((await readSubmission(path)) as Submission);
      expect.soft(verdictsOf(inBrowser), fixture).toEqual(verdictsOf(byCommand));
    }
    expect(site.requests.filter((url) => url.endsWith('.zip'))).toHaveLength(1);
    expect(foreignRequests(site)).toEqual([]);
    expect(site.errors).toEqual([]);
  },
);
