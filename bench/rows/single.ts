// The rows for one `check`.
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Bench } from '../bench.ts';
import { measure } from '../processes.ts';
import { printRow } from '../table.ts';
import { dominoDoctests, dominos } from './dominos.ts';

const rounds = 21;

export async function benchCheck(bench: Bench): Promise<void> {
  const pack = bench.at('pack');
  rmSync(pack, { recursive: true, force: true });
  await measure(bench.redink('pack', 'domino', '--out', pack));
  // The second student is right.
  const right = bench.at(dominos(bench, 'py', 2).folder, 'student_1.py');
  const runs = [
    ...dominoDoctests(bench, 2).slice(1),
    bench.redink('check', 'domino', right),
    { ...bench.script('redink', 'check', right), cwd: pack },
    bench.redink('check', 'bingo', resolve('reference/bingo/python')),
  ];
  const [doctest = [], domino = [], packed = [], bingo = []] = await bench.inTurns(
    runs.map((run) => async () => (await measure(run)).seconds),
    rounds,
  );
  printRow('`check`, one Domino, against one doctest run', domino, doctest, 3.5);
  printRow('The same in a pack', packed, doctest, 2.5);
  printRow('`check`, one Bingo program, against one doctest run', bingo, doctest, 15);
}
