import { classHighlighter, highlightCode } from '@lezer/highlight';
import { grammars } from '../../languages/grammars.ts';
import type { Language } from '../../model/results.ts';
import { markup, type Content } from '../../reports/html/markup.ts';

/** A longer text is shown without colours, as parsing it would hold up every action. */
const longestParsed = 150_000;

export function highlightedLines(text: string, language: Language | undefined): Content[] {
  if (!language || text.length > longestParsed) return text.split('\n');
  let line: Content[] = [];
  const lines = [line];
  highlightCode(
    text,
    grammars[language].parser.parse(text),
    classHighlighter,
    (piece, style) => line.push(style ? markup`<span class="${style}">${piece}</span>` : piece),
    () => lines.push((line = [])),
  );
  return lines;
}
