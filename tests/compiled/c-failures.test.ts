import { expect, test } from 'vitest';
import { redink } from '../support/cli.ts';
import { folder } from '../support/folder.ts';
import { failuresOf, verdicts } from '../support/grade.ts';
import { needProgram } from '../support/programs.ts';
import { faultsOf, graderOf, greeting } from './support.ts';

const seven = (more = '') => ({
  'exercise.yaml': `languages: [c, cpp]\n${more}\nchecks:\n  - { id: seven, kind: program, runs: [{ input: '0', output: '7' }] }\n`,
});
/** The statement stands on line 5, and `n` is 0. */
const inC = (statement: string) =>
  `#include <stdio.h>\n#include <stdlib.h>\nint down(int n) { return down(n - 1) + 1; }\nint main(void) { int n, a[5] = {0}, *p = NULL; scanf("%d", &n);\n${statement}\nreturn 0; }\n`;

test.for([
  ['*p = 1;', 5, 'null-pointer'],
  ['printf("%d", 7 / n);', 5, 'division-by-zero'],
  [
    'a[n + 900000000] = 1;',
    5,
    'index-out-of-range',
    'Index 900000000 is out of range here. The array has 5 items',
  ],
  ['scanf("%d", n); sscanf("1", "%d", n + 8);', 5, 'bad-address', '&age'],
  ['char *text = "abc"; text[0] = 1;', 5, 'bad-address'],
  ['p = malloc(8); free(p); free(p);', 5, 'bad-address', 'freed twice'],
  ['down(n);', 3, 'endless-recursion'],
] as const)(
  'the crash of %s has its line and its cause',
  async ([statement, line, diagnosis, words = ''], context) => {
    needProgram(context, 'gcc');
    const [failure] = failuresOf(
      await (
        await graderOf(seven())
      )({ 'src/my prog.c': inC(statement) }),
    );
    expect(failure).toMatchObject({
      reason: 'crash',
      diagnosis,
      location: { file: 'src/my prog.c', line },
    });
    expect(failure?.explanation).toContain(words);
  },
);

test('an overrun that spoils the way back is blamed for the crash', async (context) => {
  needProgram(context, 'gcc');
  const source =
    'int i;\nvoid fill(void) {\n  int a[2];\n  for (i = 0; i < 9; i++) a[i] = 7;\n}\nint main(void) { fill(); }\n';
  expect(failuresOf(await (await graderOf(seven()))({ 'main.c': source }))).toMatchObject([
    { diagnosis: 'index-out-of-range', location: { line: 4 } },
  ]);
});

test('an exception that C++ does not catch has its line', async (context) => {
  needProgram(context, 'g++');
  const source =
    '#include <vector>\nint main() {\n  std::vector<int> all;\n  return all.at(2);\n}\n';
  expect(failuresOf(await (await graderOf(seven()))({ 'main.cpp': source }))).toMatchObject([
    { diagnosis: 'index-out-of-range', location: { file: 'main.cpp', line: 4 } },
  ]);
});

test('a compile error is shown once, with its line', async (context) => {
  needProgram(context, 'gcc');
  const check = await graderOf({ 'exercise.yaml': greeting });
  const report = await check({ 'main.c': 'int main(void) {\n  return totl;\n}\n' });
  expect(verdicts(report)).toEqual({ runs: 'load', talk: 'skipped' });
  expect(failuresOf(report)[0]?.message).toMatch(/^main\.c:2: error: 'totl' undeclared/);
  const [unlinked] = failuresOf(
    await check({ 'main.c': 'int add(int);\nint main(void) {\n  return add(1);\n}\n' }),
  );
  expect(unlinked).toMatchObject({ reason: 'load', location: { file: 'main.c', line: 3 } });
  expect(
    failuresOf(await check({ 'main.c': 'int mian(void) { return 0; }' }))[0]?.message,
  ).toContain('no function main');
});

test('a warning that explains a failure is shown with it', async (context) => {
  needProgram(context, 'gcc');
  const [failure] = failuresOf(
    await (
      await graderOf(seven())
    )({ 'main.c': inC('int sum; while (n < 3) sum += ++n; printf("%d!", sum);') }),
  );
  expect(failure?.compilerWarnings).toMatch(/main\.c:5: 'sum' (is|may be) used uninitialized/);
});

test('chance follows from the seed', async (context) => {
  needProgram(context, 'g++');
  const place = folder({
    ...seven(),
    'main.cpp': `#include <cstdio>\n#include <cstdlib>\n#include <ctime>\n#include <random>
      int main() { srand(time(0)); printf("%d %u", rand(), std::random_device()()); }`,
  });
  const drawn = async (seed: string) => {
    const { stdout } = await redink(['check', '.', 'main.cpp', '--format=json', '--seed', seed], {
      cwd: place,
    });
    return failuresOf(JSON.parse(stdout))[0]!.actual.split(' ');
  };
  const [first, again, other] = await Promise.all(['1', '1', '2'].map(drawn));
  expect(again).toEqual(first);
  expect(other!.filter((each) => first!.includes(each))).toEqual([]);
});

test('an exercise sets the standard and the flags, and provides the main function', async (context) => {
  needProgram(context, 'gcc');
  const check = await graderOf({
    ...seven('c: { standard: c89, flags: [-pedantic-errors, -DBASE=5] }'),
    'provided/driver.c':
      '#include <stdio.h>\n#include "sums.h"\nint main(void) { printf("%d", add(BASE, 2)); return 0; }\n',
    'provided/sums.h': 'int add(int, int);\n',
  });
  const add = 'int add(int a, int b) { return a + b; }\n';
  expect(faultsOf(await check({ 'sums.c': `${add}int main(void) { return 1; }\n` }))).toEqual([]);
  expect(verdicts(await check({ 'sums.c': `${add}// Not in C89\n` }))).toEqual({ seven: 'load' });
});

test("a bad flag is the author's error", async (context) => {
  needProgram(context, 'gcc');
  const check = await graderOf(seven('c: { standard: c98 }'));
  await expect(check({ 'main.c': inC('') })).rejects.toThrow(
    /C cannot be compiled as this exercise asks.*c98/,
  );
});

test('the compiler sees no secret, and nothing of the submission before', async (context) => {
  needProgram(context, 'gcc');
  const check = await graderOf({ ...seven('secret: answer.txt'), 'provided/answer.txt': '7' });
  expect(faultsOf(await check({ 'first.c': inC('puts("7");') }))).toEqual([]);
  for (const name of ['answer.txt', 'first.c', '../out/0.o'])
    expect(failuresOf(await check({ 'main.c': `#include "${name}"\n` }))[0]?.message).toContain(
      'No such file',
    );
});

test('an exercise that names no languages says so to a student who hands in C', async () => {
  const check = await graderOf({ 'exercise.yaml': greeting.replace(/^languages.*/, '') });
  expect(await check({ 'main.c': inC('') })).toMatchObject({
    status: 'needs-review',
    note: 'There is nothing to grade: main.c is C, and this exercise takes only Python, TypeScript or JavaScript.',
  });
});

test("a missing compiler is the instructor's error", async () => {
  const cwd = folder({ ...seven(), 'main.c': inC('') });
  const { code, stdout, stderr } = await redink(['check', '.', 'main.c', '--sandbox=none'], {
    cwd,
    env: { PATH: cwd },
  });
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toContain('need gcc, which was not found');
});

test("a step is the author's error for C", async (context) => {
  needProgram(context, 'gcc');
  const check = await graderOf({
    'exercise.yaml':
      'languages: [python, c]\nchecks:\n  - { id: steps, kind: transcript, examples: ">>> add(1, 2)\\n3" }\n',
  });
  await expect(check({ 'main.c': inC('') })).rejects.toThrow('cannot grade C or C++');
});

test('a result before a read is no prompt, and a menu is for a person to judge', async (context) => {
  needProgram(context, 'gcc');
  const check = await graderOf(seven());
  const asking = (text: string) => ({
    'main.c': `#include <stdio.h>\nint main() { int n; puts("${text}"); scanf("%d", &n); puts("7"); }`,
  });
  expect((await check(asking('\\033[H\\033[2JA number below 30'))).status).toBe('passed');
  const running = 'puts("sum is 30"); scanf("%d", &n); puts("7");';
  const { checks } = await check({ 'main.c': inC(running) });
  expect(checks[0]).toMatchObject({
    status: 'needs-review',
    note: expect.stringContaining('sum is 30'),
  });
  expect((await check(asking('Total: 0'))).status).toBe('needs-review');
  expect((await check(asking('1. Add\\n2. Quit\\nChoice:'))).status).toBe('needs-review');
  expect((await check({ 'main.c': inC('puts("Total: 0\\n7");') })).status).toBe('failed');
});

test('C++ links with a provided main in C, which the command names', async (context) => {
  needProgram(context, 'g++');
  const check = await graderOf({
    ...seven(),
    'provided/main.c':
      '#include <stdio.h>\nint fact(int);\nint main(void) { printf("%d", fact(3)); }\n',
  });
  expect(faultsOf(await check({ 'fact.cpp': 'int fact(int) { return 7; }' }))).toEqual([]);
  expect(
    failuresOf(await check({ 'fact.c': 'int fact(int n)\n{\n  return n * fact(n - 1);\n}' })),
  ).toMatchObject([
    { transcript: '$ gcc fact.c main.c -lm && ./a.out', diagnosis: 'endless-recursion' },
  ]);
});
