import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { expect, test } from 'vitest';
import { loadExercise } from '../../grader/exercise/load.ts';
import { createGrader } from '../../grader/grading/grader.ts';
import type { Report } from '../../grader/model/results.ts';
import type { Submission } from '../../grader/model/submission.ts';
import { readSubmission } from '../../grader/submission/read.ts';
import { root } from '../support/cli.ts';
import { needSandbox } from '../support/sandbox.ts';

const fixtures = join(root, 'fixtures');
const examples = readdirSync(join(fixtures, 'examples'))
  .map((name) => `examples/${name}`)
  .filter((name) => pathsIn(name).length > 0);
/** These need a package, and are refused before any student is graded. */
const refused: Record<string, string> = { 'examples/own-interpreter': 'numpy' };

function verdictsOf({ status, locale, entry, checks }: Report) {
  return {
    status,
    locale,
    entry,
    checks: checks.map((each) => [each.id, each.status, each.score]),
  };
}

function isCompiled(path: string): boolean {
  const names = statSync(path).isDirectory() ? readdirSync(path, { recursive: true }) : [path];
  return names.some((name) => /\.(java|c|cpp)$/.test(String(name)));
}

function pathsIn(name: string): string[] {
  return ['right', 'wrong', 'review']
    .map((kind) => join(fixtures, name, kind))
    .filter((path) => statSync(path, { throwIfNoEntry: false }))
    .flatMap((path) => readdirSync(path).map((each) => join(path, each)))
    .filter((path) => !isCompiled(path));
}

test.for(['bingo', 'domino', 'bingo-card', 'kerplunk', 'assignment', ...examples])(
  'each fixture of %s gets the verdict that bubblewrap gives it',
  { timeout: 900_000 },
  async (name, context) => {
    await needSandbox(context, 'deno');
    await needSandbox(context, 'bubblewrap');
    const isBundled = readdirSync(join(root, 'exercises')).includes(name);
    const exercise = await loadExercise(isBundled ? name : join(fixtures, name));
    const deno = await createGrader(exercise, { sandbox: 'deno' });
    const bubblewrap = await createGrader(exercise, { sandbox: 'bubblewrap' });
    context.onTestFinished(
      async () => void (await Promise.all([deno.close(), bubblewrap.close()])),
    );
    const paths = pathsIn(name);
    expect(paths.length).toBeGreaterThan(0);

    await pLimit(2).map(paths, async (path) => {
      const submission = (await readSubmission(path)) as Submission;
      if (refused[name]) {
        await expect(deno.check(submission)).rejects.toThrow(`needs the module ${refused[name]}`);
        return;
      }
      const [here, there] = await Promise.all([
        deno.check(submission),
        bubblewrap.check(submission),
      ]);
      context.expect.soft(verdictsOf(here), `${path} ${here.note}`).toEqual(verdictsOf(there));
    });
  },
);
