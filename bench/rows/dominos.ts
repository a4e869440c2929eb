// The rows for Dominos in Python and TypeScript.
import type { Bench, Grading } from '../bench.ts';
import { writeDominos, type MadeClass } from '../classes.ts';
import type { Invocation } from '../processes.ts';
import { doctestRuns, fastCheckRuns } from '../rivals.ts';
import { printRow } from '../table.ts';
import { benchReview } from './review.ts';

const leastSteps = 1000;

export function dominos(
  bench: Bench,
  extension: 'py' | 'ts',
  size = bench.settings.size,
): Grading & MadeClass {
  const folder = `dominos-${size}-${extension}`;
  return { exercise: 'domino', folder, ...writeDominos(bench.at(folder), extension, size) };
}

/** On the 12 sample examples. */
export function dominoDoctests(bench: Bench, size = bench.settings.size): Invocation[] {
  const { folder, names } = dominos(bench, 'py', size);
  return doctestRuns(bench, 'exercises/domino/example.txt', folder, names);
}

export async function benchPython(bench: Bench): Promise<void> {
  const all = dominos(bench, 'py');
  async function inDepth(): Promise<number> {
    const { seconds, results } = await bench.grade(all);
    const { checks = [] } = results.students.find(({ status }) => status === 'passed') ?? {};
    if (checks.reduce((sum, { examples }) => sum + examples.passed, 0) < leastSteps)
      throw new Error('The Dominos got too few steps.');
    return seconds;
  }
  const [first = [], again = [], loop = []] = await bench.inTurns([
    inDepth,
    bench.grading({ ...all, again: true }),
    bench.rival(dominoDoctests(bench)),
  ]);
  const work = `\`grade\`, ${all.names.length} Python Dominos`;
  printRow(`${work}, against the doctest loop`, first, loop, 0.5);
  printRow('The same again with nothing changed, against the first run', again, first);
}

export async function benchTypeScript(bench: Bench): Promise<void> {
  const all = dominos(bench, 'ts');
  const [ours = [], vitest = []] = await bench.inTurns([
    bench.grading(all),
    bench.rival(fastCheckRuns(bench, all.folder, bench.sample(all.names, 30))),
  ]);
  const work = `\`grade\`, ${all.names.length} TypeScript Dominos`;
  printRow(`${work}, against vitest with fast-check`, ours, vitest);
}

export async function benchDeno(bench: Bench): Promise<void> {
  const all = dominos(bench, 'py');
  const inDeno = { ...all, flags: ['--no-repair', '--sandbox', 'deno'] };
  const [ours = [], bubblewrap = []] = await bench.inTurns(
    [bench.grading(inDeno), bench.grading(all)],
    1,
  );
  const work = `\`grade --sandbox deno\`, ${all.names.length} Python Dominos`;
  printRow(`${work}, against bubblewrap`, ours, bubblewrap, 15);
}

export async function benchLarge(bench: Bench): Promise<void> {
  const { size } = bench.settings;
  const large = dominos(bench, 'py', 10 * size);
  const usual = await bench.grade(dominos(bench, 'py'));
  const { seconds, megabytes } = await bench.grade(large);
  printRow(
    `\`grade\`, ${10 * size} Python Dominos, against ${size}`,
    [seconds],
    [usual.seconds],
    11,
  );
  printRow("The grader's own peak memory in that run", [megabytes], [500], 1, 'MB');
  await benchReview(bench.at(`${large.folder}-out`));
}
