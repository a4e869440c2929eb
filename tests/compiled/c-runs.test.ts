// What the supervisor of C programs does for each run: streams, files, limits and endings.
import type { SandboxChoice } from 'redink';
import { expect, test } from 'vitest';
import { failuresOf, grade } from '../support/grade.ts';
import { needProgram, skipUnless } from '../support/programs.ts';
import { faultsOf, graderOf } from './support.ts';

const exerciseOf = (runs: object[], more: object = {}) => ({
  'exercise.yaml': JSON.stringify({
    languages: ['c'],
    checks: [{ id: 'runs', kind: 'program', runs }],
    ...more,
  }),
});
const headers = ['stdio', 'stdlib', 'signal', 'unistd', 'sys/stat', 'sys/wait'];
const main = (body: string) =>
  `${headers.map((name) => `#include <${name}.h>\n`).join('')}int main(int count, char **args) { int c; long n = 0; FILE *file;\n${body} }\n`;
const odd = 'a"b\\c\t{"done":true},]\u0001 é€😀 \\u0041';

test('any text passes unchanged through input, arguments and files', async (context) => {
  needProgram(context, 'gcc');
  const run = {
    ...{ args: [odd, ''], input: [odd], files: { 'in/"é".txt': odd } },
    ...{ output: `${odd}\n${odd} 3`, writes: { 'out "é".txt': odd } },
  };
  const source = main(`while ((c = getchar()) != '\\n') putchar(c);
    printf("\\n%s %d\\n", args[1], count);
    return rename("in/\\"é\\".txt", "out \\"é\\".txt");`);
  const check = await graderOf(exerciseOf([run]));
  expect(faultsOf(await check({ 'my work/main.c': source }))).toEqual([]);
});

test('input and output may be larger than a pipe holds, and input may stay unread', async (context) => {
  needProgram(context, 'gcc');
  const input = Array.from({ length: 3000 }, (_, index) => String(index).repeat(20));
  const output = input.join('\n');
  const check = await graderOf(
    exerciseOf([
      { input, output },
      { input, output: 'no', args: ['unread'] },
    ]),
  );
  const source = main(`if (count > 1) return !puts("no");
    while ((c = getchar()) != EOF) { putchar(c); fputc(c, stderr); }`);
  expect(faultsOf(await check({ 'main.c': source }))).toEqual([]);
});

test.for([
  ['adds to a file', 'fputs("more", fopen("data/kept.txt", "a"));'],
  ['removes a file', 'remove("data/kept.txt"); rmdir("data");'],
  ['removes itself', 'remove(args[0]);'],
  ['leaves a folder', 'mkdir("left", 0777); fopen("left/file", "w");'],
  ['leaves a link', 'symlink("/usr", "left");'],
  ['locks a folder', 'mkdir("left", 0777); fopen("left/file", "w"); chmod("left", 0);'],
])('a run that %s changes nothing for the next', async ([, change], context) => {
  needProgram(context, 'gcc');
  const check = await graderOf({
    ...exerciseOf([
      { output: '4 1 0', files: { 'once.txt': '' } },
      { output: '4 0 0', input: 'second' },
      { output: '4 0 0', input: 'third' },
    ]),
    'provided/data/kept.txt': 'kept',
  });
  const source = main(`for (file = fopen("data/kept.txt", "r"); getc(file) != EOF;) n++;
    printf("%ld %d %d\\n", n, !access("once.txt", F_OK), !access("left", F_OK)); ${change}`);
  expect(faultsOf(await check({ 'main.c': source }))).toEqual([]);
});

test.for(['auto', 'none'] as const satisfies SandboxChoice[])(
  'under the sandbox %s, a program starts as from a shell',
  async (sandbox, context) => {
    needProgram(context, 'gcc');
    const source = main(`file = fopen("/dev/null", "r");
      dprintf(1, "%d %d\\n", fileno(file), signal(SIGPIPE, SIG_IGN) == SIG_DFL);`);
    const files = { ...exerciseOf([{ output: '3 1' }]), 'work/main.c': source };
    expect(faultsOf(await grade(files, 'exercise.yaml', 'work', { sandbox }))).toEqual([]);
  },
);

test('the standard streams can be opened by their paths', async (context) => {
  needProgram(context, 'gcc');
  const check = await graderOf(exerciseOf([{ input: '6', output: '7' }]));
  const source = main(`fscanf(fopen("/dev/stdin", "r"), "%ld", &n);
    fprintf(fopen("/dev/stdout", "w"), "%ld\\n", n + 1);`);
  expect(faultsOf(await check({ 'main.c': source }))).toEqual([]);
});

test.for([
  ['prints without end', 'for (;;) puts("Größe");', 'output-limit'],
  ['warns without end', 'for (;;) fputs("no", stderr);', 'output-limit'],
  [
    'writes too large a file',
    'for (file = fopen("out", "w"); n < 9999; n++) putc(7, file);',
    'output-limit',
  ],
  ['never ends', 'for (;;);', 'timeout'],
  ['closes its streams and never ends', 'for (c = 0; c < 256; c++) close(c); for (;;);', 'timeout'],
  ['is ended by a signal', 'puts("7"); raise(SIGTERM);', 'crash', 'SIGTERM'],
  ['forges an error', 'dprintf(200, "{\\"error\\":[\\"\\\\\\n"); usleep(1);', 'crash'],
] as const)('a program that %s fails for that', async ([, body, reason, words = ''], context) => {
  needProgram(context, 'gcc');
  const limits = { step: 0.3, output: '5000 B' };
  const check = await graderOf(exerciseOf([{ output: '7', writes: { out: '' } }], { limits }));
  const [failure] = failuresOf(await check({ 'main.c': main(body) }));
  expect(failure).toMatchObject({ reason, message: expect.stringContaining(words) });
});

test('what a child prints counts, and one that stays does not hold up the grade', async (context) => {
  needProgram(context, 'gcc');
  const check = await graderOf(exerciseOf([{ output: 'late' }, { output: 'late', args: ['2'] }]));
  const source = main(`if (fork() == 0) { usleep(50000); puts("late"); if (count < 2) pause(); }`);
  expect(faultsOf(await check({ 'main.c': source }))).toEqual([]);
});

test('a child that crashes does not fail the program', async (context) => {
  needProgram(context, 'gcc');
  const check = await graderOf(exerciseOf([{ output: 'on' }]));
  const source = main('if (fork() == 0) abort(); wait(&c); puts("on");');
  expect(faultsOf(await check({ 'main.c': source }))).toEqual([]);
});

test('children that nobody waited for do not count in later runs', async (context) => {
  needProgram(context, 'gcc');
  skipUnless(context, process.getuid?.() === 0, 'root');
  const runs = Array.from({ length: 12 }, () => ({ output: '1' }));
  const source = main('if ((c = fork()) == 0) _exit(0); printf("%d\\n", c > 0);');
  const files = { ...exerciseOf(runs, { limits: { processes: 4 } }), 'work/main.c': source };
  expect(faultsOf(await grade(files, 'exercise.yaml', 'work', { sandbox: 'user' }))).toEqual([]);
});

test('as many threads as the limit says are allowed, and more are named as too many', async (context) => {
  needProgram(context, 'g++');
  const more = { languages: ['cpp'], limits: { processes: 4 } };
  const check = await graderOf(exerciseOf([{ output: '' }], more));
  const starting = (count: number) => ({
    'main.cpp': `#include <thread>\n#include <unistd.h>\nint main() { for (int n = 0; n < ${count}; n++) std::thread(pause).detach(); }`,
  });
  expect(faultsOf(await check(starting(4)))).toEqual([]);
  expect(failuresOf(await check(starting(9)))).toMatchObject([{ reason: 'process-limit' }]);
});

test('a dialogue that is left waiting does not reach the next run', async (context) => {
  needProgram(context, 'gcc');
  const turns = (number: string) => ({
    dialogue: [{ type: number }, { prints: `sum ${number}` }, { waits: true }],
  });
  const check = await graderOf(exerciseOf([turns('3'), turns('4')]));
  const source = main(`while (scanf("%d", &c) == 1) printf("sum %ld\\n", n += c);`);
  expect(faultsOf(await check({ 'main.c': source }))).toEqual([]);
});
