// In a language without a call that prompts, only its place before a read makes a text a prompt.
import type { ProgramRun } from '../model/observations.ts';
import type { Part } from './protocol.ts';

const question =
  /[:?>=：？]\s*$|^\W*(please|enter|type|input|give|choose|insert|geef|voer|typ|digit[ae]|introdu[czs]\w*|ingres\w*|insira|informe)\b/i;
/** The read that follows it may be one that takes no input. */
const pause =
  /(^[^\p{L}\p{N}\n]{0,9})?\b(press|hit|presione|pressione|pulse|aperte|druk|appuyez)\b.{0,30}\b(key|enter|return|tecla|toets|touche)\b[^.\n]{0,60}[. ]*\n?/gimu;
/** What clears a terminal, or BlueJ's. It does as little as `system("cls")`. */
// eslint-disable-next-line no-control-regex -- They start with an escape.
const clearing = /\x1b\[(1;1)?H|\x1b\[[23]?J|\x1bc|\f/g;

/** `at` is the index of the read that follows the line. */
type Test = (line: string, at: number) => boolean;

export function withoutQuestions(
  parts: readonly Part[],
): Pick<ProgramRun, 'unasked' | 'looseReadings' | 'afterReads'> {
  const stretches = [''];
  for (const [kind, text] of parts)
    stretches.push(kind === 'typed' ? '' : (stretches.pop() ?? '') + text);
  const printed = stretches.join('');
  const before = stretches.map((text) => withoutPauses(text.replace(clearing, '')));
  const last = before.pop() ?? '';
  const reading = (isPrompt: Test, tidy = (text: string) => text): string =>
    [...before.map((text, at) => withoutLastLine(text, (line) => isPrompt(line, at))), last]
      .map(tidy)
      .join('');

  const asks = (line: string): boolean => question.test(line);
  // No answer can stand before the first read, so a line there shows how this program asks.
  const mayAsk: Test = (line, at) => asks(line) || (!!before[0] && !looksLikeResult(line, at));
  // Through a pipe nobody presses Enter, so a tidy program ends the prompt's line itself.
  const closed = (text: string): string => (before.length > 0 ? text.replace(/^\n+/, '') : text);
  const unasked = reading(asks);
  return {
    ...(unasked !== printed && { unasked }),
    looseReadings: [...new Set([reading(mayAsk), reading(asks, closed), reading(mayAsk, closed)])],
    afterReads: closed(last),
  };
}

/** As "Total: 5" and "sum is 30" do. A prompt's first number may count the reads. */
function looksLikeResult(line: string, at: number): boolean {
  const isCount = at === 0 || Number(/\d+/.exec(line)?.[0] ?? 0) <= at + 1;
  return /[:=]\s*\S+\s*$|^\P{L}*$/u.test(line) || !isCount;
}

function withoutPauses(text: string): string {
  const rest = text.replace(pause, '');
  return rest === text ? text : rest.replace(/\n+$/, '\n');
}

/** With the empty lines above it. A question may also have a mark such as `> ` on a line below. */
function withoutLastLine(text: string, isPrompt: (line: string) => boolean): string {
  const start = text.trimEnd().lastIndexOf('\n') + 1;
  const line = text.slice(start);
  if (!isPrompt(line)) return text;
  const above = text.slice(0, start).trimEnd() && text.slice(0, start).replace(/\n+$/, '\n');
  return above && /^[>:? ]+$/.test(line) ? withoutLastLine(above, isPrompt) : above;
}
