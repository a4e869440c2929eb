// The top of a source file, in any of the languages.
import type { Language } from '../model/results.ts';
import { headingPattern } from './notebook/cells.ts';
import { languageTable } from './registry.ts';

const slashed = String.raw`\/\/.*|\/\*[^]*?(?:\*\/|$)`;
const scripted = String.raw`#.*|${slashed}|"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)`;

/** A comment or a docstring, which need not be closed. In C, a `#` starts none. */
export function commentPattern(language: Language): string {
  return languageTable[language].needsCompiler ? slashed : scripted;
}

/** All that stands above the first code other than imports. */
export function headPattern(language: Language): RegExp {
  const preamble = languageTable[language].needsCompiler
    ? String.raw`#.*|(?:import|package|using) .*`
    : String.raw`(?:import|from) .*|['"]use strict['"];?`;
  return new RegExp(String.raw`^(?:\s+|${commentPattern(language)}|${preamble})*`);
}

/** The words of the comments and the docstring that stand above any code but imports. */
export function headerOf(source: string): string {
  const piece =
    /\s*(?:#!.*|(?:#|\/\/)(.*)|\/\*([^]*?)\*\/|[ru]?("""|''')([^]*?)\3|(?:import|from|["']use strict).*)/iy;
  const parts: string[] = [];
  for (let match = piece.exec(source); match; match = piece.exec(source)) {
    const text = match[1] ?? match[2]?.replace(/^[ \t]*\*+/gm, '') ?? match[4] ?? '';
    if (!/coding[:=]/.test(text) && !headingPattern.test(`#${text}`))
      parts.push(...text.split('\n').map((line) => line.trim()));
  }
  return parts.filter(Boolean).join('\n');
}
