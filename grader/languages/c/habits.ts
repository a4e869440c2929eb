// A source as the compiler gets it. No line moves.
import { parser } from '@lezer/cpp';
import { strFromU8 } from 'fflate';
import type { SubmittedFile } from '../../model/submission.ts';
import type { WireFile } from '../../runner/protocol.ts';
import { applyEdits, type Edit } from '../../transcript/python-tree.ts';
import type { Platform } from '../family.ts';
import { wireFile } from '../sources.ts';

/** The bytes stay, since a C program counts them. Only UTF-16, which gcc cannot read, is recoded. */
export function forCompiler(file: SubmittedFile, bounded: Platform['bounded']): WireFile {
  const bytes = file.bytes.includes(0) ? atob(wireFile(file).base64) : strFromU8(file.bytes, true);
  // Its exit status would be whatever was left in a register, and g++ refuses it.
  const source = bytes.replace(/^([ \t]*)void(?=\s+main\s*\()/m, '$1int ');
  return { path: file.path, base64: btoa(withoutPauses(source, bounded)) };
}

const readsKey = /^_?getche?$/;

/** A `getch();` whose key goes nowhere only holds the screen, and must take no typed line. */
function withoutPauses(source: string, bounded: Platform['bounded']): string {
  if (!source.includes('getch')) return source;
  const edits: Edit[] = [];
  let isOwn = false;
  bounded(() => parser.parse(source)).iterate({
    enter({ name, from, to, node }) {
      if (name !== 'Identifier' || !readsKey.test(source.slice(from, to))) return;
      const call = node.parent;
      isOwn ||= call?.name === 'FunctionDeclarator';
      if (call?.name === 'CallExpression' && call.parent?.name === 'ExpressionStatement')
        edits.push({
          from,
          to: call.to,
          text: source.slice(from, call.to).replace(/[^\r\n]/g, '') + '(void)0',
        });
    },
  });
  return isOwn ? source : applyEdits(source, edits);
}
