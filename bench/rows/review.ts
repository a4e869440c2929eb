// Times `redink review` on a graded class, from a request to the screen that answers it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { MarkingLog } from '../../grader/classroom/marking/log.ts';
import type { Answer } from '../../grader/review/protocol.ts';
import { median } from '../processes.ts';
import { resultsIn } from '../results.ts';
import { printRow } from '../table.ts';

const actionsEach = 3;
const rounds = 31;

export async function benchReview(out: string): Promise<void> {
  const size = markEverybody(out);
  const started = performance.now();
  const child = spawn(process.execPath, ['dist/cli.js', 'review', out, '--no-open']);
  try {
    const address = String((await once(child.stdout, 'data'))[0]).trim();
    let shown = { revision: 0, place: '#', screen: '' };
    async function timed(route: string, intent?: object, link = shown.place): Promise<number> {
      const place = Object.fromEntries(new URLSearchParams(link.slice(1)));
      const sight = { revision: shown.revision, tab: 'bench' };
      const body = JSON.stringify({ place, sight, intent: { student: place.student, ...intent } });
      const start = performance.now();
      const answer = (await (
        await fetch(address + route, { method: 'POST', body })
      ).json()) as Answer;
      if (answer.problem) throw new Error(answer.problem);
      shown = answer;
      return performance.now() - start;
    }

    await timed('screen');
    const opening = (performance.now() - started) / 1000;
    const [marks, steps, items]: [number[], number[], number[]] = [[], [], []];
    for (let round = 0; round < rounds; round++) {
      marks.push(await timed('act', { do: 'type', kind: 'override', text: '1' }));
      const next = /href="([^"]*)" aria-label="Next student"/.exec(shown.screen)?.[1];
      steps.push(await timed('screen', undefined, next));
      items.push(await timed('act', { do: 'add', text: `Item ${round}`, points: '1' }));
    }
    const work = `\`review\`, ${size} marked students:`;
    printRow(`${work} the first screen, against its limit`, [opening], [5], 1);
    printRow(`${work} a mark`, [median(marks)], [200], 1, 'ms');
    printRow(`${work} the next student`, [median(steps)], [200], 1, 'ms');
    printRow(`${work} a change of the rubric`, [median(items)], [500], 1, 'ms');
  } finally {
    child.kill();
    await once(child, 'close');
  }
}

/** The log is longest at the end of the job. Gives the size of the class. */
function markEverybody(out: string): number {
  const { students } = resultsIn(out);
  const log = new MarkingLog(out);
  for (const { id } of students) {
    let replaces: string[] = [];
    for (let draft = 0; draft < actionsEach; draft++) {
      const change = {
        student: { id },
        kind: 'comment' as const,
        key: '',
        value: `Draft ${draft}`,
      };
      replaces = [log.add({ by: 'bench', changes: [{ ...change, replaces }] }).id];
    }
  }
  return students.length;
}
