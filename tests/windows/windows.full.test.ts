import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { ClassResults } from '../../grader/classroom/results.ts';
import { exercise, halfRight, right } from '../classroom/course.ts';
import { rawZip } from '../intake/support.ts';
import { Tab } from '../review/support.ts';
import { failedChecks, root } from '../support/cli.ts';
import { fixture, listedFailures } from '../support/grade.ts';
import { home, searchPath, useWine, windowsCourse, windowsPath } from './wine.ts';

useWine();

const crlf = (text: string) => text.replaceAll('\n', '\r\n');
const grade = (download: string) => ['grade', 'double', download, '--out=out', '--sandbox=none'];
const resultsIn = (cwd: string) =>
  JSON.parse(readFileSync(join(cwd, 'out/results.json'), 'utf8')) as ClassResults;

test('check passes right work, and a pack fails wrong work', async () => {
  const { check, redink, node } = windowsCourse({
    'één steen.py': crlf(fixture('domino/right/plain.py')),
    'wrong.js': crlf(fixture('domino/wrong/two-mirrored.js')),
  });
  expect(await check('domino', 'één steen.py')).toMatchObject({ status: 'passed', score: 10 });
  expect(await redink(['pack', 'domino', '--out', 'hand out'])).toMatchObject({ code: 0 });
  const pack = ['hand out\\redink', 'check', 'hand out'];
  const fromPack = async (file: string) =>
    JSON.parse((await node([...pack, file, '--format=json', '--no-repair'])).stdout);
  expect((await fromPack('één steen.py')).status).toBe('passed');
  expect(failedChecks(await fromPack('wrong.js'))).toEqual(
    listedFailures('domino/wrong/two-mirrored.js'),
  );
});

test.for([
  ['right/own-chance.py', 'passed'],
  ['right/callbacks.js', 'passed'],
  ['wrong/never-asks-again.py', 'failed'],
])('in a dialogue, %s has %s', async ([file, status]) => {
  const dialogue = windowsPath(join(root, 'fixtures/examples/dialogue'));
  expect((await windowsCourse().check(dialogue, `${dialogue}\\${file}`)).status).toBe(status);
});

test("a module's paths are those that Node gives", async () => {
  const { check } = windowsCourse({
    'steps.txt': '> facts()\n[ true, true, true, true ]\n',
    'steps/facts.js': `const path = require('path');
      const { one } = require(path.join(__dirname, 'data', 'one.json'));
      const facts = () => [one, require('.\\\\data\\\\two'), require(path.resolve('data/two.js')),
        __filename === path.resolve('facts.js')];`,
    'steps/data/one.json': '{ "one": true }',
    'steps/data/two.js': 'module.exports = true;',
    'hello/exercise.yaml': 'checks: [{ id: hello, kind: program, runs: [{ output: hello }] }]',
    'guard/main.mts': `import { fileURLToPath, pathToFileURL } from 'node:url';
      const { word } = await import(new URL('word.mjs', import.meta.url));
      if (process.argv[1] === fileURLToPath(import.meta.url))
        if (import.meta.url === pathToFileURL(process.argv[1]).href) console.log(word);`,
    'guard/word.mjs': "export const word = 'hello';",
  });
  expect((await check('steps.txt', 'steps')).status).toBe('passed');
  expect((await check('hello', 'guard')).status).toBe('passed');
});

test('lines end as on Linux, however they are printed', async () => {
  const { check } = windowsCourse({
    'ex/exercise.yaml': `checks:
      - { id: steps, kind: transcript, file: show.txt }
      - { id: run, kind: program, runs: [{ output: "é\\nb\\nc" }] }`,
    'ex/show.txt': crlf('>>> show()\né\nb\nc\n'),
    'wrapped.py': `import io, os, sys
def show():
    sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8", write_through=True)
    print("é" + os.linesep + "b", flush=True)
    os.write(1, b"c\\n")
if __name__ == "__main__": show()`,
    'returns.py': 'def show(): print("é\\r\\nb\\nc")\nif __name__ == "__main__": show()',
    'eol.js': `function show() { console.log(['é', 'b', 'c'].join(require('os').EOL)); }
      if (require.main === module) show();`,
  });
  expect(failedChecks(await check('ex', 'wrapped.py'))).toEqual([]);
  expect(failedChecks(await check('ex', 'eol.js'))).toEqual([]);
  expect(failedChecks(await check('ex', 'returns.py'))).toEqual(['steps', 'run']);
});

test('in a class, no name that Windows cannot have costs a point or breaks the grader', async () => {
  const long = `${'folder/'.repeat(30)}${'n'.repeat(60)}.txt`;
  const through = (helper: string) => `from ${helper} import twice\ndouble = twice\n`;
  const twice = right.replace('double', 'twice');
  const files = {
    'stray/double.py': right,
    ...Object.fromEntries(['why?.txt', 'a:b', 'dot.', 'nul', long].map((n) => [`stray/${n}`, '?'])),
    ...{ 'wrong/double.py': halfRight, 'wrong/why?.txt': '' },
    ...{ 'helper/double.py': through('aux'), 'helper/aux.py': twice },
    ...{ 'twins/double.py': through('maths'), 'twins/maths.py': twice, 'twins/Maths.py': '' },
    ...{ 'con/double.js': 'const double = (n) => 2 * n;', 'con/space /what*.md': '' },
    ...{ 'CON/double.py': halfRight, 'who?/double.py': right },
  };
  const { cwd, redink } = windowsCourse({
    ...exercise,
    'class.zip': rawZip(Object.entries(files).map(([name, content]) => ({ name, content }))),
  });
  expect(await redink([...grade('class.zip'), '--no-repair'])).toMatchObject({ code: 0 });
  const { students } = resultsIn(cwd);
  expect(Object.fromEntries(students.map(({ id, status }) => [id, status]))).toEqual({
    ...{ stray: 'passed', wrong: 'failed', helper: 'needs-review', twins: 'passed' },
    ...{ con: 'passed', CON: 'failed', 'who?': 'passed' },
  });
  expect(students.find(({ id }) => id === 'helper')?.note).toContain('a file named aux.py');
  expect(readdirSync(join(cwd, 'out/feedback'))).toHaveLength(2 * students.length);
});

test('grade and review say which file to close, and lose nothing', async () => {
  const { cwd, redink, holdOpen, review } = windowsCourse({
    ...exercise,
    'class/ada/double.py': halfRight,
    'class/bo/double.py': halfRight,
  });
  const args = [...grade('class'), '--no-repair'];
  const grades = () => readFileSync(join(cwd, 'out/grades.csv'), 'utf8');
  const toClose = 'out\\grades.csv is open in another program';
  await redink(args);
  const before = grades();
  writeFileSync(join(cwd, 'class/ada/double.py'), right);
  let excel = await holdOpen('out/grades.csv');
  expect(await redink(args)).toMatchObject({ code: 3, stderr: expect.stringContaining(toClose) });
  expect(grades()).toBe(before);
  await excel.stop();
  expect(await redink(args)).toMatchObject({ code: 0 });
  expect(resultsIn(cwd)).toMatchObject({ reused: 2, students: [{ score: 10 }, { score: 6 }] });

  excel = await holdOpen('out/grades.csv');
  const tab = await new Tab((await review()).line).look();
  await tab.type('override', '7.25');
  const soon = { timeout: 60_000, interval: 500 };
  await expect.poll(async () => (await tab.look()).text, soon).toContain(toClose);
  await excel.stop();
  await expect.poll(grades, soon).toContain('7.25');
  expect(readdirSync(join(cwd, 'out'))).not.toContain('edited');
});

test("an active environment's Python comes before the launcher", async () => {
  const { cwd, wine, redink } = windowsCourse();
  await wine([join(home, 'python.exe'), '-m', 'venv', '--without-pip', 'other']);
  const scripts = join(cwd, 'other/Scripts');
  await wine(['cmd', '/c', 'ren', 'other\\Scripts\\python.exe', 'py.exe']);
  const found = async (more = {}) =>
    (await redink(['doctor'], { WINEPATH: searchPath(scripts), ...more })).stdout;
  expect(await found()).toMatch(/Python .*\\py\.exe/);
  expect(await found({ CONDA_PREFIX: windowsPath(home) })).toMatch(/Python .*\\python\.exe/);
});
