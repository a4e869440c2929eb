import { zipSync } from 'fflate';
import { check, createGrader, loadExercise } from 'redink';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openDownload } from '../../grader/classroom/intake/download.ts';
import { maskHeader } from '../../grader/classroom/report/mask.ts';
import { identifiersIn, withoutComments } from '../../grader/languages/code-only.ts';
import { folder } from '../support/folder.ts';
import { needProgram } from '../support/programs.ts';
import { faultsOf, graderOf, type Files } from './support.ts';

const printing = (output: string): string =>
  `checks: [{ id: runs, kind: program, runs: [{ input: [], output: '${output}' }] }]`;

async function studentsIn(files: Files, language: 'python' | 'java'): Promise<string[]> {
  const download = await openDownload(folder(files), { languages: [language] });
  onTestFinished(() => download.close());
  return download.handins.map(({ id }) => id);
}

describe('for an exercise in Python', () => {
  test('a Java file beside the class is no student', async () => {
    const files = { 'week3/ada.py': '', 'week3/ben.py': '', 'Example.java': '' };
    expect(await studentsIn(files, 'python')).toEqual(['ada', 'ben']);
  });

  test('a C file is data: it keeps its bytes, its zip, and no zip from being opened', async () => {
    const exercise = folder({ 'exercise.yaml': printing('4 True') });
    const source = Buffer.from('\xe9\r\n;', 'latin1');
    const code = `import os\nprint(len(open("a.c", "rb").read()), os.path.exists("more.zip"))`;
    const more = zipSync({ 'b.c': source });
    const loose = folder({ 'work.py': code, 'a.c': source, 'more.zip': more });
    expect(faultsOf(await check(exercise, loose))).toEqual([]);
    const work = zipSync({ 'work.py': Buffer.from(code.replace('more.zip', 'a.c')) });
    expect(faultsOf(await check(exercise, folder({ 'work.zip': work, 'a.c': source })))).toEqual(
      [],
    );
  });
});

test('a student who hands in only what the compiler made has a row', async () => {
  const files = { 'ada.java': '', 'ada.class': '', 'ben.class': '', 'cas.java': '' };
  expect(await studentsIn(files, 'java')).toEqual(['ada', 'ben', 'cas']);
});

test('each problem of an assignment finds its program, with the helpers that they share', async (context) => {
  needProgram(context, 'gcc');
  needProgram(context, 'javac');
  const path = folder({
    'exercise.yaml': 'problems: [double, square]',
    'double/exercise.yaml': `languages: [java, c]\n${printing('6')}`,
    'square/exercise.yaml': `languages: [java, c]\n${printing('9')}`,
  });
  const grader = await createGrader(await loadExercise(path));
  onTestFinished(() => grader.close());
  const inC = (n: number) => `#include "times.h"\nint main(void) { show(${n}, 3); }`;
  const inJava = (name: string, n: number) =>
    `public class ${name} { public static void main(String[] a) { Times.show(${n}, 3); } }`;
  const handIns: Record<string, string>[] = [
    {
      'first.c': inC(2),
      'square/main.c': inC(3),
      'times.h': 'void show(int, int);',
      'times.c': '#include <stdio.h>\nvoid show(int a, int b) { printf("%d\\n", a * b); }',
    },
    {
      'src/DoubleIt.java': inJava('DoubleIt', 2),
      'src/Square.java': inJava('Square', 3),
      'src/Times.java':
        'class Times { static void show(int a, int b) { System.out.println(a * b); } }',
    },
  ];
  for (const handIn of handIns) {
    const files = Object.entries(handIn).map(([path, text]) => ({
      path,
      bytes: Buffer.from(text),
    }));
    expect(faultsOf(await grader.check({ files }))).toEqual([]);
  }
});

test("another week's classes are not compiled, and hide none of the library", async (context) => {
  needProgram(context, 'javac');
  const grade = await graderOf({
    'exercise.yaml': `module: sums\nlanguages: [java]\n${printing('3')}`,
  });
  const main = (name: string, body = ''): string =>
    `public class ${name} { public static void main(String[] a) { ${body} } }`;
  const report = await grade({
    'week1/Math.java': main('Math'),
    'week1/Numbers.java': 'class Numbers { static int one = 100; }',
    'week2/Numbers (1).java': 'class Numbers { static int one = 200; }',
    'week2/Numbers.java': 'class Numbers { static int one = 1; }',
    'week2/Sums.java': main('Sums', 'System.out.println(Math.abs(-2) + Numbers.one);'),
  });
  expect(faultsOf(report)).toEqual([]);
});

test('to change only an include of the starter is to begin', async (context) => {
  needProgram(context, 'gcc');
  const code = 'int main(void) { printf("%d\\n", INT_MAX > 0); }';
  const grade = await graderOf({
    'exercise.yaml': `languages: [c]\n${printing('1')}`,
    'starter/main.c': `#include <stdio.h>\n${code}`,
  });
  expect(
    faultsOf(await grade({ 'main.c': `#include <stdio.h>\n#include <limits.h>\n${code}` })),
  ).toEqual([]);
});

test.for([
  ['java', 'package a;\nimport b.C;\n/** Zozo */\nclass Tile { int pips; }', 'import b.C;'],
  [
    'c',
    '#include <stdio.h>\n#define SIX 6 // Zozo\n/* Zozo */\nstruct Tile { int pips; };',
    '#include <stdio.h>',
  ],
  [
    'cpp',
    '#include <map>\nusing namespace std;\n// Zozo\nclass Tile { int pips; };',
    '#include <map>',
  ],
] as const)(
  'hiding names in %s takes the comments, and leaves the code',
  ([language, source, kept]) => {
    for (const hidden of [maskHeader(source, language), withoutComments(source, language)]) {
      expect(hidden).not.toContain('Zozo');
      expect(hidden).toContain(kept);
    }
    expect(identifiersIn(source, language)).toEqual(expect.arrayContaining(['Tile', 'pips']));
  },
);
