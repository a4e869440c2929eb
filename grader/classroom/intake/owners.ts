// Whose a file or folder is, where only its name can say.
import { languageOf } from '../../languages/registry.ts';
import { isCode, withoutExtension } from '../../submission/file-kinds.ts';
import { peek, type Item } from '../../submission/tree.ts';
import { refersTo, sourcesAmong } from './references.ts';

export function stemOfItem({ kind, name }: Item): string {
  return kind === 'folder' ? name : withoutExtension(name);
}

/**
 * `ada.py`, `ada.pdf` and `ada/` are all Ada's, and `ada.d.py` is Ada D.'s. `ada.d.ts` and
 * `ada.test.js` could be either, so what they hold decides.
 */
export async function ownersOf(items: readonly Item[]): Promise<(item: Item) => string> {
  const owners = new Map<Item, string>();
  for (const item of items.filter((each) => each.kind === 'file' && isCode(each))) {
    const [, owner, suffix] = /^(.+)\.(d|test|spec)$/.exec(stemOfItem(item)) ?? [];
    if (!owner) continue;
    const source = await peek(item);
    const code = await sourcesAmong([item]);
    const importsOwn = items.some(
      (other) => stemOfItem(other) === owner && refersTo(code, other.name),
    );
    const isCompanion =
      suffix === 'd'
        ? !languageOf(item.name) && onlyDeclares(source)
        : importsOwn || isTests(source);
    if (isCompanion) owners.set(item, owner);
  }
  return (item) => owners.get(item) ?? stemOfItem(item);
}

/** A file that is still empty goes by its name. */
function isTests(source: string): boolean {
  const tests = /^\s*(?:def test|class .*TestCase|(?:test|it|describe)[.(])/m;
  return source.trim() === '' || tests.test(source);
}

/** Errs towards no: that costs a row with nothing to grade, where a yes would lose a student. */
function onlyDeclares(source: string): boolean {
  const code = source.replace(/\/\*[^]*?\*\/|\/\/.*/g, '');
  const runs = /\b(?:return|console|process)\b|\)\s*\{|\b(?:const|let|var)\s[^;\n]*=(?!>)/;
  return /\b(?:declare|export|interface|type)\b/.test(code) && !runs.test(code);
}
