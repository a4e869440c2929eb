import { beforeEach, expect, test } from 'vitest';
import { python, yaml } from '../guards/limits.ts';
import { grade, verdicts } from '../support/grade.ts';
import { needSandbox } from '../support/sandbox.ts';

beforeEach((context) => needSandbox(context, 'deno'));

const javascript = (body: string) =>
  ['a.js', `const good = () => 1;\nfunction bad() { ${body}; return 1; }`] as const;
const worker = 'sys.modules["redink_browser"]._worker';

test.for([
  ['timeout', python('for n in iter(lambda: os.urandom(1), 0): pass')],
  ['timeout', javascript('for (let n = 0; ; n++);')],
  ['output-limit', python('while True: print("x" * 99)')],
  ['output-limit', javascript('for (;;) try { process.stdout.write("x".repeat(99)) } catch {}')],
  ['memory', python('held = []\n    while True: held.append(bytearray(b"x") * 10**6)')],
  [
    'memory',
    python(
      'for n in range(2000):\n        with open(str(n), "wb") as file: file.write(b"x" * 2**20)',
    ),
  ],
  ['memory', javascript('const held = []; for (;;) held.push(new Array(1e5).fill(1))')],
  ['memory', javascript('const held = []; for (;;) held.push(Buffer.alloc(1e7, 1))')],
  ['exception', python('sys.exit(0)')],
  ['exception', javascript('process.exit(0)')],
  ['exception', javascript('bad()')],
  ['crash', python('os._exit(0)')],
  ['crash', python(`${worker}.write(None)`)],
  ['crash', python(`${worker}.write("garbage\\n")`)],
  [
    'passed',
    python(
      'import functools\n    sys.setrecursionlimit(10**5)\n    deep = functools.cache(lambda n: n and deep(n - 1))\n    deep(3000)',
    ),
  ],
] as const)('%s: %j', async ([reason, [name, source]]) => {
  const isSlow = reason === 'timeout';
  const settings = yaml.replace('step: 1, time: 20', isSlow ? 'step: 0.2' : 'step: 20, time: 120');
  const files = { 'e/exercise.yaml': settings, [name]: source };
  const report = await grade(files, 'e', name, { sandbox: 'deno' });
  expect(verdicts(report), report.note).toEqual({ before: 'passed', bad: reason, after: 'passed' });
});
