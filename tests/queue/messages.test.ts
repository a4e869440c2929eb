import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadExercise } from '../../grader/exercise/load.ts';
import { packExercise, unpackExercise } from '../../grader/queue/exercise-files.ts';
import {
  decode,
  encode,
  exerciseFilesSchema,
  submissionSchema,
} from '../../grader/queue/messages.ts';
import { folder } from '../support/folder.ts';
import { startRedis } from '../support/redis.ts';
import { startWorker, steeredClass } from './support.ts';

const bytes = Buffer.from([0, 255, 13, 10]);

test('a file arrives byte for byte', () => {
  const submission = { files: [{ path: 'déjà vu/..a b.py', bytes }] };
  expect(decode(submissionSchema, encode(submission), 'It')).toEqual(submission);
});

test.for(['../x', 'a/../../x', '/x', '', 'a\0b'])('a worker refuses the path %j', (path) => {
  const sent = { entry: 'a', seed: 1, files: [{ path, bytes }] };
  const entered = { ...sent, entry: path, files: [] };
  for (const schema of [exerciseFilesSchema, submissionSchema]) {
    for (const message of [sent, entered]) {
      expect(() => decode(schema, encode(message), 'It')).toThrow('leads outside');
    }
  }
});

test('an exercise is loaded from the files that were sent, and from no others', async () => {
  const home = folder({ 'outside.txt': '>>> 1\n1\n' });
  const domino = packExercise(await loadExercise('domino'));
  const { references } = await unpackExercise({ ...domino, seed: 1 }, join(home, 'a'), {});
  expect(references.map(({ path }) => path.startsWith(home) && existsSync(path))).toEqual([
    true,
    true,
    true,
  ]);

  const yaml = 'format: 1\nchecks:\n  - { id: a, kind: transcript, file: ../outside.txt }\n';
  const files = [{ path: 'exercise.yaml', bytes: Buffer.from(yaml) }];
  await expect(
    unpackExercise({ entry: 'exercise.yaml', files, seed: 1 }, join(home, 'b'), {}),
  ).rejects.toThrow('was not sent with it');
});

test('a damaged answer is an error, never a grade', async (context) => {
  const redis = await startRedis(context);
  await startWorker(redis.url);
  const { grade, reached, results } = steeredClass(redis.url, { ada: 'held' });
  const run = grade();
  await reached('held');
  await redis.ask(async (client) => {
    const [key] = await client.keys('redink:run:*');
    const job = (await client.hkeys(key!)).find((field) => field.startsWith('job:'))!;
    await client.hset(key!, job.replace('job', 'answer'), '{"report":{"schema":1,"score":2}}');
  });
  expect(await run.ended).toMatchObject({ code: 3 });
  expect(results().students).toMatchObject([
    { status: 'error', score: null, note: expect.stringContaining('arrived damaged') },
  ]);
});
