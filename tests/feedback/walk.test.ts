import { expect, test } from 'vitest';
import { renderCheckPage } from '../../grader/reports/html/check-page.ts';
import { exerciseWith, failures, grade } from '../examples/support.ts';
import { openTab } from '../support/browser.ts';
import { failureOf } from './support.ts';

const python =
  'def f(n):\n    total = 0\n    for i in range(n):\n        total += i\n    return total';
const javaScript =
  'function f(n) {\n  let total = 0;\n  for (let i = 0; i < n; i++)\n    total += i;\n  return total;\n}';

test.for([
  ['a.py', python],
  ['a.js', javaScript],
] as const)(
  'a walk has the first and the last lines of %s, and says where it is cut',
  async ([name, source]) => {
    const walkFor = async (n: number) => (await failureOf(`>>> f(${n})\n-1`, name, source))?.walk;
    const short = await walkFor(2);
    expect(short?.excerpts).toMatchObject([{ file: name, line: 1 }]);
    expect(short?.steps.slice(0, 2)).toEqual([
      { excerpt: 0, line: 2, name: 'f', changes: { n: '2' } },
      { excerpt: 0, line: 3, name: 'f', changes: { total: '0' } },
    ]);
    expect(short?.steps.at(-1)).toMatchObject({ line: 5, gives: '1' });

    const { steps = [] } = (await walkFor(100)) ?? {};
    expect([steps.length, steps.at(-1)?.gives]).toEqual([40, '4950']);
    expect(steps[20]?.skipped).toBeGreaterThan(160);
    expect(await walkFor(5000)).toMatchObject({ steps: { length: 20 }, goesOn: true });
  },
);

test.for([
  [
    'a.py',
    'class A:\n    def __init__(self): self.n = [1]\n    def __repr__(self): raise SystemExit\n    def __getattribute__(self, name): raise SystemExit\ndef f():\n    a = A()\n    return 0',
    '<A n=[1]>',
  ],
  [
    'a.js',
    'class A { toString() { console.log("!") } }\nfunction f() {\n  const a = Object.defineProperty(new A(), "n", { enumerable: true, get() { console.log("!") } });\n  return 0;\n}',
    'A {n: …}',
  ],
] as const)(
  "a value of %s is shown without running the student's code",
  async ([name, source, a]) => {
    const failure = await failureOf('>>> f()\n1', name, source);
    expect(failure?.walk?.steps.map(({ changes }) => changes?.a)).toContain(a);
  },
);

test('a hidden check has no walk', async () => {
  const exercise = exerciseWith({ kind: 'transcript', examples: '>>> f(2)\n-1', hidden: true });
  const [failure] = failures(await grade(exercise, { 'a.py': python }));
  expect([failure?.location?.line, failure?.walk]).toEqual([5, undefined]);
});

test('a page without a script steps by pointer and by keyboard', async (context) => {
  const exercise = exerciseWith({ kind: 'transcript', examples: '>>> f("<b>")\n-1' });
  const report = await grade(exercise, { 'a.py': 'def f(text):\n    n = len(text)\n    return n' });
  const { page, errors } = await openTab(context);
  await page.setContent(renderCheckPage(report));
  const shown = () => page.innerText('.walk form');
  await page.click('.walk summary');
  expect(await shown()).toMatch(/Step 1 of 3[^]*text = '<b>'/);
  await page.getByText('Next ›').filter({ visible: true }).click();
  expect(await shown()).toMatch(/Step 2 of 3[^]*n = 3/);
  await page.keyboard.press('ArrowRight');
  expect(await shown()).toMatch(/Step 3 of 3[^]*→ 3/);
  expect(errors).toEqual([]);
});
