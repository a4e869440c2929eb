// A source as the compiler gets it. No line moves.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/cpp';
import { strFromU8 } from 'fflate';
import type { SubmittedFile } from '../../model/submission.ts';
import type { WireFile } from '../../runner/protocol.ts';
import { applyEdits } from '../../transcript/python-tree.ts';
import type { Platform } from '../family.ts';
import { wireFile } from '../sources.ts';

/** The bytes stay, since a C program counts them. Only UTF-16, which gcc cannot read, is recoded. */
export function forCompiler(file: SubmittedFile, bounded: Platform['bounded']): WireFile {
  const bytes = file.bytes.includes(0) ? atob(wireFile(file).base64) : strFromU8(file.bytes, true);
  // Its exit status would be whatever was left in a register, and g++ refuses it.
  const source = bytes
    .replace(/^([ \t]*)void(?=\s+main\s*\()/m, '$1int ')
    // Microsoft's way to print a long long, and DOS's mark of a file's end.
    .replace(/(?<=%[-\d]*)I64(?=[diuxX])/g, 'll')
    .replace(/\cZ\s*$/, '');
  return { path: file.path, base64: btoa(withoutPauses(source, bounded)) };
}

const readsKey = /^_?getche?$/;
const dropsCharacter =
  /^(getchar\s*\(\s*\)|(std::)?cin\s*\.\s*(get\s*\(\s*\)|ignore\s*\(.*\)))\s*;$/;
const onTheWayOut = /^(return\b[^(]*(\(\w+\)\s*)?;|(system|exit|fflush|_?getche?)\s*\(|\/[/*])/;

/** A read whose key goes nowhere only holds the window open, and must take no typed line. */
function withoutPauses(source: string, bounded: Platform['bounded']): string {
  if (!/getch|cin\s*\./.test(source)) return source;
  const textOf = ({ from, to }: SyntaxNode): string => source.slice(from, to);
  const keys: SyntaxNode[] = [];
  const last: SyntaxNode[] = [];
  let hasOwnGetch = false;
  bounded(() => parser.parse(source)).iterate({
    enter({ name, node }) {
      const { parent } = node;
      if (name !== 'Identifier') return;
      const isDeclared = parent?.name === 'FunctionDeclarator';
      if (isDeclared && textOf(node) === 'main') last.push(...lastPauses(parent, textOf));
      if (!readsKey.test(textOf(node))) return;
      hasOwnGetch ||= isDeclared;
      if (parent?.name === 'CallExpression' && parent.parent?.name === 'ExpressionStatement')
        keys.push(parent.parent);
    },
  });
  const pauses = [...(hasOwnGetch ? [] : keys), ...last].sort(
    (one, other) => one.from - other.from,
  );
  return applyEdits(
    source,
    pauses.map((each) => ({
      from: each.from,
      to: each.to,
      text: `{}${textOf(each).replace(/[^\r\n]/g, '')}`,
    })),
  );
}

/** Elsewhere such a read may well skip the end of a line, so only those that end `main` count. */
function lastPauses(main: SyntaxNode, textOf: (node: SyntaxNode) => string): SyntaxNode[] {
  const pauses: SyntaxNode[] = [];
  const closingBrace = main.parent?.getChild('CompoundStatement')?.lastChild;
  for (let each = closingBrace?.prevSibling; each; each = each.prevSibling) {
    if (dropsCharacter.test(textOf(each))) pauses.push(each);
    else if (!onTheWayOut.test(textOf(each))) break;
  }
  return pauses;
}
