import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { check } from 'redink';
import { expect, test } from 'vitest';
import { redink, root } from '../support/cli.ts';
import { folder } from '../support/folder.ts';
import { grade, verdicts } from '../support/grade.ts';
import { begun, englishIn } from './support.ts';

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
const starter = (path: string) => read(root, 'exercises/domino', path);
const graded = (source: string) => grade({ 'domino.py': source }, 'domino', 'domino.py');

test.for([
  ['starter', 'ongeldig aantal ogen', 'nl'],
  ['starter.nl', 'invalid number of pips', 'en'],
])('the stubs of %s do not make "%s" wrong', async ([place, message, locale]) => {
  const report = await graded(begun(starter(`${place}/domino.py`), message!));
  expect([report.locale, verdicts(report).bounds]).toEqual([locale, 'passed']);
});

test('an untouched Dutch starter is no work, and no rival of a solution', async () => {
  expect(await graded(starter('starter.nl/domino.py'))).toMatchObject({ locale: 'nl', score: 0 });
  const files = {
    'work/domino.py': starter('starter.nl/domino.py'),
    'work/domino.js': read(root, 'fixtures/domino/right/oplossing.js'),
  };
  const report = await grade(files, 'domino', 'work');
  expect(report).toMatchObject({ status: 'passed', entry: 'domino.js', warnings: [] });
});

test("a pack has each locale's starter and guide, and --locale says which lead", async () => {
  const cwd = folder({
    'groet/exercise.yaml': `
locales: { nl: { names: { greet: groet } } }
checks: [{ id: a, kind: transcript, examples: ">>> greet()\\n1" }]`,
    'groet/README.md': '# Greet',
    'groet/README.nl.md': '# Groet',
    'groet/starter/a.py': 'def greet():\n    pass\n',
    'groet/starter/data.txt': 'shared',
    'groet/starter.nl/a.py': 'def groet():\n    pass\n',
  });
  await redink(['pack', 'groet', '--out', 'en'], { cwd });
  await redink(['pack', 'groet', '--out', 'nl', '--locale', 'nl'], { cwd });
  const paths = ['en/a.py', 'en/starter.nl/a.py', 'nl/a.py', 'nl/starter.en/a.py'];
  expect(paths.map((path) => read(cwd, path).slice(4, 9))).toEqual([
    'greet',
    'groet',
    'groet',
    'greet',
  ]);
  expect([read(cwd, 'nl/README.md'), read(cwd, 'nl/data.txt')]).toEqual(['# Groet', 'shared']);
  expect(read(cwd, 'en/CHECKING.nl.md')).toContain('`starter.nl/`');
  expect(englishIn(read(cwd, 'nl/CHECKING.md').replace(/`.*?`|\(http.*?\)/g, ''))).toEqual([]);

  const inPack = (name: string) => check(join(cwd, name), join(cwd, name));
  expect(await inPack('en')).toMatchObject({ entry: 'a.py', locale: 'en', warnings: [] });
  cpSync(join(cwd, 'en/starter.nl'), join(cwd, 'en'), { recursive: true });
  expect(await inPack('en')).toMatchObject({ entry: 'a.py', locale: 'nl', warnings: [] });
  writeFileSync(join(cwd, 'nl/a.py'), 'def (');
  expect(await inPack('nl')).toMatchObject({ entry: 'a.py', locale: 'nl' });
});
