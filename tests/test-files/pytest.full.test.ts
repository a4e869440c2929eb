import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { failures } from '../examples/support.ts';
import { redink } from '../support/cli.ts';
import { folder } from '../support/folder.ts';
import { bare, marks, temps, twoTests, unit, withPytest, type Files } from './support.ts';

const plain = `import statistics, temps
def test_double():
    assert 10 == statistics.mean([temps.double(5)]), "Twice!"
def test_half():
    assert temps.half(4) == 2
`;

test('a failed comparison has its two sides and the line', async (context) => {
  const report = await bare(
    { 'test_temps.py': plain },
    { 'a.py': temps.wrong },
    withPytest(context),
  );
  expect(marks(report)).toBe('-+');
  expect(failures(report)).toMatchObject([
    { expected: '10', actual: '7', message: 'Twice!', location: { file: 'a.py', line: 2 } },
  ]);
});

test.for([
  ['def test_double():\n    assert temps.double(5) == 10', '+-'],
  ['class TestMore:\n    def test_double(self): assert temps.double(5) == 10', '+-'],
  ['def test_data(): return 4\nHalf.four = test_data()', '+'],
])(
  'a plain test beside a TestCase counts, and a helper does not: %#',
  async ([more, all], context) => {
    const file = `import temps, unittest
class Half(unittest.TestCase):
    def test_half(self): self.assertEqual(temps.half(4), 2)
${more}`;
    const report = await bare(
      { 'test_temps.py': file },
      { 'a.py': temps.wrong },
      withPytest(context),
    );
    expect(marks(report)).toBe(all);
  },
);

test("pytest's own fixtures are there", async (context) => {
  const file = `import temps
def test_double(cache, tmp_path, capsys):
    cache.set("it/ten", temps.double(5))
    assert cache.get("it/ten", 0) == 10`;
  const report = await bare(
    { 'test_temps.py': file },
    { 'a.py': temps.right },
    withPytest(context),
  );
  expect(marks(report)).toBe('+');
});

test("nothing in a student's folder changes what runs", async (context) => {
  const deselect = 'addopts = -k half\n';
  const files: Files = {
    'conftest.py': 'import temps\ntemps.double = lambda n: 10',
    'pytest.ini': `[pytest]\n${deselect}`,
    '.pytest.ini': `[pytest]\n${deselect}`,
    'tox.ini': `[pytest]\n${deselect}`,
    'setup.cfg': `[tool:pytest]\n${deselect}`,
    'pytest.toml': '[pytest]\naddopts = ["-k", "half"]\n',
    'pyproject.toml': '[tool.pytest.ini_options]\naddopts = "-k half"\n',
    'statistics.py': 'def mean(_): return 10',
    'pytest.py': 'raise SystemExit',
    'sitecustomize.py': 'import os; os._exit(0)',
    '__init__.py': 'raise SystemExit',
    'x-1.dist-info/entry_points.txt': '[pytest11]\nx = sitecustomize\n',
    'test_temps.py': 'def test_double(): pass\ndef test_half(): pass\n',
    'temps.py': temps.wrong,
  };
  expect(marks(await bare({ 'test_temps.py': plain }, files, withPytest(context)))).toBe('-+');
});

test.for([
  'import pytest; pytest.skip("no")',
  'import pytest; pytest.xfail("no")',
  'import pytest; pytest.exit("no", 0)',
  'import os; os._exit(0)',
  'raise KeyboardInterrupt',
])('%s is no pass, and the next test still counts', async (body, context) => {
  const handIn = { 'a.py': temps.right.replace('return 2 * n', body) };
  expect(marks(await bare({ 'test_temps.py': plain }, handIn, withPytest(context)))).toBe('-+');
});

test("fixtures, marks and parameters work, with the instructor's conftest", async (context) => {
  const files = {
    'tests/test_temps.py': `import pytest, temps
@pytest.mark.task(taskno=1)
@pytest.mark.parametrize('f, want', [(temps.double, 10), (temps.half, 2.5)])
def test_each(f, want, five):
    assert f(five) == pytest.approx(want)
@pytest.mark.skip
def test_later(): pass
@pytest.mark.xfail
def test_known(): assert False
class TestPrinting:
    def test_quiet(self, capsys, tmp_path):
        temps.half(1)
        assert capsys.readouterr().out == ''
`,
    'tests/conftest.py': 'import pytest\n@pytest.fixture\ndef five(): return 5',
  };
  const options = withPytest(context);
  const handIn = { 'a.py': 'double = lambda n: n + 2\ndef half(n): return n / 2' };
  expect(marks(await bare(files, handIn, options))).toBe('-++');
  expect(marks(await bare(files, handIn, { ...options, runSkipped: true }))).toBe('-+++');
});

test('a failed subtest fails its test', async (context) => {
  const body = `${twoTests}\ndef test_sub(self):\n    with self.subTest(n=1): self.assertEqual(temps.double(1), 2)`;
  const file = { 'test_temps.py': unit(body, 'import pytest, temps') };
  const report = await bare(file, { 'a.py': temps.wrong }, withPytest(context));
  expect(marks(report)).toBe('-+-');
  expect(failures(report)).toMatchObject([{ actual: '7' }, { expected: '2', actual: '3' }]);
});

test("a missing pytest is the instructor's error", async (context) => {
  const cwd = folder({ 'test_temps.py': plain, 'a.py': temps.right });
  execFileSync(withPytest(context).python, ['-m', 'venv', '--without-pip', 'bare'], { cwd });
  const ended = await redink(['check', 'test_temps.py', 'a.py', '--python', 'bare'], { cwd });
  expect(ended).toMatchObject({ code: 2, stderr: expect.stringContaining('needs pytest') });
});

test.for([
  ['def test_it(mocker): pass', /needs the fixture mocker/],
  ['async def test_it(): pass', /needs pytest-asyncio/],
] as const)(
  "%j without its plug-in is the instructor's error",
  async ([source, problem], context) => {
    const file = {
      'test_temps.py': `import pytest\ntemps = pytest.importorskip('temps')\n${source}`,
    };
    await expect(bare(file, { 'a.py': temps.right }, withPytest(context))).rejects.toThrow(problem);
  },
);
