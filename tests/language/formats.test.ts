// A Dutch student reads no English, whatever the format.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formats, render } from 'redink';
import { expect, test } from 'vitest';
import { renderCheckPage } from '../../grader/reports/html/check-page.ts';
import { redink } from '../support/cli.ts';
import { folder } from '../support/folder.ts';
import { failuresOf, fixture, grade } from '../support/grade.ts';
import { dutchDomino, englishIn } from './support.ts';

const right = fixture('domino/right/solution.nl.py');
const names = ['CLASSROOM', 'ASSIGNMENT', 'SUBMISSION_TAG', 'COMMIT_URL', 'RELEASE_URL'];
const env = Object.fromEntries(names.map((name) => [name, 'x']));

/** Without the names that a platform or a browser reads. */
function shownIn(format: string, text: string): string {
  if (format === 'html') return text.replace(/<style>[^]*<\/style>|<[^>]*>/g, ' ');
  if (format === 'markdown') return text.replaceAll('```text', '');
  if (format === 'junit') return text.replace(/<property .*|<\??\/?[\w-]+|\w+=(?=")/g, ' ');
  if (format === 'github') return text.replace(/^::stop-commands::.*|^::[\w-]+|\w+=|%0A/gm, ' ');
  return text.replace(
    /"(status|schema|\w+_format|assignment_type|\w+_visibility)": .*|"[\w-]+":|\\n/g,
    ' ',
  );
}

test.for([
  'two-mirrored.py',
  'trailing-space.py',
  'extra-final-line.ts',
  'prints-the-tile.py',
  'rotate-changes-the-tile.py',
  'endless-rotate.py',
  'plain-error.js',
  'syntax-error.py',
])('%s in Dutch', async (name) => {
  const file = name.replace(/.*\./, 'domino.');
  const report = await grade({ [file]: dutchDomino(`wrong/${name}`) }, 'domino', file);
  expect(report).toMatchObject({ locale: 'nl', status: 'failed' });
  const texts = [
    ...formats.flatMap((format) =>
      format === 'json' ? [] : [[format, render(report, format, { env })] as const],
    ),
    ['html', renderCheckPage(report)] as const,
  ];
  const code = [dutchDomino(`wrong/${name}`), ...failuresOf(report).map(({ actual }) => actual)];
  for (const [format, text] of texts) {
    // What Python says of a syntax error is Python's.
    const shown = shownIn(format, text).replace(/SyntaxError: .*/g, '');
    expect(englishIn(shown, code.join()), format).toEqual([]);
  }
  expect(renderCheckPage(report)).toContain('<html lang="nl">');
  expect(englishIn(render({ ...report, locale: 'fr' }), code.join())).not.toEqual([]);
});

test('a warning and a refusal are Dutch in the text, and English in the JSON', async () => {
  const warned = await grade({ 'a.py': `${right}\nDomino(9, 9)\n` }, 'domino', 'a.py');
  expect(warned.warnings[0]).toContain('code at the top level');
  expect(warned.warningsFrom).toMatchObject([{ id: 'load.demo' }]);
  expect(render(warned)).toMatch(/Waarschuwing: a\.py:\d+: code op het hoogste niveau/);

  const refused = await grade({ 'a.zip': 'text' }, 'domino', 'a.zip', { locale: 'nl-BE' });
  const problem = 'a.zip is not a zip archive.';
  expect(refused).toMatchObject({
    note: problem,
    noteFrom: { id: 'note.refused', values: { problem } },
  });
  expect(render(refused)).toContain('a.zip is geen zipbestand.');
});

test('a bare transcript gives Dutch feedback when asked, and still runs every step', async () => {
  const files = { 't.txt': '>>> f()  # redink: locale=en\n1\n', 'a.py': 'def f(): print(1, 2)' };
  const report = await grade(files, 't.txt', 'a.py', { locale: 'nl' });
  expect(report).toMatchObject({ locale: 'nl', status: 'failed' });
  expect(render(report)).toContain('0 tests geslaagd, 1 mislukt.');
  await expect(grade(files, 't.txt', 'a.py', { locale: 'fr' })).rejects.toThrow('no locale "fr"');
});

test('each problem of an assignment speaks its own locale', async () => {
  const checks = (name: string) =>
    `checks: [{ id: a, kind: transcript, examples: ">>> ${name}()\\n1" }]`;
  const files = {
    'week/exercise.yaml': 'problems: [one, twee]',
    'week/one/exercise.yaml': checks('one'),
    'week/twee/exercise.yaml': `locale: nl\n${checks('twee')}`,
    'work/one.py': 'def one(): print(1, 1)',
    'work/twee.py': 'def twee(): print(1, 1)',
  };
  expect(render(await grade(files, 'week', 'work'))).toMatch(/expected {2}1[^]*verwacht {2}1/);
});

test("a class's feedback is in each student's language, and the instructor's pages in English", async () => {
  const source = dutchDomino('wrong/two-mirrored.py');
  const cwd = folder({
    'class/ada/domino.py': source,
    'class/bo/domino.py': fixture('domino/wrong/two-mirrored.py'),
    'marks.csv': 'id,submitted,comment\nada,2026-03-03T01:30,Goed bezig\n',
  });
  const out = join(cwd, 'out');
  const late = ['--due', '2026-03-01T23:59', '--timezone', 'UTC', '--late-penalty', '7.5%/day'];
  const flags = ['--out', out, '--marks', 'marks.csv', ...late];
  const { code, stderr } = await redink(['grade', 'domino', 'class', ...flags], { cwd });
  expect(code, stderr).toBe(0);
  const read = (pattern: RegExp) => {
    const name = readdirSync(join(out, 'feedback')).find((each) => pattern.test(each));
    return readFileSync(join(out, 'feedback', name!), 'utf8');
  };
  expect(read(/ada.*html/)).toContain(
    'Je hebt 1 dag 1 uur 31 minuten te laat ingediend, en dat kost 1,5 punten.',
  );
  expect(englishIn(shownIn('html', read(/ada.*html/)), source)).toEqual([]);
  expect(englishIn(read(/ada.*txt/), source)).toEqual([]);
  expect(read(/bo.*txt/)).toContain('mirrored');
  expect(readFileSync(join(out, 'report.html'), 'utf8')).toContain('<html lang="en">');
});
