// The rows for an instructor's own test file, against its framework.
import { readFileSync } from 'node:fs';
import { readCourse, writeFiles } from '../beginners.ts';
import type { Bench } from '../bench.ts';
import { writeBeginners } from '../classes.ts';
import type { Invocation } from '../processes.ts';
import { vitestRun } from '../rivals.ts';
import { printRow } from '../table.ts';

/** Each call of an exercise's transcript, with its result. Both languages write these alike. */
function examplesOf(course: string): [call: string, result: string][] {
  const transcript = readCourse(course).exercise['examples.txt'] ?? '';
  return [...transcript.matchAll(/>>> (.*)\n(.*)/g)].map(([, call = '', result = '']) => [
    call,
    result,
  ]);
}

export async function benchPytest(bench: Bench): Promise<void> {
  const tests = examplesOf('unique').map(
    ([call, result], index) => `def test_${index}():\n    assert ${call} == ${result}\n`,
  );
  await compare(bench, {
    framework: 'pytest',
    course: 'unique',
    module: 'unique.py',
    file: 'test_unique.py',
    text: ['from unique import remove_extras\n', ...tests].join('\n'),
    rival: (cwd) => ({ argv: [bench.settings.python, '-m', 'pytest'], cwd, statuses: [0, 1, 2] }),
    work: 'a pytest file, against pytest',
    target: 1,
  });
}

export async function benchJest(bench: Bench): Promise<void> {
  const tests = examplesOf('js-runs').map(
    ([call, result], index) => `test('${index}', () => expect(${call}).toEqual(${result}));`,
  );
  await compare(bench, {
    framework: 'jest',
    course: 'js-runs',
    module: 'runs.js',
    ending: 'module.exports = { runs };\n',
    file: 'runs.test.js',
    text: ["const { runs } = require('./runs');", ...tests].join('\n'),
    rival: (cwd) => vitestRun(cwd, '--globals'),
    work: 'a jest file, against vitest',
    target: 0.5,
  });
}

interface Row {
  readonly framework: string;
  readonly course: string;
  /** The name under which the tests import a student's file. */
  readonly module: string;
  /** What a student adds so that the tests can import the function. */
  readonly ending?: string;
  readonly file: string;
  readonly text: string;
  readonly rival: (folder: string) => Invocation;
  readonly work: string;
  readonly target: number;
}

async function compare(bench: Bench, row: Row): Promise<void> {
  const { framework: folder, module, file, text, ending = '' } = row;
  const { size } = bench.settings;
  const { names } = writeBeginners(bench.at(`${folder}-plain`), row.course, size);
  const runs = names.map((name) => {
    const own = `${name}${module.slice(module.lastIndexOf('.'))}`;
    const source = readFileSync(bench.at(`${folder}-plain`, own), 'utf8') + ending;
    writeFiles(bench.at(folder, name), { [module]: source });
    writeFiles(bench.at(`${folder}-copies`, name), { [module]: source, [file]: text });
    return row.rival(bench.at(`${folder}-copies`, name));
  });
  writeFiles(bench.at(`${folder}-tests`), { [file]: text });
  const exercise = bench.at(`${folder}-tests`, file);
  const [ours = [], theirs = []] = await bench.inTurns([
    // A few examples do not show every mistake, so fewer fail than are wrong.
    bench.grading({ exercise, folder, failing: 'some' }),
    bench.rival(bench.sample(runs, 30)),
  ]);
  printRow(`\`grade\`, ${size} students with ${row.work}`, ours, theirs, row.target);
}
