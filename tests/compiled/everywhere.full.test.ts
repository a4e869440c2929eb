// One exercise with a Python reference, in each place where a submission is graded.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { layOut } from '../pack/gradescope.ts';
import { pack, reportIn } from '../pack/support.ts';
import { resultsIn, startWorker } from '../queue/support.ts';
import { redink } from '../support/cli.ts';
import { folder } from '../support/folder.ts';
import { findProgram, needProgram } from '../support/programs.ts';
import { startRedis } from '../support/redis.ts';
import { needSandbox } from '../support/sandbox.ts';
import { checkFiles, openSite } from '../web/site.ts';

const inC =
  '#include <stdio.h>\nint main() { int n; printf("n: "); scanf("%d", &n); printf("%d\\n", FACTOR * n); }\n';
const inJava = `public class Twice { public static void main(String[] args) {
  System.out.println("Enter a number"); System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }\n`;

function course() {
  const cwd = folder({
    'twice/exercise.yaml': `reference: twice.py
languages: [python, java, c]
c: { flags: [-DFACTOR=2] }
checks:
  - { id: any, kind: program, runs: [{ input: '{n}', given: { n: { type: integer, min: -9, max: 99 } }, cases: 8 }] }
`,
    'twice/twice.py': 'print(2 * int(input()))\n',
    'class/ada/twice.c': inC,
    'class/bo/twice.c': inC.replace('* n', '+ n'),
    'class/cy/Twice.java': inJava,
    'class/di/twice.py': 'print(int(input("n? ")) * 2)\n',
  });
  async function grade(out: string, ...flags: string[]) {
    const { code, stderr } = await redink(
      ['grade', 'twice', 'class', '--seed=3', '--out', out, ...flags],
      { cwd },
    );
    expect(code, stderr).toBe(0);
    return resultsIn(join(cwd, out)).students;
  }
  return {
    cwd,
    grade,
    exercise: join(cwd, 'twice'),
    work: (path: string) => join(cwd, 'class', path),
  };
}

test('a class in several languages gets the same grades here and on a worker', async (context) => {
  needProgram(context, 'javac');
  const redis = await startRedis(context);
  await startWorker(redis.url);
  const { grade } = course();
  const here = await grade('here', '--sandbox=none');
  expect(here.map(({ status }) => status)).toEqual(['passed', 'failed', 'passed', 'passed']);
  expect(await grade('there', '--sandbox=none', '--queue', redis.url)).toEqual(here);
});

test('under deno, a compiled hand-in goes to a person and the others are graded', async (context) => {
  await needSandbox(context, 'deno');
  const statuses = (await course().grade('out', '--sandbox=deno')).map(({ status }) => status);
  expect(statuses).toEqual(['needs-review', 'needs-review', 'needs-review', 'passed']);
});

test('a pack keeps the flags, and its CI job installs a JDK', async (context) => {
  needProgram(context, 'javac');
  const { exercise, work } = course();
  const { out } = await pack(exercise);
  for (const path of ['ada/twice.c', 'cy/Twice.java']) {
    const name = path.split('/')[1]!;
    copyFileSync(work(path), join(out, name));
    expect((await reportIn(out, name)).status).toBe('passed');
  }
  expect(readFileSync(join(out, '.gitlab-ci.yml'), 'utf8')).toContain('jdk');
});

test('the Gradescope zip grades them', async (context) => {
  needProgram(context, 'javac');
  const { exercise, work } = course();
  const { grade, setUp } = await layOut(context, exercise);
  expect((await setUp()).code).toBe(0);
  const scores = [];
  for (const name of ['ada', 'bo', 'cy']) scores.push((await grade(work(name))).score);
  expect(scores).toEqual([1, 0, 1]);
});

test('the self-check page says that it cannot run them', async (context) => {
  const { page } = await openSite(context, course().exercise);
  expect(await checkFiles(page, { 'twice.c': inC })).toMatchObject({
    status: 'needs-review',
    note: expect.stringContaining('needs C or C++, which this page does not have'),
  });
});

test('without compilers, an exercise is still checked in Python, packed and verified', async (context) => {
  needProgram(context, 'python3');
  const cwd = folder();
  const python =
    (await redink(['doctor'])).stdout.match(/Python +[\d.]+, (.*)/)?.[1] ?? findProgram('python3')!;
  const bare = (...args: string[]) =>
    redink([...args, '--sandbox=none', '--python', python], {
      cwd,
      env: { PATH: cwd, JAVA_HOME: '' },
    });
  expect(await bare('pack', 'domino', '--out=pack')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Nothing was tried in Java'),
  });
  const { exercise, work } = course();
  expect((await bare('check', exercise, work('di'))).code).toBe(0);
  expect(await bare('verify', exercise)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Nothing was tried in C or C++'),
  });
});

test('doctor compiles and runs a program in each', async (context) => {
  needProgram(context, 'javac');
  expect((await redink(['doctor'])).stdout).toMatch(
    /✓ Java +\S+ \d+[^]*✓ C +gcc[^]*✓ C\+\+ +gcc|✓ C +gcc[^]*✓ C\+\+ +gcc[^]*✓ Java/,
  );
});
