// The ways to read what a step or a program showed, since its prompts need not count.
import type { Piece, ProgramRun } from '../model/observations.ts';
import type { Watched } from '../model/watched.ts';
import type { Part } from './protocol.ts';

export type Readings = Pick<
  ProgramRun,
  'output' | 'verbatim' | 'prompted' | 'unprompted' | 'screen'
>;

export function readingsOf(parts: readonly Part[]): Readings {
  const answer = withoutClosingBreaks(parts);
  const [output, verbatim] = [textOf(answer, 'printed'), textOf(parts, 'printed')];
  const unprompted = withoutOpenLines(answer);
  return {
    output,
    ...(verbatim !== output && { verbatim }),
    prompted: textOf(parts, 'printed', 'prompt'),
    ...(unprompted !== verbatim && { unprompted }),
    screen: textOf(parts, 'printed', 'prompt', 'typed'),
  };
}

/** The screen, cut where another line took over. Nothing, where some output went by uncounted. */
export function piecesOf(parts: readonly Part[], prints: Watched['prints']): Piece[] {
  if (textOf(parts, 'printed', 'prompt').length !== prints.at(-1)?.end) return [];
  let start = 0;
  return parts.flatMap(([kind, whole]): Piece[] => {
    if (kind === 'typed') return [{ kind, text: whole }];
    const offset = start;
    start += whole.length;
    return prints.flatMap(({ end, place }, index) => {
      const from = Math.max(0, (prints[index - 1]?.end ?? 0) - offset);
      const text = whole.slice(from, Math.max(0, end - offset));
      return text === '' ? [] : { kind, text, place };
    });
  });
}

function textOf(parts: readonly Part[], ...kinds: Part[0][]): string {
  return parts.reduce((all, [kind, text]) => (kinds.includes(kind) ? all + text : all), '');
}

/** Nobody presses Enter at the end of the input, so a tidy program ends the prompt's line itself. */
function withoutClosingBreaks(parts: readonly Part[]): Part[] {
  let [isPromptOpen, hasEnded] = [false, false];
  return parts.map(([kind, text]) => {
    const closes = kind === 'printed' && isPromptOpen && hasEnded && text.startsWith('\n');
    if (text !== '') isPromptOpen = kind === 'prompt' && !text.endsWith('\n');
    else hasEnded ||= kind === 'typed';
    return [kind, closes ? text.slice(1) : text];
  });
}

/** `print("Name: ", end="")` before a read is a prompt too, in all but name. */
function withoutOpenLines(parts: readonly Part[]): string {
  let [kept, stretch, isCutShort] = ['', '', false];
  for (const [kind, text] of parts) {
    if (kind === 'printed') stretch += text;
    if (kind !== 'typed') continue;
    const end = stretch.lastIndexOf('\n') + 1;
    isCutShort = text === '' && end < stretch.length;
    [kept, stretch] = [kept + stretch.slice(0, end), ''];
  }
  return kept + (isCutShort ? stretch.replace(/^\n/, '') : stretch);
}
