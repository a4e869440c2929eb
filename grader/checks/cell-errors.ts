// A notebook's cells run on after one that raises. That costs nothing, unless a check needs the cell.
import { cellsIn } from '../languages/notebook/cells.ts';
import type { Finding } from '../model/check.ts';
import { asMessage, say, type Message } from '../model/message.ts';
import type { CellError, RaisedError } from '../model/observations.ts';
import { escapeRegExp } from '../text/escape-regexp.ts';
import { namedPlace, placeOf } from './load-failure.ts';

const mostWarnings = 5;

function whatHappened({ error, interrupted }: CellError, entry: string) {
  const at = namedPlace(error.trace[0] ?? { file: entry });
  const [first = ''] = (error.syntax ? `${error.type}: ${error.message}` : error.text).split('\n');
  return { at, event: interrupted ?? say('event.raises', { error: first.slice(0, 200) }) };
}

export function cellWarnings(errors: readonly CellError[], entry: string): Message[] {
  const more = errors.length - mostWarnings;
  const messages: Message[] = errors
    .slice(0, mostWarnings)
    .map((each) => say('cell.passed', whatHappened(each, entry)));
  if (more > 0) messages.push(say('cell.more', { count: more }));
  return messages;
}

/** The last of these cells that would have defined the name, had it run to its end. */
export function cellDefining(
  name: string,
  errors: readonly CellError[],
  script: string,
): CellError | undefined {
  if (errors.length === 0) return undefined;
  const word = String.raw`\b${escapeRegExp(name)}\b`;
  const binds = new RegExp(
    String.raw`\b(def|class|as)\s+${word}|^\s*(from \S+ )?import .*${word}|^[\w ,(]*${word}[\w ,)]*(:.*)?=(?!=)`,
  );
  const cells = cellsIn(script);
  const having = (pattern: RegExp): CellError | undefined =>
    errors.findLast(({ error: { trace, syntax } }) => {
      const lines = cells.find(({ number }) => number === trace[0]?.cell)?.text.split('\n') ?? [];
      const unrun = syntax ? lines : lines.slice((trace[0]?.line ?? 1) - 1);
      // An error in a class's body, or on the second line of an assignment, has more frames or none.
      const begun = lines.slice(0, trace[0]?.line).findLast((line) => /^\w/.test(line)) ?? '';
      return [begun, ...unrun].some((line) => pattern.test(line.slice(0, 200)));
    });
  return having(binds) ?? having(/^from \S+ import \*/);
}

/** Names the cell that is the reason why something does not exist. */
export function lackOfCell(
  { missing }: RaisedError,
  errors: readonly CellError[],
  script: string,
): Finding | undefined {
  const cause = missing === undefined ? undefined : cellDefining(missing, errors, script);
  return cause && missing ? undefinedBy(missing, cause) : undefined;
}

function undefinedBy(name: string, cause: CellError): Finding {
  const message = say('cell.undefined', { name, ...whatHappened(cause, '') });
  return { ...asMessage(message), ...placeOf(cause.error) };
}

/** For a program that went wrong, and may have done so for lack of this cell. */
export function brokenCell(cause: CellError): Finding {
  return { ...asMessage(say('cell.broke', whatHappened(cause, ''))), ...placeOf(cause.error) };
}
