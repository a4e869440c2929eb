// The rows for Java and C.
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from './beginners.ts';
import { measure, measureAll, type Invocation } from './processes.ts';
import { resultsIn } from './results.ts';
import { printRow } from './table.ts';

interface Bench {
  readonly scratch: string;
  readonly size: number;
  readonly jobs: number;
  readonly rounds: number;
  readonly redink: (...args: string[]) => Invocation;
}

type Sources = Readonly<Record<string, string>>;

/** Domino's sample transcript, as a teacher would write it in Java. */
const examples = `public class Examples {
  static void refused(Runnable work) {
    try { work.run(); } catch (AssertionError error) { System.out.println(error.getMessage()); }
  }
  public static void main(String[] args) {
    Domino one = new Domino(3, 4), two = new Domino(1, 3);
    refused(() -> new Domino(-1, 7));
    refused(() -> one.add(two));
    Domino three = one.rotate().add(two.rotate());
    for (Object each : new Object[] {one.repr(), one, one.rotate(), one, two.add(one), three.repr(), three})
      System.out.println(each);
  }
}`;

const inputs = [1, 2, 3, 10, 17, 100, 255, 1000, 4096, 30000];

function sumsInC(index: number): string {
  return `#include <stdio.h>
int main(void) {
    long limit${index}, sum = 0;
    printf("Up to: ");
    scanf("%ld", &limit${index});
    for (long n = 1; n ${index % 3 === 0 ? '<' : '<='} limit${index}; n++) sum += n;
    printf("%ld\\n", sum);
}
`;
}

function javaDominos(): (index: number) => string {
  const read = (path: string): string => readFileSync(path, 'utf8');
  const wrong = readdirSync('fixtures/domino/wrong')
    .filter((name) => name.endsWith('.java') && !/endless|syntax|compile/i.test(name))
    .map((name) => read(`fixtures/domino/wrong/${name}`));
  const right = read('reference/domino/Domino.java');
  return (index) =>
    (index % 3 === 0 ? (wrong[(index / 3) % wrong.length] ?? '') : right).replace(
      /(?<![a-z])(left|right)\b/g,
      `$1${index}`,
    );
}

export async function benchCompiled(bench: Bench): Promise<void> {
  const { scratch, size } = bench;
  const domino = javaDominos();
  await compare(bench, {
    work: `\`grade\`, ${size} Java Dominos, against \`javac\` and \`java\` on the 12 examples`,
    exercise: 'domino',
    filesOf: (index) => ({ 'Domino.java': domino(index) }),
    rival: `javac -d . Domino.java ${join(scratch, 'Examples.java')} && java -ea Examples`,
    // Each takes seconds, so a sample is scaled to the class.
    sample: 6 * bench.jobs,
    target: 0.35,
    beside: { 'Examples.java': examples },
  });
  const runs = inputs.map((n) => `{ input: '${n}', output: '${(n * (n + 1)) / 2}' }`);
  await compare(bench, {
    work: `\`grade\`, ${size} C programs, against \`gcc\` and the same ten runs`,
    exercise: join(scratch, 'sums.yaml'),
    filesOf: (index) => ({ 'sums.c': sumsInC(index) }),
    rival: `gcc sums.c -lm && for n in ${inputs.join(' ')}; do echo $n | ./a.out; done`,
    sample: size,
    target: 2,
    beside: {
      'sums.yaml': `languages: [c]\nchecks: [{ id: sums, kind: program, runs: [${runs.join(', ')}] }]\n`,
    },
  });
}

interface Row {
  readonly work: string;
  readonly exercise: string;
  readonly filesOf: (index: number) => Sources;
  /** A shell command, run in a copy of each submission's folder. */
  readonly rival: string;
  readonly sample: number;
  readonly target: number;
  readonly beside: Sources;
}

async function compare({ scratch, size, jobs, rounds, redink }: Bench, row: Row): Promise<void> {
  const [handed, copies, out] = [
    join(scratch, 'handed'),
    join(scratch, 'copies'),
    join(scratch, 'out'),
  ];
  for (const folder of [handed, copies]) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    for (let index = 0; index < size; index++)
      writeFiles(join(folder, `student_${index}`), row.filesOf(index));
  }
  writeFiles(scratch, row.beside);
  const rivals = Array.from({ length: Math.min(size, row.sample) }, (_, index): Invocation => ({
    argv: ['sh', '-c', row.rival],
    cwd: join(copies, `student_${index}`),
    statuses: [0, 1],
  }));
  const [ours, theirs]: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round++) {
    rmSync(out, { recursive: true, force: true });
    ours.push(
      (await measure(redink('grade', row.exercise, handed, '--out', out, '--jobs', String(jobs))))
        .seconds,
    );
    const passed = resultsIn(out).students.filter(({ status }) => status === 'passed');
    if (passed.length !== size - Math.ceil(size / 3)) throw new Error(`${row.work}: wrong grades.`);
    theirs.push(((await measureAll(rivals, jobs)) * size) / rivals.length);
  }
  printRow(row.work, ours, theirs, row.target);
}
