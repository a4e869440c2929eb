// `npm run bench`: docs/speed.md explains the rows and holds the figures.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { defaultJobs } from '../grader/classroom/run/pool.ts';
import { findPython } from '../grader/languages/python/interpreter.ts';
import { writeClass, writeListClass } from './classes.ts';
import { benchCompiled } from './compiled.ts';
import { measure, measureAll, median, type Invocation, type Measured } from './processes.ts';
import { resultsIn } from './results.ts';
import { benchReview } from './review.ts';
import { doctestRuns, vitestRuns } from './rivals.ts';
import { printRow, tableHead } from './table.ts';

const { values: flags } = parseArgs({
  options: {
    python: { type: 'string' },
    size: { type: 'string', default: '300' },
    jobs: { type: 'string', default: String(defaultJobs('bubblewrap')) },
    rounds: { type: 'string', default: '3' },
    /** Leaves out the class that is ten times as large. */
    quick: { type: 'boolean', default: false },
    /** Only the rows for Java and C. */
    compiled: { type: 'boolean', default: false },
  },
});
const [size, jobs, rounds] = [Number(flags.size), Number(flags.jobs), Number(flags.rounds)];
const singleRuns = 11;
// Whole waves, so that no core waits for the last run.
const vitestSample = jobs * Math.ceil(30 / jobs);
const { executable: python, version } = await findPython(flags.python);
const scratch = mkdtempSync(join(tmpdir(), 'redink-bench-'));
const at = (name: string): string => join(scratch, name);

function redink(...args: string[]): Invocation {
  const common = args.includes('--sandbox') ? [] : ['--sandbox', 'bubblewrap', '--python', python];
  return { argv: [process.execPath, resolve('dist/cli.js'), ...args, ...common], statuses: [0] };
}

/** A figure counts only where every student was really graded, in depth. */
async function grade(
  name: string,
  students: number,
  reused: number,
  ...more: string[]
): Promise<Measured> {
  const out = at(`${name}-out`);
  if (reused === 0) rmSync(out, { recursive: true, force: true });
  const measured = await measure(
    redink(
      'grade',
      'domino',
      at(name),
      '--no-repair',
      '--out',
      out,
      '--jobs',
      String(jobs),
      ...more,
    ),
  );
  const results = resultsIn(out);
  const passed = results.students.filter(({ status }) => status === 'passed');
  const failed = results.students.filter(({ status }) => status === 'failed');
  const steps = passed[0]?.checks.reduce((sum, { examples }) => sum + examples.passed, 0) ?? 0;
  const asPlanted =
    failed.length === Math.ceil(students / 3) && passed.length + failed.length === students;
  if (!asPlanted || results.reused !== reused || steps < 1000)
    throw new Error(`${name} was not graded as it should be.`);
  return measured;
}

async function gradeLists(...more: string[]): Promise<number> {
  const out = at('lists-out');
  rmSync(out, { recursive: true, force: true });
  const { seconds } = await measure(
    redink('grade', at('unique'), at('lists'), '--out', out, '--jobs', String(jobs), ...more),
  );
  const failed = resultsIn(out).students.filter(({ status }) => status !== 'passed');
  if (failed.length !== Math.ceil(size * 0.4))
    throw new Error('The list functions were not graded as they should be.');
  return seconds;
}

/** The seconds of each, by turn. Taking turns lets a change in the machine's pace hit all alike. */
async function inTurns(
  turns: number,
  works: readonly (() => Promise<number>)[],
): Promise<number[][]> {
  const times = works.map((): number[] => []);
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, work] of works.entries()) times[index]?.push(await work());
  }
  return times;
}

const secondsOf = async (run: Promise<Measured>): Promise<number> => (await run).seconds;

async function benchInterpreted(): Promise<void> {
  const names = writeClass(at('python'), 'py', size);
  writeClass(at('typescript'), 'ts', size);
  const examples = 'exercises/domino/example.txt';
  const doctests = doctestRuns(python, examples, at('python'), names, at('doctest'));
  const sample = vitestRuns(at('typescript'), names.slice(0, vitestSample), at('vitest'));

  const [first = [], again = [], loop = [], typescript = [], vitest = []] = await inTurns(rounds, [
    () => secondsOf(grade('python', size, 0)),
    () => secondsOf(grade('python', size, size)),
    () => measureAll(doctests, jobs),
    () => secondsOf(grade('typescript', size, 0)),
    async () => ((await measureAll(sample, jobs)) * size) / sample.length,
  ]);
  printRow(`\`grade\`, ${size} Python Dominos, against the doctest loop`, first, loop, 1);
  printRow(`\`grade\`, ${size} TypeScript Dominos, against that loop`, typescript, loop, 1.5);
  printRow('The same, against vitest with fast-check', typescript, vitest, 0.1);
  printRow('`grade` again with nothing changed, against the first run', again, first, 0.2);

  const [inDeno = [], inBubblewrap = []] = await inTurns(flags.quick ? 1 : rounds, [
    () => secondsOf(grade('python', size, 0, '--sandbox', 'deno')),
    () => secondsOf(grade('python', size, 0)),
  ]);
  printRow(
    `\`grade --sandbox deno\`, ${size} Python Dominos, against bubblewrap`,
    inDeno,
    inBubblewrap,
    15,
  );

  const students = writeListClass(at('unique'), at('lists'), size);
  const tried = doctestRuns(python, at('unique/examples.txt'), at('lists'), students, at('tried'));
  const [plain = [], searching = [], listLoop = []] = await inTurns(rounds, [
    () => gradeLists('--no-repair'),
    () => gradeLists(),
    () => measureAll(tried, jobs),
  ]);
  printRow(
    `\`grade\`, ${size} small list functions, against the doctest loop`,
    plain,
    listLoop,
    0.5,
  );
  printRow('The same with the search for repairs, against the row above', searching, plain, 4);

  const singles = [
    ...doctests.slice(1, 2),
    redink('check', 'domino', at('python/student_1.py')),
    redink('check', 'bingo', resolve('reference/bingo/python')),
  ];
  const [doctest = [], domino = [], bingo = []] = await inTurns(
    singleRuns,
    singles.map((each) => () => secondsOf(measure(each))),
  );
  printRow('`check`, one Domino, against one doctest run', domino, doctest, 4.5);
  printRow('`check`, one Bingo program, against one doctest run', bingo, doctest, 15);

  if (!flags.quick) {
    writeClass(at('large'), 'py', 10 * size);
    const { seconds, megabytes } = await grade('large', 10 * size, 0);
    printRow(
      `\`grade\`, ${10 * size} Python Dominos, against ${size}`,
      [seconds],
      [median(first)],
      11,
    );
    printRow(
      "The grader's own peak memory in that run, against its limit",
      [megabytes],
      [500],
      1,
      'MB',
    );
    await benchReview(at('large-out'));
  }
}

try {
  console.log(
    `${cpus()[0]?.model}, ${jobs} jobs, Node ${process.versions.node}, Python ${version}\n`,
  );
  console.log(tableHead);
  await benchCompiled({ scratch, size, jobs, rounds, redink });
  if (!flags.compiled) await benchInterpreted();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
