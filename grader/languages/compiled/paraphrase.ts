// Code that compiles can be more than the grammar reads: macros, old forms and new ones. Such a
// function is rewritten as a plain one with the same loops and calls, on the same lines.
import type { SyntaxNode } from '@lezer/common';
import { applyEdits } from '../../transcript/python-tree.ts';
import { blanked, namePattern } from './bare-code.ts';
import { isError, nodesOf, type Grammar } from './trees.ts';
import { unitsIn, type Unit } from './units.ts';

/** Stands for parameters, arguments or an object of which nothing is known. */
export const unread = 'UNREAD_';
/** The argument of a call that may be a declaration instead. */
export const unsure = 'UNSURE_';
/** Ends a name, so that the grammar cannot take it for a keyword. */
export const escape = '_NAME_';

export interface Readable {
  readonly code: string;
  readonly nodes: readonly SyntaxNode[];
  /** Without white space. */
  readonly textOf: (node: SyntaxNode | null | undefined) => string;
}

type Syntax = 'java' | 'c';

/** A tree without errors. Undefined where even the braces do not match. */
export function readable(bare: string, grammar: Grammar, syntax: Syntax): Readable | undefined {
  const first = parsed(bare, grammar);
  const errors = first.nodes.filter(isError).map(({ from }) => from);
  if (errors.length === 0) return first;
  const { units, isSound } = unitsIn(bare);
  if (!isSound) return undefined;
  const isDamaged = ({ kind, from, to, brace }: Unit): boolean =>
    (kind === 'function' && !bare.slice(from, brace).trim()) ||
    (/function|other/.test(kind) && errors.some((at) => from <= at && at <= to));
  for (const some of [units.filter(isDamaged), units]) {
    const edits = some.map((unit) => ({ ...unit, text: reworded(unit, bare, syntax) }));
    const next = parsed(applyEdits(bare, edits), grammar);
    if (!next.nodes.some(isError)) return next;
  }
  return undefined;
}

export function parsed(code: string, grammar: Grammar): Readable {
  return {
    code,
    nodes: nodesOf(grammar.parse(code)),
    textOf: (node) =>
      node ? code.slice(node.from, node.to).replace(/\s/g, '').replaceAll(escape, '') : '',
  };
}

function reworded(unit: Unit, code: string, syntax: Syntax): string {
  const { kind, from, to, brace, name, isNamespace, depth } = unit;
  const text = code.slice(from, to);
  if (kind === 'function') {
    const header = code.slice(from, brace);
    const [space = ''] = /^\s*/.exec(header) ?? [];
    const plain = name ? name.replace('~', unread) + escape : unread;
    // A lambda that is kept in a `std::function` may call itself.
    const again = /\bfunction\s*</.test(text) ? `${plain}(${unsure});` : '';
    const whole = `${space}int ${plain}(int ${unread}){${again}${blanked(header.trimStart())}${statementsLike(code.slice(brace, to), syntax)}}`;
    // Since Java 25 a method needs no class.
    return syntax === 'java' && depth === 0 ? `class Main{${whole}}` : whole;
  }
  if (kind === 'other' && syntax === 'java' && /^\s*(import|package)\s+[\w.*]+\s*;/.test(text))
    return text;
  if (kind === 'other' || !name) return blanked(text);
  if (kind === 'opens') return `${blanked(text)}${isNamespace ? 'namespace' : 'class'} ${name}{`;
  return `${blanked(text)}}${syntax === 'c' && !isNamespace ? ';' : ''}`;
}

const words = new RegExp(
  String.raw`\n|(?<=(\.|->|::)?\s{0,80})(?<![\p{L}\p{N}_$@])(?:(${namePattern})(\.|->|::))?(${namePattern})(?![\p{L}\p{N}_$]|\.|->|::)(?=(\s*(?:<[\w\s,:<>?*[\].]{0,80}>)?\s*\()?)`,
  'gu',
);
const control =
  /^(if|else|do|switch|case|catch|try|return|throw|new|delete|yield|assert|sizeof|synchronized|this|super|and|or|not|int|long|short|char|float|double|void|unsigned)$/;
const beforeCall = /^(else|do|case|return|throw|new|yield|assert|and|or|not)$/;

/** Statements with the loops and calls that this code has. */
export function statementsLike(code: string, syntax: Syntax): string {
  let [result, lastWord, lastEnd] = ['', '', 0];
  for (const { 0: text, 1: before, 2: holder, 3: joint, 4: name, 5: opens, index } of code.matchAll(
    words,
  )) {
    if (!name) {
      result += text;
      continue;
    }
    const followsType =
      !!lastWord && !beforeCall.test(lastWord) && !code.slice(lastEnd, index).trim();
    [lastWord, lastEnd] = [name, index + text.length];
    const object = holder
      ? `${/^(this|super)$/.test(holder) ? holder : holder + escape}${syntax === 'java' ? '.' : joint}`
      : before && `${unread}.`;
    const isCall = !!opens || (syntax === 'java' && joint === '::');
    const isKeyword = control.test(name) && (name !== 'assert' || syntax === 'java');
    if (name === 'for') result += 'for(;;);';
    else if (name === 'while') result += `while(${unread});`;
    else if (isCall && !isKeyword)
      result += `${object && (holder || before !== '->' || syntax === 'c') ? object : ''}${name}${escape}(${followsType ? unsure : unread});`;
    // It may be a macro, or a function that is passed on.
    else if (syntax === 'c' && !object) result += `${name}${escape};`;
  }
  return result;
}

/** How many arguments a list gives or takes, at least and at most. */
export function arityOf(texts: readonly string[]): [number, number] {
  const isUnread = texts.some((text) => text.endsWith(unread) || text === unsure);
  return isUnread ? [0, Infinity] : [texts.length, texts.length];
}
