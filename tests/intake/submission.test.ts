import { execFileSync } from 'node:child_process';
import { symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InputError } from '../../grader/model/errors.ts';
import { limits } from '../../grader/submission/limits.ts';
import { readSubmission } from '../../grader/submission/read.ts';
import { folder } from '../support/folder.ts';
import { needProgram } from '../support/programs.ts';
import { packagings, saved, texts, warnings } from './support.ts';

test('a file is the entry, and comes without its neighbours', async () => {
  const path = folder({ 'Domino tiles.py': 'a', 'other.py': 'b' });
  expect(await readSubmission(join(path, 'Domino tiles.py'))).toEqual({
    entry: 'Domino tiles.py',
    files: [{ path: 'Domino tiles.py', bytes: Buffer.from('a') }],
  });
});

test('a path that does not exist is an input error that names it', async () => {
  const reading = readSubmission(join(folder(), 'nothing.py'));
  await expect(reading).rejects.toThrow(InputError);
  await expect(reading).rejects.toThrow(/nothing\.py: there is no such file/);
});

test.for(packagings)('junk and wrappers go, documents and data stay: %s', async ([, pack]) => {
  const submission = await readSubmission(
    pack({
      '__MACOSX/hw/._domino.py': 'junk',
      '.DS_Store': 'junk',
      'hw/final/domino.py': 'code',
      'hw/final/._domino.py': 'junk',
      'hw/final/design.pdf': 'document',
      'hw/final/env/settings.py': 'own',
      'hw/final/.git/hooks/x.py': 'junk',
      'hw/final/.ipynb_checkpoints/domino.py': 'junk',
      'hw/final/node_modules/a/index.js': 'junk',
      'hw/final/__pycache__/domino.pyc': 'junk',
      'hw/tools/pyvenv.cfg': 'junk',
      'hw/tools/bin/activate_this.py': 'junk',
    }),
  );
  expect(texts(submission)).toEqual({
    'domino.py': 'code',
    'design.pdf': 'document',
    'env/settings.py': 'own',
  });
  expect(warnings(submission)).toBe('');
});

test.for([{ 'src/a.py': '' }, { 'game/__init__.py': '', 'game/a.py': '' }])(
  'a folder that an import may name is no wrapper: %o',
  async (files) => {
    expect(texts(await readSubmission(folder(files)))).toEqual(files);
  },
);

test('links inside are named and not followed, but the given path may be one', async () => {
  const secrets = folder({ 'answer.py': 'secret' });
  const path = folder({ 'a.py': 'code' });
  symlinkSync(join(secrets, 'answer.py'), join(path, 'b.py'));
  symlinkSync(secrets, join(path, 'more'));
  const link = join(folder(), 'link');
  symlinkSync(path, link);
  const submission = await readSubmission(link);
  expect(texts(submission)).toEqual({ 'a.py': 'code' });
  expect(warnings(submission)).toMatch(/b\.py is a link.*\nmore is a link/);
  expect(texts(await readSubmission(join(path, 'b.py')))).toEqual({ 'b.py': 'secret' });
});

test('a pipe is never opened', async (context) => {
  const path = folder({ 'a.py': 'code' });
  execFileSync(needProgram(context, 'mkfifo'), [join(path, 'pipe.py')]);
  expect(warnings(await readSubmission(path))).toMatch(/pipe\.py is not a regular file/);
  await expect(readSubmission(join(path, 'pipe.py'))).rejects.toThrow(/not a file or a folder/);
});

test('ignored paths are left out, also when they are given through a link', async () => {
  const path = folder({ 'a.py': 'code', 'exercise/checks.ts': '', 'domino.pack': '' });
  const link = join(folder(), 'link');
  symlinkSync(path, link);
  const ignore = [join(link, 'exercise'), join(path, 'domino.pack'), join(path, 'not-yet')];
  expect(texts(await readSubmission(path, { ignore }))).toEqual({ 'a.py': 'code' });
});

test('a name on disk that is not UTF-8 is still read', async (context) => {
  if (process.platform !== 'linux') context.skip('only Linux allows such a name');
  const path = folder();
  writeFileSync(Buffer.from(join(path, 'caf\xe9.py'), 'latin1'), 'code');
  expect(texts(await readSubmission(path))).toEqual({ 'café.py': 'code' });
});

test('a video costs a warning, but code past the limit is refused', async () => {
  const path = folder({ 'a.py': 'code', 'demo.mp4': '' });
  truncateSync(join(path, 'demo.mp4'), 50 * 1024 * 1024);
  const submission = await readSubmission(path);
  expect(texts(submission)).toEqual({ 'a.py': 'code' });
  expect(warnings(submission)).toBe(
    'demo.mp4 is 50 MB; the limit for a file is 8 MB. It was left out.',
  );

  truncateSync(join(path, 'a.py'), limits.fileBytes + 1);
  const refusal = { refused: 'a.py is 8.1 MB; the limit for a file is 8 MB.' };
  expect(await readSubmission(path)).toMatchObject(refusal);
  expect(await readSubmission(join(path, 'a.py'))).toMatchObject(refusal);
});

test('where the total is too large, code and small files are kept', async () => {
  const photos = ['1.png', '2.png', '3.png', '4.png'];
  const path = folder({ 'z.py': 'code', 'z.txt': 'data' });
  for (const photo of photos) writeFileSync(join(path, photo), Buffer.alloc(limits.fileBytes));
  const submission = await readSubmission(path);
  expect(Object.keys(texts(submission))).toEqual([...photos.slice(0, 3), 'z.py', 'z.txt']);
  expect(warnings(submission)).toMatch(/4\.png takes the submission past 32 MB/);
});

test('too many files, or folders too deep, are refused', async () => {
  const many = Array.from({ length: limits.items + 1 }, (_, index) => [`${index}.txt`, '']);
  expect(texts(await readSubmission(folder(Object.fromEntries(many))))).toMatch(/5,000 files/);
  const deep = folder({ [`${'a/'.repeat(limits.folderDepth + 1)}a.py`]: '' });
  expect(texts(await readSubmission(deep))).toMatch(/more than 32 deep/);
});

test('an empty file is a submission', async () => {
  expect(texts(await readSubmission(saved('a.py', '')))).toEqual({ 'a.py': '' });
});
