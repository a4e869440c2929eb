// What differs in WebAssembly and need not show as an error, since the code can catch or test it.
import type { Program } from '../../model/submission.ts';
import type { Lack } from '../../sandbox/types.ts';
import { standardModules } from '../../transcript/python-vocabulary.ts';
import { familyOfFile } from '../families.ts';
import { reachableSources } from '../imports.ts';
import { frontEndModules } from '../python/imports.ts';
import { textOf } from '../sources.ts';

const incompleteModules = ['zoneinfo', 'tkinter', 'turtle', 'curses', 'readline', 'dbm', 'shelve'];
const errorNumber = /\.errno\s*([!=]=|(not\s+)?in\s*[([{])\s*\d/;

/** Why a failure of this program may be the sandbox's, if it may. */
export function doubtOf(program: Program): Lack | undefined {
  const own = new Set(program.files.flatMap(({ path }) => path.split(/[/.]/)));
  for (const file of reachableSources(program)) {
    const family = familyOfFile(file.path);
    if (family?.id !== 'cpython') continue;
    const name = family
      .imports(file)
      .modules.filter(
        (each) => !each.includes('/') && !own.has(each) && !frontEndModules.includes(each),
      )
      .find((each) => incompleteModules.includes(each) || !standardModules.has(each));
    if (name) return { what: 'package', name };
    if (errorNumber.test(textOf(file))) return { what: 'errno', name: '' };
  }
  return undefined;
}
