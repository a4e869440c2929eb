// What the preprocessor would make of a source, as far as the source alone tells. No line moves.
import { bareCode, blanked } from '../../compiled/bare-code.ts';
import { escape } from '../../compiled/paraphrase.ts';
import { languageOf } from '../../registry.ts';

export interface Include {
  readonly name: string;
  readonly line: number;
  readonly isQuoted: boolean;
}

export interface Macro {
  readonly name: string;
  readonly line: number;
  readonly body: string;
}

export interface Preprocessed {
  /** Bare code, without directives and without what is surely left out. */
  readonly code: string;
  readonly includes: readonly Include[];
  readonly macros: readonly Macro[];
  /** The lines that are compiled only under a condition that this file does not settle. */
  readonly unsureLines: ReadonlySet<number>;
}

/** Undefined where it is not known. */
type Truth = boolean | undefined;

const elsewhere = /^(_*WIN(32|64|DOWS)_*|_MSC_VER|__APPLE__|__MINGW32__|__TURBOC__|ONLINE_JUDGE)$/;
const here = /^(__linux(__)?|__unix(__)?|__GNUC__)$/;
/** Keywords of C++, whose grammar reads C too. */
const freeInC =
  /\b(new|delete|class|this|template|typename|namespace|using|operator|public|private|protected|friend|virtual|try|catch|throw|explicit|final|export|mutable)\b/g;

export function preprocessed(path: string, source: string): Preprocessed {
  const written = source.split('\n');
  const lines = bareCode(source).split('\n');
  const includes: Include[] = [];
  const macros: Macro[] = [];
  const unsureLines = new Set<number>();
  const defined = new Map<string, Truth>();
  /** For each open `#if`: whether this branch is taken, and whether an earlier one was. */
  const open: { now: Truth; before: Truth }[] = [];
  const isC = languageOf(path) === 'c' && /\.c$/i.test(path);
  const isDefined = (name: string): Truth =>
    defined.has(name)
      ? defined.get(name)
      : elsewhere.test(name)
        ? false
        : here.test(name) || undefined;

  for (let at = 0; at < lines.length; at++) {
    const line = at + 1;
    const isDead = open.some(({ now }) => now === false);
    const isSure = open.every(({ now }) => now);
    if (!isSure) unsureLines.add(line);
    let text = lines[at] ?? '';
    if (isDead || /^\s*#/.test(text)) lines[at] = blanked(text);
    if (!/^\s*#/.test(text)) continue;
    while (/\\\s*$/.test(text) && at + 1 < lines.length) {
      text = `${text.trimEnd().slice(0, -1)}\n${lines[++at]}`;
      lines[at] = '';
    }
    const [, word = '', rest = ''] = /^\s*#\s*(\w*)\s*([^]*)/.exec(text) ?? [];
    const [name = ''] = /^\w*/.exec(rest) ?? [];
    const last = open.at(-1);
    if (/^if(n?def)?$/.test(word)) {
      const next = lines.slice(at + 1, at + 9).find((each) => each.trim()) ?? '';
      // A guard against being included twice, or a default.
      const isGuard = word === 'ifndef' && /^\s*#\s*define\s+(\w+)/.exec(next)?.[1] === name;
      const condition = { ifdef: `defined ${name}`, ifndef: `!defined ${name}` }[word] ?? rest;
      open.push({ now: truthOf(condition, isDefined) ?? (isGuard || undefined), before: false });
    } else if (last && /^el(se|if)$/.test(word)) {
      last.before = either([last.before, last.now]);
      const holds = word === 'else' || truthOf(rest, isDefined);
      last.now = not(either([last.before, not(holds)]));
    } else if (word === 'endif') open.pop();
    else if (isDead) continue;
    else if (word === 'include') {
      const [, quote, file] = /include\s*(["<])([^">]+)/.exec(written[line - 1] ?? '') ?? [];
      if (file) includes.push({ name: file.replace(/\\+/g, '/'), line, isQuoted: quote === '"' });
    } else if (word === 'define' || word === 'undef') {
      defined.set(name, isSure ? word === 'define' : undefined);
      if (word === 'define')
        macros.push({ name, line, body: rest.replace(/^\w*(\([^)]*\))?/, '') });
    }
  }
  const code = lines.join('\n');
  return { code: isC ? code.replace(freeInC, `$&${escape}`) : code, includes, macros, unsureLines };
}

function truthOf(condition: string, isDefined: (name: string) => Truth): Truth {
  if (condition.includes('&&')) return undefined;
  return either(
    condition.split('||').map((part) => {
      const [, negation, asks, word] = /^\s*(!?)\s*(defined\b)?[\s(]*(\w+)[\s)]*$/.exec(part) ?? [];
      if (!word) return undefined;
      const known = asks || elsewhere.test(word) || here.test(word) ? isDefined(word) : undefined;
      const truth = /^\d+$/.test(word) ? Number(word) !== 0 : known;
      return negation ? not(truth) : truth;
    }),
  );
}

function not(truth: Truth): Truth {
  return truth === undefined ? undefined : !truth;
}

function either(truths: readonly Truth[]): Truth {
  return truths.includes(true) || (truths.includes(undefined) ? undefined : false);
}
