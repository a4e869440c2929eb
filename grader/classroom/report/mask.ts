import { commentPattern, headPattern } from '../../languages/comments.ts';
import type { Language } from '../../model/results.ts';

export const mask = '•••';

/** In lower case and without accents, as people type them in code. */
export function wordsOf(text: string): string[] {
  return (text.match(/[\p{L}\p{M}]+|\d+/gu) ?? []).map(fold);
}

export function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** One of the words that a name in code is made of: `drawCard2` has three. */
export const piecePattern = /(?:\p{Lu}\p{M}*)+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|[\p{L}\p{M}]+|\d+/gu;

const byline = /((?:#|\/\/|\*|@|__) ?(?:author|auteur|by|door|naam|name|student)(?:\b|_))(.*)/gi;

/** People sign their code at its top, with nicknames and numbers that no roster has. */
export function maskHeader(source: string, language: Language): string {
  return maskBylines(
    source.replace(headPattern(language), (top) =>
      top.replace(new RegExp(commentPattern(language), 'g'), blank),
    ),
  );
}

export function maskBylines(source: string): string {
  return source.replace(byline, (line, label: string, rest: string) =>
    label === '__name_' || /^#name\b(?!:)/.test(line) ? line : label + blank(rest),
  );
}

function blank(text: string): string {
  return text.replace(/[\p{L}\d].*?(?=\s*(\*\/|"""|'''|$))/gmu, mask);
}
