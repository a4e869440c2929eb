import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mayBeMended } from '../../grader/checks/repair/mendable.ts';
import { redink, root } from '../support/cli.ts';
import { folder } from '../support/folder.ts';
import { needProgram } from '../support/programs.ts';
import { startRedis } from '../support/redis.ts';
import { asLaptop, resultsIn, startWorker } from './support.ts';

test('two sandboxed workers give a local run’s results to a machine without a sandbox', async (context) => {
  needProgram(context, 'bwrap');
  const redis = await startRedis(context);
  const workers = await Promise.all(
    [1, 2].map(() => startWorker(redis.url, ['--sandbox=bubblewrap'])),
  );
  const [local, spread] = [folder(), folder()];
  const grade = ['grade', 'domino', join(root, 'fixtures/class/submissions'), '--seed=7'];
  const onLaptop = () =>
    redink([...grade, '--out', spread, '--queue', redis.url], { env: asLaptop });

  expect(await redink([...grade, '--out', local])).toMatchObject({ code: 0 });
  expect(await onLaptop()).toMatchObject({ code: 0, stderr: '' });
  expect(resultsIn(spread)).toEqual(resultsIn(local));
  expect(resultsIn(spread).sandbox).toBe('bubblewrap');
  const grades = (out: string) => readFileSync(join(out, 'grades.csv'), 'utf8');
  expect(grades(spread)).toBe(grades(local));
  expect(await redis.ask((client) => client.keys('redink:run:*'))).toEqual([]);

  const { students } = resultsIn(local);
  await onLaptop();
  expect(resultsIn(spread)).toMatchObject({ reused: students.length, students, changes: [] });

  const endings = await Promise.all(workers.map(({ kill }) => kill('SIGINT')));
  expect(endings.map(({ code }) => code)).toEqual([0, 0]);
  const done = endings.map(({ output }) => Number(/Stopped after (\d+)/.exec(output)?.[1]));
  // A search for a repair is a job too.
  expect(done[0]! + done[1]!).toBe(students.length + students.filter(mayBeMended).length);
  for (const { output } of endings) expect(output.match(/Grading domino/g)).toHaveLength(1);
  for (const { temporary } of workers) expect(readdirSync(temporary)).toEqual([]);
});
