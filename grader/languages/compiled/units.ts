// Cuts bare code into functions and what stands between them, by its braces alone. It serves where
// the grammar cannot read the code.
import { blanked, namePattern } from './bare-code.ts';

export interface Unit {
  /** A `function` is whole, with its body. A class or a namespace `opens` and `closes`. */
  readonly kind: 'function' | 'opens' | 'closes' | 'other';
  readonly from: number;
  readonly to: number;
  /** Where the opening brace is, if there is one. */
  readonly brace: number;
  /** A function's with its class, as in `Deck::draw`. Empty where it has none. */
  readonly name: string;
  readonly isNamespace?: boolean;
  /** How many classes and namespaces are around it. */
  readonly depth: number;
}

const holder = new RegExp(
  String.raw`\b(?:(class|struct|union|interface|enum|namespace)\s+(?:class\s+)?(${namePattern})[^(=]*|record\s+(${namePattern})\s*[(<][^]*|(namespace|extern\s*"")\s*)$`,
  'u',
);
const declarator = new RegExp(
  String.raw`^[^=(]*?(?<![\p{L}\p{N}_$])((?:${namePattern}\s*::\s*)*~?(?:operator\b\s*(?:\(\)|[^(]*)|${namePattern}))\s*\(`,
  'u',
);
const asides = /@[\w.]+\s*\([^)]*\)|__attribute__\s*\(\(.*?\)\)|<[\w\s,:.?*[\]]*>/g;
/** No header is longer, and searching more could take long. */
const longestHeader = 2000;

/** `isSound` says that every brace is closed. */
export function unitsIn(code: string): { units: Unit[]; isSound: boolean } {
  const units: Unit[] = [];
  const open: Unit[] = [];
  const marks = /[;{}]/g;
  let [from, lastName, isSound] = [0, '', true];
  for (let mark = marks.exec(code); mark; mark = marks.exec(code)) {
    const text = code.slice(from, mark.index).trim().slice(-longestHeader);
    const header = text.replace(asides, blanked).replace(asides, blanked);
    const unit = { from, to: mark.index + 1, brace: mark.index, depth: open.length };
    const held = mark[0] === '{' && holder.exec(header);
    const declared = declarator.exec(header)?.[1]?.replace(/\s|(?<=\boperator\b).*/g, '');
    if (mark[0] === '}') {
      const opened = open.pop();
      isSound &&= !!opened;
      units.push({ name: '', ...opened, ...unit, kind: 'closes' });
    } else if (held) {
      const [, keyword, name, record, nameless] = held;
      const isNamespace = keyword === 'namespace' || !!nameless;
      open.push({ ...unit, kind: 'opens', name: name ?? record ?? '', isNamespace });
      units.push(...open.slice(-1));
    } else if (mark[0] === '{') {
      let depth = 1;
      while (depth > 0 && (mark = marks.exec(code))) depth += { '{': 1, '}': -1 }[mark[0]] ?? 0;
      // Parameters declared in the old way, or members set with braces, part a body from its name.
      const name = declared ?? (/^(,|$)/.test(text) ? lastName : '');
      units.push({ ...unit, kind: 'function', name, to: mark ? mark.index + 1 : code.length });
      if (!mark) return { units, isSound: false };
    } else {
      units.push({ ...unit, kind: 'other', name: '' });
    }
    lastName = declared ?? lastName;
    from = mark.index + 1;
  }
  return { units, isSound: isSound && open.length === 0 };
}
