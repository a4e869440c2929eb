import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { check, redink, root, run } from '../support/cli.ts';
import { folder } from '../support/folder.ts';
import { needCompilerFor, needProgram } from '../support/programs.ts';
import { filesIn, inPack, pack, reportIn } from './support.ts';

const read = (...path: string[]) => fs.readFileSync(join(...path), 'utf8');

test('a pack holds the statement, the starters and what check needs to run', async () => {
  const { out } = await pack('kerplunk');
  const files = filesIn(out);
  expect(files.filter((path) => !path.startsWith('redink/'))).toEqual([
    '.github/workflows/redink.yml',
    '.gitlab-ci.yml',
    'CHECKING.md',
    'KerPlunk.java',
    'README.md',
    'kerplunk.js',
    'kerplunk.py',
    'kerplunk.ts',
    'redink-pack.json',
  ]);
  expect(files).toContain('redink/THIRD-PARTY-LICENSES.txt');
  expect(files.filter((path) => path.startsWith('redink/assets/'))).toEqual(
    [
      'build-id.txt',
      'c-compiler.js',
      'c-kit.json',
      'c-supervisor.json',
      'chai-kit.js',
      'java-harness.json',
      'jest-kit.js',
      'node-harness.js',
      'node-start-up.js',
      'python-harness.json',
      'result-page.css',
      'supervisor.js',
      'swc.wasm',
      'sweeper.js',
      'vitest-kit.js',
    ].map((name) => `redink/assets/${name}`),
  );

  expect((await inPack(out, 'kerplunk.py', '--format=html')).stdout).toContain('<style');
  const other = await run(process.execPath, ['redink', 'grade'], { cwd: out });
  expect(other).toMatchObject({ code: 2, stderr: expect.stringContaining('has one command') });
});

test.for(fs.readdirSync(join(root, 'exercises')))(
  'the starters of %s load, and pass no check of behaviour',
  async (name, context) => {
    const starters = filesIn(join(root, 'exercises', name, 'starter'));
    expect(starters).toHaveLength(name === 'bingo' ? 5 : 4);
    needCompilerFor(context, ...starters);
    for (const starter of starters) {
      const { checks } = await check(name, join(root, 'exercises', name, 'starter', starter));
      const reasons = checks.flatMap(({ failures }) => failures.map(({ reason }) => reason));
      expect(reasons, starter).not.toContain('load');
      expect(checks.filter(({ kind, score }) => kind !== 'files' && score > 0)).toEqual([]);
    }
  },
);

test.for([
  ['domino.py', 'reference/domino/domino.py'],
  ['domino.ts', 'reference/domino/domino.ts'],
  ['domino.js', 'fixtures/domino/right/no-exports.js'],
  ['src/tiles.py', 'reference/domino/domino.py'],
])('a bare check finds the work in %s', async ([entry, solution]) => {
  const { out } = await pack('domino');
  fs.cpSync(join(root, solution!), join(out, entry!));
  const passed = { entry, status: 'passed', warnings: [] };
  expect(await reportIn(out)).toMatchObject(passed);
  // The instructor's exercise gets the whole folder from a repository.
  expect(await check('domino', out)).toMatchObject(passed);
  const below = await redink(['check', '--format=json'], { cwd: join(out, '.github') });
  expect(JSON.parse(below.stdout)).toMatchObject(passed);
  expect((await redink(['check', join(out, entry!)])).code).toBe(0);
});

test("both jobs' commands work in a clone of a repository that ignores built files", async (context) => {
  needProgram(context, 'git');
  const { out } = await pack('domino');
  fs.writeFileSync(join(out, '.gitignore'), 'dist\nbuild\nlib\nnode_modules\n*.js\n*.txt\n');
  fs.copyFileSync(join(root, 'reference/domino/domino.ts'), join(out, 'domino.ts'));
  const clone = join(folder(), 'clone');
  const summary = join(folder(), 'summary.md');
  const env = { GITHUB_WORKSPACE: clone, GITHUB_STEP_SUMMARY: summary };
  const shell = (lines: string[], cwd = clone) =>
    run('sh', ['-ec', lines.join('\n')], { cwd, env });
  const commit = 'git -c user.name=Ada -c user.email=ada@example.org commit -qm work';
  await shell(['git init -q', 'git add -A', commit, `git clone -q . ${clone}`], out);

  const steps: { run?: string }[] = parse(read(clone, '.github/workflows/redink.yml')).jobs.check
    .steps;
  const github = steps.flatMap((step) => step.run ?? []);
  const gitlab = parse(read(clone, '.gitlab-ci.yml')).redink;
  expect((await shell(github)).code).toBe(0);
  expect(read(summary)).toContain('10/10');
  expect((await shell(gitlab.script)).code).toBe(0);

  fs.copyFileSync(join(root, 'fixtures/domino/wrong/six-upright.ts'), join(clone, 'domino.ts'));
  expect(await shell(github)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('::error file=domino.ts'),
  });
  expect((await shell(gitlab.script)).code).toBe(1);
  expect(read(clone, gitlab.artifacts.reports.junit)).toContain('<failure');
});
