// The rows for Java and C.
import { writeFiles } from '../beginners.ts';
import type { Bench } from '../bench.ts';
import { dominoSources, studentNames } from '../classes.ts';
import type { Invocation } from '../processes.ts';
import { printRow } from '../table.ts';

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

export async function benchJava(bench: Bench): Promise<void> {
  const domino = dominoSources('java');
  writeFiles(bench.at(), { 'Examples.java': examples });
  await compare(bench, {
    work: 'Java Dominos, against `javac` and `java`',
    exercise: 'domino',
    folder: 'java',
    filesOf: (index) => ({ 'Domino.java': domino(index) }),
    rival: `javac -d . Domino.java ${bench.at('Examples.java')} && java -ea Examples`,
    sample: 18,
    target: 0.35,
  });
}

export async function benchC(bench: Bench): Promise<void> {
  const runs = inputs.map((n) => `{ input: '${n}', output: '${(n * (n + 1)) / 2}' }`);
  writeFiles(bench.at(), {
    'sums.yaml': `languages: [c]\nchecks: [{ id: sums, kind: program, runs: [${runs.join(', ')}] }]\n`,
  });
  await compare(bench, {
    work: 'C programs, against `gcc` and the same ten runs',
    exercise: bench.at('sums.yaml'),
    folder: 'c',
    filesOf: (index) => ({ 'sums.c': sumsInC(index) }),
    rival: `gcc sums.c -lm && for n in ${inputs.join(' ')}; do echo $n | ./a.out; done`,
    sample: Infinity,
    target: 2,
  });
}

interface Row {
  readonly work: string;
  readonly exercise: string;
  readonly folder: string;
  /** Every third is wrong. */
  readonly filesOf: (index: number) => Record<string, string>;
  /** A shell command, run in a copy of each submission's folder. */
  readonly rival: string;
  readonly sample: number;
  readonly target: number;
}

async function compare(bench: Bench, row: Row): Promise<void> {
  const { exercise, folder } = row;
  const { size } = bench.settings;
  const runs = studentNames(size).map((name, index): Invocation => {
    const cwd = bench.at(`${folder}-copies`, name);
    for (const place of [bench.at(folder, name), cwd]) writeFiles(place, row.filesOf(index));
    return { argv: ['sh', '-c', row.rival], cwd, statuses: [0, 1] };
  });
  const [ours = [], theirs = []] = await bench.inTurns([
    bench.grading({ exercise, folder, failing: Math.ceil(size / 3) }),
    bench.rival(bench.sample(runs, row.sample)),
  ]);
  printRow(`\`grade\`, ${size} ${row.work}`, ours, theirs, row.target);
}
