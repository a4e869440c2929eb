import { expect, test } from 'vitest';
import { findDeno } from '../../grader/sandbox/deno/binary.ts';
import { failuresOf, grade } from '../support/grade.ts';
import { needCompilerFor, skipUnless } from '../support/programs.ts';

/** Each writes a byte and then a zero. */
const writers = {
  'main.py': (byte: number) => `open('n.bin', 'wb').write(bytes([${byte}, 0]))`,
  'main.js': (byte: number) => `require('fs').writeFileSync('n.bin', Buffer.from([${byte}, 0]));`,
  'main.c': (byte: number) =>
    `#include <stdio.h>\nint main() { fprintf(fopen("n.bin", "wb"), "%c%c", ${byte}, 0); }`,
  'Main.java': (byte: number) =>
    `public class Main { public static void main(String[] args) throws Exception {
      new java.io.FileOutputStream("n.bin").write(new byte[] {(byte) ${byte}, 0}); } }`,
};

test.for([
  ...Object.keys(writers).map((name) => [name, 'auto'] as const),
  ['main.js', 'deno'] as const,
])('a binary file of %s is compared byte for byte, under %s', async ([name, sandbox], context) => {
  needCompilerFor(context, name);
  skipUnless(context, sandbox !== 'deno' || findDeno(), 'Deno');
  const exercise = {
    'exercise/solution.js': writers['main.js'](200),
    'exercise/exercise.yaml': `languages: [python, javascript, java, c]\nreference: solution.js
checks: [{ id: file, kind: program, runs: [{ writes: [n.bin] }] }]`,
  };
  const writing = (byte: number) => {
    const files = { ...exercise, [name]: writers[name as keyof typeof writers](byte) };
    return grade(files, 'exercise', name, { sandbox });
  };
  expect((await writing(200)).status).toBe('passed');
  expect(failuresOf(await writing(150))).toMatchObject([
    { expected: '00000000  c8 00', actual: '00000000  96 00' },
  ]);
});
