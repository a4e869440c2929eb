import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freezeExercise } from '../../grader/authoring/pack/freeze.ts';
import { loadExercise } from '../../grader/exercise/load.ts';
import { thawExercise } from '../../grader/exercise/packed.ts';
import type { Report } from '../../grader/model/results.ts';
import type { Submission } from '../../grader/model/submission.ts';
import { readSubmission } from '../../grader/submission/read.ts';
import { check, root } from '../support/cli.ts';
import { pack, reportIn } from './support.ts';
import { graderOf } from './graders.ts';

const marks = ({ status, score, locale, seed, checks }: Report) => ({
  ...{ status, score, locale, seed },
  checks: checks.map(({ id, title, status, score }) => ({ id, title, status, score })),
});

test.for(readdirSync(join(root, 'exercises')))(
  'a pack of %s gives the marks that the exercise gives',
  { timeout: 600_000 },
  async (name) => {
    const whole = await loadExercise(name);
    const frozen = JSON.parse(JSON.stringify(await freezeExercise(whole, { seed: 7 })));
    const [original, packed] = [
      await graderOf(whole, 7),
      await graderOf(await thawExercise(frozen)),
    ];
    const samples = ['right', 'wrong'].flatMap((kind) =>
      readdirSync(join(root, 'fixtures', name, kind))
        .filter((file, index) => index % 4 === 0 || file.includes('.nl.'))
        .map((file) => join(root, 'fixtures', name, kind, file)),
    );
    expect(samples.length).toBeGreaterThan(2);
    for (const path of samples) {
      const submission = (await readSubmission(path)) as Submission;
      const [want, got] = await Promise.all([original.check(submission), packed.check(submission)]);
      expect(marks(got), path).toEqual(marks(want));
    }
  },
);

test.for([
  'two-mirrored.py',
  'six-upright.ts',
  'wrong-message.nl.py',
  'rotate-changes-the-tile.py',
])('the failures of %s read the same', async (name) => {
  const { out } = await pack('domino');
  const path = join(root, 'fixtures/domino/wrong', name);
  const failures = ({ checks }: Report) =>
    checks.flatMap(({ failures }) => failures.map((each) => ({ ...each, examples: undefined })));
  expect(failures(await reportIn(out, path, '--no-repair'))).toEqual(
    failures(await check('domino', path)),
  );
});
