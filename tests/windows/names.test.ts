// The rules of Windows' and macOS's disks, applied on this one.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { loadExercise } from 'redink';
import { expect, onTestFinished, test } from 'vitest';
import { Examiner } from '../../grader/checks/examiner.ts';
import { fileNames } from '../../grader/classroom/output/file-names.ts';
import { OutputFolder } from '../../grader/classroom/output/folder.ts';
import { pathWithin, placeOf } from '../../grader/languages/javascript/harness/module-paths.ts';
import type { DiskRules } from '../../grader/model/disk-rules.ts';
import { folded, isWindowsName } from '../../grader/text/file-names.ts';
import { shellWord } from '../../grader/text/shell.ts';
import { exercise, halfRight, right } from '../classroom/course.ts';
import { machineFor } from '../programs/running.ts';
import { folder } from '../support/folder.ts';

type Files = Record<string, string>;

const mac = { foldsNames: true };
const windows = { foldsNames: true, windowsNames: true, longestPath: 100 };
const twice = right.replace('double', 'twice');

async function graded(disk: DiskRules, handedIn: Files, course: Files = exercise) {
  const loaded = await loadExercise(join(folder(course), 'double'));
  const examiner = new Examiner(loaded, { ...(await machineFor()), disk });
  onTestFinished(() => examiner.close());
  const files = Object.entries(handedIn).map(([path, text]) => ({
    path,
    bytes: Buffer.from(text),
  }));
  return examiner.check({ files });
}

test('Windows has no devices, wildcards, or dots and spaces at the end', () => {
  const refused = ['why?.txt', 'aux.py', 'NUL', 'com¹.tar.gz', 'con .txt', 'a.', 'a ', 'a:b', '"'];
  expect(refused.filter(isWindowsName)).toEqual([]);
  const taken = ['auxiliary.py', 'my.aux', 'com10.py', '.env', 'één steen.py', 'console.js'];
  expect(taken.filter(isWindowsName)).toEqual(taken);
});

test('case and Unicode form make no difference to a folded name', () => {
  expect(folded('Cafe\u0301/ΟΔΟΣ.py')).toBe(folded('café/οδοσ.PY'));
  expect(folded('cafe')).not.toBe(folded('café'));
});

test.for<[string, DiskRules, Files, string]>([
  ['a stray file beside right work', windows, { 'double.py': right, 'why?.txt': '' }, 'passed'],
  ['a stray file beside wrong work', windows, { 'double.py': halfRight, 'why?': '' }, 'failed'],
  ['a long path', windows, { 'double.py': right, ['a/'.repeat(50) + 'b']: '' }, 'passed'],
  ['the entry file', windows, { 'double?.py': right }, 'needs-review'],
  ["the entry file's folder", windows, { 'week 1./double.py': right }, 'needs-review'],
  [
    'a helper',
    windows,
    { 'double.py': 'from aux import twice as double', 'aux.py': twice },
    'needs-review',
  ],
  [
    'data that the code names',
    windows,
    { 'double.py': `open("12:30.txt")\n${right}`, '12:30.txt': '' },
    'needs-review',
  ],
  [
    'the twin that is not imported',
    mac,
    { 'Maths.py': '', 'double.py': 'from maths import twice as double', 'maths.py': twice },
    'passed',
  ],
  [
    'one of two twins that are both read',
    mac,
    { 'double.py': `open("a/n"), open("A/m")\n${right}`, 'a/n': '', 'A/m': '' },
    'needs-review',
  ],
])('%s is left out', async ([, disk, files, status]) => {
  const report = await graded(disk, files);
  expect(report.status).toBe(status);
  expect([report.note, ...report.warnings].join()).toMatch(/Windows|capitals/);
  expect((await graded({}, files)).status).toBe(status === 'failed' ? 'failed' : 'passed');
});

test('of two entry files that differ by case, each is graded as itself', async () => {
  const files = { 'Double.py': halfRight, 'double.py': right };
  const [here, there] = await Promise.all([graded({}, files), graded(mac, files)]);
  expect(there).toMatchObject({ status: here.status, score: here.score, entry: here.entry });
});

const writes = (name: string) => ({
  'double/exercise.yaml': `checks: [{ id: a, kind: program, runs: [{ writes: { ${name}: "4" } }] }]`,
});

test('a file that was handed in cannot pass for the one that must be written', async () => {
  const report = await graded(mac, { 'main.py': 'pass', 'ANSWER.txt': '4' }, writes('answer.txt'));
  expect(report.status).toBe('failed');
  expect(report.warnings.join()).toContain('ANSWER.txt cannot lie beside answer.txt');
});

test("a name of the exercise's own that the disk cannot hold is the author's fault", async () => {
  await expect(graded(windows, { 'main.py': 'pass' }, writes('aux.txt'))).rejects.toThrow(
    'cannot be graded here: Windows cannot have a file named aux.txt.',
  );
});

test("students' files get names that every system has, and tells apart", () => {
  const ids = ['com¹', 'Nul', 'who?', 'who*', 'οδος', 'οδοσ', '...'];
  const names = [...fileNames(ids.map((id) => ({ id, name: id }))).values()];
  expect(names.filter(isWindowsName)).toEqual(names);
  expect(new Set(names.map(folded)).size).toBe(ids.length);
});

test('a file whose name changes only in case goes before the new one is written', async () => {
  const out = folder();
  for (const name of ['ada.txt', 'Ada.txt']) {
    const output = await OutputFolder.open(out);
    output.write(`feedback/${name}`, name);
    expect(readdirSync(join(out, 'feedback'))).toEqual([name]);
    output.removeStale();
    await output.release();
    expect(output.setAside).toEqual([]);
  }
});

test.for([
  [
    'C:\\A~1\\é',
    'C:\\A~1\\é\\src\\a#.js',
    'C:\\A~1\\é\\src',
    'file:///C:/A%7E1/%C3%A9/src/a%23.js',
  ],
  ['/work', '/work/src/a#.js', '/work/src', 'file:///work/src/a%23.js'],
])('a module under %s has the paths that Node gives it', ([root, filename, dirname, url]) => {
  expect(placeOf(root!, 'src/a#.js')).toEqual({ filename, dirname, url });
  expect(pathWithin(root!, url!)).toBe('src/a#.js');
});

test('a path in advice can be pasted into cmd and PowerShell', () => {
  const paths = ['C:\\out', "Ada's class\\out", "$Ada's"];
  expect(paths.map((path) => shellWord(path, 'win32'))).toEqual([
    'C:\\out',
    `"Ada's class\\out"`,
    "'$Ada''s'",
  ]);
});
