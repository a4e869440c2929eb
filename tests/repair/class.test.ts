import { existsSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gradeClass } from '../../grader/classroom/grade-class.ts';
import type { Progress } from '../../grader/classroom/run/grade-handins.ts';
import { openLocalPool, type OpenPool } from '../../grader/classroom/run/pool.ts';
import { course } from '../classroom/course.ts';
import { startWorker } from '../queue/support.ts';
import { startRedis } from '../support/redis.ts';
import { exercise, repairIn, right, wrongBoundary } from './support.ts';

function setUp() {
  const files = Object.entries(exercise()).map(([path, text]) => [`double${path.slice(2)}`, text]);
  const made = course({
    ...Object.fromEntries(files),
    'class/ada.py': right,
    'class/bo.py': wrongBoundary,
  });
  const { path } = made;
  const places = { exercise: path('double'), download: path('class'), out: path('out') };
  const repairs = () => made.results().students.map((each) => repairIn(each)?.line);
  return { ...made, repairs, options: { ...places, sandbox: 'none' as const } };
}

test('the grades are written before the search, whose repair reaches each output', async () => {
  const { options, read, repairs, path } = setUp();
  let early: unknown;
  const onProgress = ({ stage, done }: Progress) => {
    if (stage === 'repair' && done === 0) early = [read('out/grades.csv'), repairs()];
  };
  const { setAside } = await gradeClass({ ...options, onProgress });
  expect(early).toEqual([read('out/grades.csv'), [undefined, undefined]]);
  expect(repairs()).toEqual([undefined, 3]);
  expect(read('out/feedback/bo.txt')).toContain('One change on line 3 makes every check pass.');
  expect(read('out/feedback/bo.html')).not.toContain('x &lt;= items');
  expect(read('out/results.json')).toContain('x <= items');
  expect([setAside, existsSync(path('out/edited'))]).toEqual([[], false]);
});

test('--no-repair leaves the search to a later run, and no search is made twice', async () => {
  const { options, grade, repairs } = setUp();
  await grade('--no-repair');
  expect(repairs()).toEqual([undefined, undefined]);
  await gradeClass(options);
  const stages = new Set<string>();
  await gradeClass({ ...options, onProgress: ({ stage }) => stages.add(stage) });
  expect([...stages]).toEqual(['grade']);
  expect(repairs()).toEqual([undefined, 3]);
});

test('a score that moved is still reported after the search', async () => {
  const { options, path } = setUp();
  await gradeClass(options);
  writeFileSync(path('class/ada.py'), wrongBoundary);
  const { results } = await gradeClass(options);
  expect(results.changes).toMatchObject([{ id: 'ada', from: 1, to: 0 }]);
});

test('a search that breaks costs no grade, and the next run tries again', async () => {
  const { options, repairs, scores } = setUp();
  const openPool: OpenPool = async (...args) => ({
    ...(await openLocalPool(...args)),
    repair: () => Promise.reject(new Error('The workers are gone.')),
  });
  const { results } = await gradeClass({ ...options, openPool });
  expect(results.warnings).toEqual([expect.stringContaining('The workers are gone.')]);
  expect(scores()).toEqual({ ada: 1, bo: 0 });
  await gradeClass(options);
  expect(repairs()).toEqual([undefined, 3]);
});

test('workers search too', async (context) => {
  const redis = await startRedis(context);
  await startWorker(redis.url);
  const { grade, repairs } = setUp();
  expect(await grade('--queue', redis.url)).toMatchObject({ code: 0, stderr: '' });
  expect(repairs()).toEqual([undefined, 3]);
});

test('one bug that fails several examples and checks makes one group', async () => {
  const squares = 'def double(n):\n    return n * n\n';
  const { grade, results } = course({
    'double/solution.py': 'def double(n):\n    return 2 * n\n',
    'double/positive.txt': '>>> double(3)\n6\n>>> double(4)\n8\n>>> double(5)\n10\n',
    'double/exercise.yaml': `reference: solution.py
checks:
  - { id: examples, kind: transcript, file: positive.txt }
  - { id: generated, kind: property, step: double(n), given: { n: { type: integer, min: 0, max: 9 } } }
`,
    ...Object.fromEntries(['ada', 'bo', 'cy'].map((name) => [`class/${name}.py`, squares])),
  });
  for (const flags of [['--no-repair'], []]) {
    await grade(...flags);
    expect(results().groups).toMatchObject([{ students: ['ada', 'bo', 'cy'] }]);
  }
});
