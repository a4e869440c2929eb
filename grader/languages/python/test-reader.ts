// What a unittest or pytest file imports and needs.
import type { SubmittedFile } from '../../model/submission.ts';
import { folderOf, nameOf } from '../../text/paths.ts';
import { pythonTree, walk, type PythonNode } from '../../transcript/python-tree.ts';
import {
  builtinNames,
  standardModules,
  wellKnownPackages,
} from '../../transcript/python-vocabulary.ts';
import type { TestImport, TestOutline, TestReader } from '../family.ts';
import { parsedPart } from '../sources.ts';
import { pythonDefinitions, pythonImports } from './imports.ts';

const testPackages =
  /^(_?pytest\w*|ddt|freezegun|mock|nose2?|parameterized|pexpect|testfixtures|timeout_decorator)$/;
/** The harness has its own. */
const builtIn = 'gradescope_utils';

export const pythonTests: TestReader = {
  isTestFile,
  outline,
  settings: ['conftest.py', 'pytest.ini'],
  adapted: (source) =>
    source
      .replace(/\/autograder\/(source|submission)\b/g, '.')
      .replace(/^([ \t]*)from \.+ import (?![(*])/gm, '$1import ')
      .replace(/^([ \t]*from )\.+(?=\w)/gm, '$1'),
  assets: [],
  nothing: 'pass',
  opensTest: (line) => /^\s*(async )?def /.test(line),
  lackedModule: ({ message }) => /^No module named '(.*?)'/.exec(message)?.[1],
};

/** A module with examples in its docstrings is graded by those, unless all says otherwise. */
function isTestFile(file: SubmittedFile): boolean {
  const source = parsedPart(file);
  if (!/^\s*(async )?def test/m.test(source) && !/^class .*TestCase/m.test(source)) return false;
  const isNamedSo = /^test_|_test\.\w+$/.test(nameOf(file.path));
  const hasFramework = /^(import|from) (unittest|pytest)\b/m.test(source);
  return !/^\s*>>> /m.test(source) || (isNamedSo && hasFramework);
}

function outline(file: SubmittedFile): TestOutline {
  const source = parsedPart(file);
  const tree = pythonTree(source);
  const imports = [...importsIn(tree, file), ...scriptsIn(source, file)];
  const isPackage = (name: string): boolean =>
    wellKnownPackages.has(name) || testPackages.test(name);
  const topOf = ({ specifier }: TestImport): string => specifier.split('.')[0] ?? '';
  const usesPytest = hasPlainTests(source) || imports.some((each) => topOf(each) === 'pytest');
  return {
    framework: usesPytest ? 'pytest' : 'unittest',
    packages: [
      ...pythonImports(file).packages.filter(isPackage),
      ...(usesPytest ? ['pytest'] : []),
    ],
    imports: imports.filter((each) => !isPackage(topOf(each)) && topOf(each) !== builtIn),
  };
}

/** unittest finds neither functions nor classes without a base. */
function hasPlainTests(source: string): boolean {
  const plain = /^(?:(?:async )?def (test\w*)|class (Test\w*)(?:\((?:object)?\))?:)/gm;
  const names = [...source.matchAll(plain)].map(([, test, group]) => test ?? group);
  if (!/^class .*TestCase/m.test(source)) return names.length > 0;
  // Beside a TestCase, one that the file goes on to use is a helper or a base class.
  return names.some((name) => !new RegExp(`(?<!def |class |\\w)${name}\\b`).test(source));
}

function importOf(specifier: string, names: readonly string[], importer: string): TestImport {
  const parts = specifier.split('.');
  const folders = [...new Set([folderOf(importer), ''])];
  const stem = parts.join('/');
  return {
    ...{ specifier, names, name: parts.at(-1) ?? '' },
    paths: folders.flatMap((folder) => [`${folder}${stem}.py`, `${folder}${stem}/__init__.py`]),
    isDoubtful: standardModules.has(parts[0] ?? '') || specifier.startsWith('__'),
  };
}

function importsIn(tree: PythonNode, file: SubmittedFile): TestImport[] {
  const imports: TestImport[] = [];
  const membersOf = (name: string): string[] =>
    [...tree.text.matchAll(/([\w.]+)\.(\w+)/g)].flatMap(([, owner = '', member = '']) =>
      `${owner}.`.startsWith(`${name}.`)
        ? `${owner}.${member}`.slice(name.length + 1).split('.', 1)
        : [],
    );
  walk(tree, ({ type, children }) => {
    if (type !== 'ImportStatement') return;
    const words = children.map(({ text }) => text).filter((word) => !/^[()]$/.test(word));
    const keyword = words.indexOf('import');
    const module = words.slice(1, Math.max(1, keyword)).join('');
    const items = words
      .slice(keyword + 1)
      .join(' ')
      .split(',')
      .map((item) => item.split(' as ').map((name) => name.replaceAll(' ', '')))
      .filter(([name]) => name);
    const names = items.flatMap(([name = '']) => (name === '*' ? unboundNames(tree, file) : name));
    if (module) imports.push(importOf(module, names, file.path));
    for (const [name = '', alias = name] of items) {
      const found = importOf(module ? `${module}.${name}` : name, membersOf(alias), file.path);
      imports.push(module ? { ...found, isDoubtful: true } : found);
    }
  });
  return imports;
}

/** Modules that are named in a string: to be started, or to be imported by a function. */
function scriptsIn(source: string, file: SubmittedFile): TestImport[] {
  const naming =
    /["' /](\w+)\.py["' ]|(?:import_module|importorskip|__import__|run_module)\(\s*["']([\w.]+)/g;
  const code = source.replace(/^\s*#.*/gm, '');
  const named = [...code.matchAll(naming)].map(([, script, module]) =>
    importOf(script ?? module ?? '', [], file.path),
  );
  // Where the name goes through a variable, any word in quotes may be it.
  const words = /(import_module|__import__)\(\s*\w/.test(code)
    ? code.match(/(?<=["'])\w+(?=["'])/g)
    : [];
  const guessed = (words ?? []).map((word) => ({
    ...importOf(word, [], file.path),
    isDoubtful: true,
  }));
  return [...named, ...guessed].filter(({ paths }) => !paths.includes(file.path));
}

/** What an import with a star may be there for. */
function unboundNames(tree: PythonNode, file: SubmittedFile): string[] {
  const [used, bound] = [new Set<string>(), new Set(pythonDefinitions(file))];
  walk(tree, ({ type, text }, ancestors) => {
    if (type !== 'VariableName' || builtinNames.has(text)) return;
    const isBinding = /^(ImportStatement|ParamList|FunctionDefinition)$/.test(
      ancestors.at(-1)?.type ?? '',
    );
    (isBinding ? bound : used).add(text);
  });
  return [...used].filter((name) => !bound.has(name));
}
