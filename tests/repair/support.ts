import type { Repair, Report } from 'redink';
import { failuresOf, grade } from '../support/grade.ts';

export function repairIn(report: Pick<Report, 'checks'>): Repair | undefined {
  return failuresOf(report as Report).find(({ repair }) => repair)?.repair;
}

export function mend(files: Record<string, string>, exercise: string, submission: string) {
  return grade(files, exercise, submission, { repair: true });
}

export const position = `>>> position(3, [1, 2, 4])
2
>>> position(2, [1, 2, 4])
1
>>> position(9, [1, 2, 4])
3
>>> position(0, [1, 2])
0
>>> position(5, [1, 4])
2
>>> position(1, [])
0
`;

export const wrongBoundary = `def position(x, items):
    for i in range(len(items)):
        if x < items[i]:
            return i
    return len(items)
`;
export const right = wrongBoundary.replace('x <', 'x <=');

export function exercise(settings = '', more = '') {
  return {
    'ex/exercise.yaml': `${settings}\nchecks:\n  - { id: examples, kind: transcript, file: t.txt }\n${more}`,
    'ex/t.txt': position,
  };
}
