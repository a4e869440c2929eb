import { forStudent, formats, render } from 'redink';
import { expect, test } from 'vitest';
import { redink } from '../support/cli.ts';
import { folder } from '../support/folder.ts';
import { failuresOf, grade } from '../support/grade.ts';
import { exercise, mend, repairIn, wrongBoundary } from './support.ts';

const sentence = 'One change on line 3 makes every check pass.';
const edit = 'x <= items';

async function printed(settings: string, ...flags: string[]) {
  const cwd = folder({ ...exercise(settings), 'a.py': wrongBoundary });
  return (await redink(['check', 'ex', 'a.py', ...flags], { cwd })).stdout;
}

test('by default a student gets the line, and in no format the edit', async () => {
  const report = forStudent(await mend({ ...exercise(), 'a.py': wrongBoundary }, 'ex', 'a.py'));
  expect(repairIn(report)).toEqual({ file: 'a.py', line: 3 });
  for (const format of formats.filter((each) => each !== 'classroom50'))
    expect(render(report, format)).not.toContain(edit);
  for (const format of ['text', 'markdown', 'github', 'gradescope', 'prairielearn'] as const)
    expect(render(report, format)).toContain(sentence);
  expect(render(report, 'github')).toContain('::notice file=a.py,line=3,');
});

test('with fix, the edit is shown too', async () => {
  expect(await printed('hints: fix')).toContain(
    `${sentence}\n\n  -         if x < items[i]:\n  +         if x <= items[i]:\n`,
  );
  expect(await printed('hints: fix', '--format=html')).toContain('x &lt;= items');
});

test('with none, no line is named, except to the instructor', async () => {
  expect(await printed('hints: none')).not.toMatch(/line \d/);
  expect(await printed('hints: none', '--show-hidden')).toContain(edit);
});

test('--no-repair skips the search', async () => {
  expect(await printed('', '--no-repair')).not.toContain('One change');
});

test('speaks of visible checks where there are others, and in the locale', async () => {
  const more = '  - { id: more, kind: transcript, file: t.txt, hidden: true }';
  const files = { ...exercise('locale: nl', more), 'a.py': wrongBoundary };
  expect(render(await mend(files, 'ex', 'a.py'))).toContain(
    'Met één wijziging op regel 3 slaagt elke zichtbare test.',
  );
});

test('a repair is all that the search adds to a report', async () => {
  const files = { ...exercise(), 'a.py': wrongBoundary };
  const mended = await mend(files, 'ex', 'a.py');
  for (const failure of failuresOf(mended)) Reflect.deleteProperty(failure, 'repair');
  expect(mended).toEqual(await grade(files, 'ex', 'a.py'));
});

test('without a sandbox, code that can reach files is not edited', async () => {
  const options = { repair: true, sandbox: 'none' } as const;
  const lineFor = async (source: string) =>
    repairIn(await grade({ ...exercise(), 'a.py': source }, 'ex', 'a.py', options))?.line;
  expect(await lineFor(wrongBoundary)).toBe(3);
  expect(await lineFor(`${wrongBoundary}import shutil\n`)).toBeUndefined();
});
