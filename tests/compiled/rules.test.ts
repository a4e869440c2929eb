import { expect, test } from 'vitest';
import { needProgram } from '../support/programs.ts';
import { graderOf, type Files } from './support.ts';

const rules = {
  loop: 'forbid: { loops: true }',
  'loop-in-total': 'forbid: { loops: true, function: total }',
  recursion: 'forbid: { recursion: true }',
  sort: 'forbid: { calls: [sort, qsort, Math.pow, pow] }',
  lists: 'forbid: { imports: [java.util.ArrayList, math.h] }',
  unsigned: "header: { author: '^Ada$' }",
};
const exercise = {
  'exercise.yaml': `languages: [java, c, cpp]\nchecks:\n${Object.entries(rules)
    .map(([id, rule]) => `  - { id: ${id}, kind: files, ${rule} }\n`)
    .join('')}`,
};

/** What is written, and the rules that it breaks. A `?` marks one that a person must judge. */
type Sample = [string, Files, string];

const inC = (code: string, name = 'main.c'): Files => ({
  [name]: `#include <stdio.h>\n// Ada\n${code}\nint main(void) { return 0; }`,
});
const inCpp = (code: string): Files => inC(code, 'main.cpp');

const c: Sample[] = [
  [
    'comments and strings',
    inC('/* for(;;) pow(1) */ char *s = "while (1) qsort(", q = \'"\';'),
    '',
  ],
  [
    'a comment below the code',
    { 'main.c': '#include <stdio.h>\nint main(void) {}\n// Ada' },
    'unsigned',
  ],
  [
    'a helper in another file, and an old copy of it',
    {
      ...inC('#include "sums.h"\nint total(int n) { return sort(n); }'),
      'sums.h': 'int sort(int);',
      'sums.c': 'int sort(int n) { do n--; while (n > 0); return n; }',
      'sums_old.c': 'int sort(int n) { return sort(n - 1); }',
    },
    'loop loop-in-total',
  ],
  [
    'macros',
    inC(
      '#include <math.h>\n#define EACH(i, n) \\\n for (int i = 0; i < n; i++)\n#define UNUSED qsort(0)\n#define power pow\nint total(int n) { EACH(i, n) { n = power(n, 2); } return n; }',
    ),
    'loop loop-in-total sort lists',
  ],
  [
    'what the grammar cannot read',
    inC(
      '#include <stdarg.h>\nint delete(n, s) int n; char *s; { while (n) n--; return delete(n, s); }\nint total(int new, ...) { va_list class; va_start(class, new); int total = va_arg(class, unsigned int); return _Generic(new, int: total, default: 0); }',
    ),
    'loop recursion',
  ],
  [
    'code that is left out, or may be',
    inC(
      '#if 0\nint total(int n) { return total(n) }\n#endif\n#ifdef _WIN32\n#include <math.h>\n#endif\nint total(int n) {\n#ifdef DEBUG\nwhile (n) n--;\n#endif\nreturn n; }',
    ),
    'loop? loop-in-total?',
  ],
  [
    'C++ with overloads and methods',
    inCpp(
      'struct Box { int size(); int sort(int n = 1) { return n; } };\nstruct Crate { Box box; int size() { return box.size(); } };\nint Box::size() { return sort(); }\nint total(int a, int b) { return a + b; }\nint total(int a) { Crate c; int n[] = {1}; for (auto x : n) a += x; return total(a, c.size()); }',
    ),
    'loop loop-in-total',
  ],
  [
    'C++ with a sort of its own that calls that of the library',
    inCpp(
      '#include <algorithm>\nusing namespace std;\nvoid sort(int a[], int n) { sort(a, a + n); }',
    ),
    'sort',
  ],
  [
    'C++ that names a class, and makes an object of one',
    inCpp(
      'struct List { List() {} List(const List &from) { copy(from); } void copy(const List &) {} };\nstruct Part { void spin() { for (;;); } };\nint total(List &all) { Part one; return 0; }',
    ),
    'loop',
  ],
];

const inJava = (members: string, more = '', top = ''): Files => ({
  'Main.java': `package week1;\n${top}\n/**\n * Ada\n */\npublic class Main { public static void main(String[] args) {}\n${members} }\n${more}`,
});

const java: Sample[] = [
  [
    'newer Java',
    inJava(
      'record P(int x) { P { } }\nstatic String total(Object o) { String s = """\n for (;;) "sort(1)\n """; return switch (s) { case "a", "b" -> s; default -> { yield o instanceof P p ? "" + p.x() : s; } }; }',
    ),
    '',
  ],
  [
    'overloads, and methods of the same name',
    inJava(
      'Part part; int total(int n) { return total(n, 0); } int total(int n, int m) { return part.total(n); }\npublic String toString() { var b = new StringBuilder(); return super.toString() + b.append(1).toString(); }',
      'class Part { int total(int n) { for (int i : new int[n]) n++; return n; } }',
    ),
    'loop loop-in-total',
  ],
  [
    'a sort of its own, in another file',
    {
      ...inJava('int total(int[] a) { Sorter.sort(a, 0); return 0; }'),
      'Sorter.java':
        'package week1; class Sorter { static void sort(int[] a, int n) { if (n < 9) sort(a, n + 1); } }',
    },
    'recursion',
  ],
  [
    'a sort of its own that calls that of the library',
    inJava(
      'void sort(int[] a) { Arrays.sort(a); new ArrayList<Integer>(); }',
      '',
      'import java.util.*;',
    ),
    'sort lists',
  ],
  [
    'constructors that hand over, and a method that is never called',
    inJava(
      'Main(int n) { this("" + n); } Main(String n) {} void total() { new Part(); }',
      'class Part { void spin() { while (true); } }',
    ),
    'loop',
  ],
  [
    'a static import',
    inJava(
      'double total(int n) { return pow(n, 2); }',
      '',
      'import static java.lang.Math.*; import java.util.*;',
    ),
    'sort',
  ],
  [
    'a method of an object whose class is not known',
    inJava('java.util.List<Main> parts; int total() { return parts.get(0).total(); }'),
    'recursion?',
  ],
];

test.for([
  ['gcc', c],
  ['javac', java],
] as const)('rules are judged on what %s compiles', async ([compiler, samples], context) => {
  needProgram(context, compiler);
  const check = await graderOf(exercise);
  for (const [what, files, expected] of samples) {
    const { checks } = await check(files);
    const broken = checks
      .filter(({ status }) => status !== 'passed')
      .map(({ id, status }) => (status === 'failed' ? id : `${id}?`));
    expect.soft(broken.join(' '), what).toBe(expected);
  }
});
