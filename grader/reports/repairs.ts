// What every format says of the change that mends the code.
import type { Place } from '../model/errors.ts';
import { say, type Message } from '../model/message.ts';
import type { CheckResult, Repair, RepairChange, Report } from '../model/results.ts';

export interface Advice {
  /** The first check that it mends. */
  readonly check: CheckResult;
  readonly repair: Repair;
  readonly sentence: Message;
}

type Graded = Pick<Report, 'checks'> & Partial<Pick<Report, 'entry' | 'unchecked'>>;

/** One for each program that has a repair: in an assignment, for each problem. */
export function adviceIn({ checks, entry, unchecked = [] }: Graded): Advice[] {
  const mended = checks.filter(({ failures }) => failures[0]?.repair);
  return mended.flatMap((check) => {
    const { problem, failures } = check;
    const { repair, location } = failures[0] ?? {};
    if (!repair || check !== mended.find((each) => each.problem === problem)) return [];
    const isAll =
      unchecked.every(({ reason }) => reason !== 'hidden') &&
      !checks.some((each) => each.problem === problem && each.hidden);
    const which = say(isAll ? 'repair.all' : 'repair.visible');
    const scope = problem === undefined ? which : say('repair.of-problem', { checks: which });
    const obvious = problem === undefined ? (entry ?? location?.file) : undefined;
    return { check, repair, sentence: sentenceOf(repair, scope, obvious) };
  });
}

function sentenceOf(repair: Repair, checks: Message, obviousFile: string | undefined): Message {
  const { also, adds } = repair;
  const isPlain = repair.file === obviousFile && (also?.file ?? obviousFile) === obviousFile;
  const named = ({ file, cell, line = 1 }: Place): Message => {
    const place =
      cell === undefined ? say('repair.line', { line }) : say('repair.in-cell', { line, cell });
    return isPlain ? place : say('repair.in-file', { place, file });
  };
  const place = named(repair);
  if (!also) {
    const one = say('repair.one', { place, checks });
    return adds ? say(`repair.adds-${adds}`, { one }) : one;
  }
  const isOneLine =
    also.file === repair.file && also.cell === repair.cell && also.line === repair.line;
  return isOneLine
    ? say('repair.twice', { place, checks })
    : say('repair.two', { place, also: named(also), checks });
}

/** The lines that go and the lines that come, each after its sign. */
export function changedLines({ before, after }: RepairChange): string[] {
  const signed = (sign: string, text: string): string[] =>
    text === '' ? [] : text.split('\n').map((line) => `${sign} ${line}`);
  return [...signed('-', before), ...signed('+', after)];
}
