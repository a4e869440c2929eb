// Right programs, as beginners write them.
import { expect, test } from 'vitest';
import { needProgram } from '../support/programs.ts';
import { faultsOf, graderOf, greeting, type Files } from './support.ts';

const name = 'char name[50]; int a, b; scanf("%49[^\\n]", name);';
const numbers = 'scanf("%d", &a); scanf("%d", &b);';
const answer = 'printf("Hello %s: %d\\n", name, a + b);';
const main = (body: string, top = '') => `#include <stdio.h>\n${top}\nint main() {\n${body}\n}\n`;
const cpp = (body: string, top = '') =>
  `#include <iostream>\n${top}\nusing namespace std;\nint main() {\nstring name; int a, b;\n${body}\ncout << "Hello " << name << ": " << a + b << endl;\n}\n`;

const inC: Record<string, string | Files> = {
  'prompts without a flush': main(
    `char name[50]; int a, b; printf("Name: "); scanf("%[^\\n]", name); printf("First "); scanf("%d", &a); printf("b = "); scanf("%d", &b); ${answer}`,
  ),
  'prompts on lines of their own': main(
    `char name[50]; int a, b; puts("What is your name?"); scanf("%[^\\n]", name); puts("Enter a number"); scanf("%d", &a); printf("Another:\\n> "); scanf("%d", &b); ${answer}`,
  ),
  'void main': `#include <stdio.h>\nvoid main() { ${name} ${numbers} ${answer} return; }`,
  'implicit declarations': `main() { ${name} ${numbers} printf("Hello %s: %d\\n", name, add(a, b)); }\nadd(x, y) { return x + y; }`,
  'line breaks around its prompts': main(
    `char name[50]; int a, b; printf("\\nName: "); scanf("%[^\\n]", name); printf("\\n\\nNumbers\\n\\n"); ${numbers} puts(""); ${answer}`,
  ),
  'prompts in other words': main(
    `char name[50]; int a, b; puts("Dame tu nombre"); scanf("%[^\\n]", name); puts("Nota 1"); scanf("%d", &a); puts("Nota 2"); scanf("%d", &b); ${answer}`,
  ),
  'a message at its pause': main(
    `${name} ${numbers} ${answer} printf("\\nPress any key to exit..."); getch();`,
  ),
  "Microsoft's types": `#include "stdafx.h"\nint _tmain(int count, _TCHAR **all) { char name[50]; __int64 a, b; errno_t no = 0;
    scanf_s("%[^\\n]%I64d%I64d", name, _countof(name), &a, &b); printf("Hello %s: %I64d\\n", name, a + b); return no; }\n\x1a`,
  'a last getchar': main(`${name} ${numbers} ${answer}\ngetchar(); getchar(); // wait\nreturn 0;`),
  'the maths library': main(
    `${name} ${numbers} a = round(cbrt(pow(a, 3))); ${answer}`,
    '#include <math.h>',
  ),
  "Windows' console": main(
    `system("cls"); system("color 0A"); SetConsoleOutputCP(CP_UTF8); COORD at = {1, 2}; SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), at); clrscr();
    ${name} getch(); Sleep(60000); system("PAUSE"); ${numbers} ${answer} system("pause"); _getch();`,
    '#include <conio.h>\n#include <Windows.h>\n#include <dos.h>\n#include "stdafx.h"',
  ),
  'gets and scanf_s': main(
    `char name[50], sign[2]; int a, b; gets(name); scanf_s("%d%c%d", &a, sign, 1, &b); strrev(strrev(name)); ${answer}`,
  ),
  gets_s: main(`char name[50]; int a, b; gets_s(name, sizeof name); ${numbers} ${answer}`),
  'fflush(stdin), as on Windows': main(
    `${name} fflush(stdin); char line[9]; a = atoi(fgets(line, 9, stdin)); fflush(stdin); scanf("%d", &b); ${answer}`,
    '#include <stdlib.h>',
  ),
  'a getline and a getch of its own': main(
    `char name[50]; int a, b; getline(name); ${numbers} ${answer}`,
    `int getch(void) { return getchar(); }\nvoid getline(char *at) { while ((*at = getch()) != '\\n') at++; *at = 0; }`,
  ),
  'read and sleep': main(
    `char name[50]; int a, b; name[read(fileno(stdin), name, 50) - 1] = 0; sleep(100); usleep(900000); time_t t = time(0); while (time(0) < t + 9); ${numbers} ${answer}`,
    '#include <unistd.h>\n#include <time.h>',
  ),
  'UTF-16': { 'main.c': Buffer.from(`\ufeff${main(name + numbers + answer)}`, 'utf16le') },
  'several files, among them another program and a broken one': {
    'src/main.c': main(`${name} ${numbers} b = add(0, b); ${answer}`, '#include "Sums.h"'),
    'include/sums.h': 'int total; int add(int, int);',
    'src/adding.c': '#include "sums.h"\nint add(int x, int y) { return total = x + y; }',
    'src/notes.c': 'not C at all',
  },
};

const inCpp: Record<string, string> = {
  cin: cpp('cout << "Name: "; getline(cin, name); cout << "Numbers: "; cin >> a >> b;'),
  'unsynchronised streams': cpp(
    'ios::sync_with_stdio(false); cin.tie(0); cout << "Name: "; getline(cin, name); cin >> a >> b;',
  ),
  'a function that lacks its return': cpp(
    'idle(); getline(cin, name); cin >> a >> b;',
    'int idle() {}',
  ),
  'Turbo C++':
    '#include <iostream.h>\nvoid main() { char name[50]; int a, b; randomize(); cin.getline(name, 50); cin >> a >> b; cout << "Hello " << name << ": " << a + b + random(1); }',
  'Visual Studio': cpp(
    'char line[50], copy[50]; gets_s(line); strcpy_s(copy, line); name = copy; scanf_s("%d %d", &a, &b); system("pause");',
    '#include "pch.h"\n#include <conio.h>',
  ).replace('int main', 'void main'),
};

test.for(Object.entries(inC))('C with %s gets full marks', async ([, source], context) => {
  needProgram(context, 'gcc');
  const check = await graderOf({ 'exercise.yaml': greeting });
  expect(faultsOf(await check(typeof source === 'string' ? { 'main.c': source } : source))).toEqual(
    [],
  );
});

test.for(Object.entries(inCpp))('C++ with %s gets full marks', async ([, source], context) => {
  needProgram(context, 'g++');
  const check = await graderOf({ 'exercise.yaml': greeting });
  expect(faultsOf(await check({ 'Main.CPP': source }))).toEqual([]);
});

const exerciseOf = (...runs: string[]) => ({
  'exercise.yaml': `languages: [c, cpp]\nchecks:\n  - id: runs\n    kind: program\n    runs: [${runs.join(', ')}]\n`,
});

test('each way to deal with the end of a line is right', async (context) => {
  needProgram(context, 'gcc');
  const check = await graderOf(exerciseOf("{ input: ['4', y], output: 4 y }"));
  const reads = [
    'fflush(stdin); getchar(); c = getchar();',
    'setbuf(stdin, NULL); scanf("%c", &c);',
    'c = getch();',
    'scanf(" %c", &c); getchar(); printf("%d %c\\n", a, c); while (getchar() != \'\\n\'); return 0;',
  ];
  for (const read of reads) {
    const source = main(
      `int a; char c; scanf("%d", &a); ${read} printf("%d %c\\n", a, c);`,
      '#include <conio.h>',
    );
    expect(faultsOf(await check({ 'main.c': source })), read).toEqual([]);
  }
});

test('a source in Windows-1252 keeps its bytes, beside typed UTF-8', async (context) => {
  needProgram(context, 'gcc');
  const check = await graderOf(exerciseOf('{ input: Zoë, output: café Zoë 4 }'));
  const body = `char s[9]; scanf("%s", s); printf("caf%c %s %d\\n", 'é', s, (int)sizeof "café" - 1);`;
  expect(faultsOf(await check({ 'main.c': Buffer.from(main(body), 'latin1') }))).toEqual([]);
});

test('arguments, files and the exit status are real', async (context) => {
  needProgram(context, 'gcc');
  const check = await graderOf(
    exerciseOf(
      "{ args: [a b], files: { in.txt: '7' }, output: a b, writes: { out.txt: '8' }, exit: 3 }",
    ),
  );
  const source = `#include <stdio.h>\nint main(int count, char **args) { int n; freopen("in.txt", "r", stdin); scanf("%d", &n);
    puts(args[1]); freopen("out.txt", "w", stdout); printf("%d", n + 1); return 3; }`;
  expect(faultsOf(await check({ 'main.c': source }))).toEqual([]);
});
