// `npm run bench:pace`: how much of a time limit the same code takes under deno and bubblewrap.
import { preparer } from '../grader/checks/prepare.ts';
import { openMachine, type Machine } from '../grader/languages/machine.ts';
import { languageOf } from '../grader/languages/registry.ts';
import { blankExercise } from '../grader/model/exercise.ts';
import { defaultLimits } from '../grader/model/limits.ts';
import { Budget } from '../grader/runner/budget.ts';
import { Runner } from '../grader/runner/runner.ts';

const programs: Readonly<Record<string, string>> = {
  'loop.py': 'total = 0\nfor n in range(4_000_000): total += n * n % 7',
  'calls.py': 'def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(32)',
  'objects.py': `class Tile:
    def __init__(self, pips): self.pips = pips
    def __lt__(self, other): return self.pips < other.pips
sorted(Tile(n * 7919 % 10007) for n in range(150_000))`,
  'texts.py': `import re
counts = {}
for n in range(500_000):
    word = re.sub("1+", "x", str(n % 9973)).upper()
    counts[word] = counts.get(word, 0) + 1`,
  'big-numbers.py': 'for n in range(3): pow(3 + n, 2**4000 - 1, 2**4001 - 1)',
  'sorting.py': 'for _ in range(3): sorted([n * 7919 % 1000003 / 7 for n in range(500_000)])',
  'loop.js': 'let total = 0;\nfor (let n = 0; n < 2e8; n++) total = (total + n) % 7;',
  'objects.js': `const counts = new Map();
for (let n = 0; n < 4e6; n++) counts.set('k' + (n % 9973), { n });`,
};

async function charged(machine: Machine, entry: string, source: string): Promise<number> {
  const limits = { ...defaultLimits, step: 600 };
  const files = [{ path: entry, bytes: Buffer.from(source) }];
  const language = languageOf(entry) ?? 'python';
  const prepared = await preparer(
    { ...blankExercise, limits },
    machine,
  )({ entry, language, files });
  let seconds = 0;
  const budget = Object.assign(new Budget(Infinity), {
    charge: (used: number) => void (seconds += used),
  });
  const runner = new Runner(prepared, limits, 1, budget);
  const { loaded } = await runner.runSteps([]).finally(() => runner.close());
  if (loaded.error ?? loaded.stop) throw new Error(`${entry} did not run to its end.`);
  return seconds;
}

const deno = await openMachine({ sandbox: 'deno' });
const bubblewrap = await openMachine({ sandbox: 'bubblewrap' });
console.log('| Program | Charged under deno | Under bubblewrap | Ratio |\n|---|---|---|---|');
for (const [name, source] of Object.entries(programs)) {
  const here = await charged(deno, name, source);
  const there = await charged(bubblewrap, name, source);
  const cells = [name, `${here.toFixed(2)} s`, `${there.toFixed(2)} s`, (here / there).toFixed(2)];
  console.log(`| ${cells.join(' | ')} |`);
}
await Promise.all([deno.close(), bubblewrap.close()]);
