import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { check, redink } from '../support/cli.ts';
import { folder } from '../support/folder.ts';
import { needProgram, skipUnless } from '../support/programs.ts';
import { example, exerciseWith, verdict } from './support.ts';
import { environment, usingKit, written } from './environments.ts';

const plain = 'def scale(n): return 3 * n';
const generated = { kind: 'property', step: 'scale(n)', given: { n: { type: 'integer' } } };

describe('a package of a virtual environment can be imported', () => {
  test.for([
    { sandbox: 'bubblewrap', python: 'bin/python', editable: false },
    { sandbox: 'bubblewrap', python: '', editable: true },
    { sandbox: 'none', python: '', editable: false },
  ])('%o', async ({ sandbox, python, editable }, context) => {
    if (sandbox === 'bubblewrap') needProgram(context, 'bwrap');
    const report = await check(
      exerciseWith(generated, { 'solution.py': usingKit }),
      folder({ 'scale.py': usingKit }),
      `--python=${join(environment({ editable }), python)}`,
      `--sandbox=${sandbox}`,
    );
    expect([verdict(report), report.sandbox]).toEqual(['passed', sandbox]);
  });

  test('where the environment lies in the folder that is checked', async () => {
    const python = environment();
    const cwd = join(python, '..');
    writeFileSync(join(cwd, 'scale.py'), usingKit);
    const flags = ['--python', 'course env/bin/python'];
    const { code, stdout } = await redink(['check', exerciseWith(written), '.', ...flags], { cwd });
    expect(code, stdout).toBe(0);
  });
});

describe("a missing module is the instructor's error", () => {
  const judge = 'import coursekit\ndef judge(case, observed): return True';

  test.for(
    Object.entries({
      'listed under requires': () => exerciseWith(written, {}, { requires: 'coursekit' }),
      'imported by the reference': () => exerciseWith(written, { 'solution.py': usingKit }),
      'imported by a provided module': () => exerciseWith(written, { 'provided/a.py': usingKit }),
      'imported by an example': () =>
        exerciseWith({ ...written, examples: `>>> import coursekit\n${written.examples}` }),
      'imported by the judge': () =>
        exerciseWith({ ...written, judge: 'judge.py' }, { 'judge.py': judge }),
    }),
  )('%s', async ([, exercise]) => {
    const submission = folder({ 'scale.py': plain });
    const { code, stdout, stderr } = await redink(['check', exercise(), submission]);
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    expect(stderr).toContain('coursekit');
  });
});

test('numpy works in the sandbox, with its threads', async (context) => {
  const python = process.env.REDINK_TEST_NUMPY_PYTHON;
  skipUnless(context, python, 'REDINK_TEST_NUMPY_PYTHON, a Python that has numpy');
  needProgram(context, 'bwrap');
  const source = `import numpy as np
def column_means(rows):
    assert (np.ones((400, 400)) @ np.ones((400, 400))).sum() == 400 ** 3
    return np.mean(rows, axis=0)`;
  const flags = [`--python=${python}`, '--sandbox=bubblewrap'];
  const report = await check(example('own-interpreter'), folder({ 'a.py': source }), ...flags);
  expect(verdict(report)).toBe('passed');
});

test("all of the machine's settings for OpenBLAS reach the code, but for its threads", async () => {
  const examples =
    ">>> [environ['OPENBLAS_' + name] for name in ('L2_SIZE', 'NUM_THREADS')]\n['256', '1']";
  const exercise = exerciseWith({ kind: 'transcript', examples });
  const submission = folder({ 'a.py': 'from os import environ' });
  const env = { OPENBLAS_L2_SIZE: '256', OPENBLAS_NUM_THREADS: '8' };
  const { code, stdout } = await redink(['check', exercise, submission], { env });
  expect(code, stdout).toBe(0);
});
