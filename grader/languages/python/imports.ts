import type { SubmittedFile } from '../../model/submission.ts';
import { folderOf } from '../../text/paths.ts';
import { stringOf } from '../../transcript/literal.ts';
import { isTarget } from '../../transcript/names.ts';
import {
  hasSyntaxError,
  operands,
  pythonTree,
  walk,
  type PythonNode,
} from '../../transcript/python-tree.ts';
import { standardModules } from '../../transcript/python-vocabulary.ts';
import type { Imports } from '../family.ts';
import { isNotebook } from '../registry.ts';
import { parsedUnits } from '../sources.ts';

const importFunction = /^(__import__|(importlib\.)?import_module)$/;

/** The harness stands in for these, in a notebook. */
export const frontEndModules = ['IPython', 'google', 'ipywidgets', 'nose', 'otter'];

export function pythonImports(file: SubmittedFile): Imports {
  /** The paths without an extension. Those of absolute imports may lie in any folder. */
  const [relative, absolute] = [new Set<string>(), new Set<string>()];
  const packages = new Set<string>();

  function add(dotted: string, isUnconditional: boolean): void {
    const [, dots = '', rest = ''] = /^(\.*)(.*)/s.exec(dotted) ?? [];
    const start = dots ? folderOf(file.path).split('/').slice(0, -dots.length) : [];
    const parts = [...start, ...rest.split('.')].filter(Boolean);
    // `from a.b import c` may load a, a/b and a/b/c.
    parts.forEach((_, last) =>
      (dots ? relative : absolute).add(parts.slice(0, last + 1).join('/')),
    );
    const [top = ''] = parts;
    if (isUnconditional && !dots && !standardModules.has(top) && !top.startsWith('_'))
      packages.add(top);
  }

  for (const source of parsedUnits(file)) {
    // Syntax that Lezer does not know can put a statement at the wrong depth, but does not hide it.
    walk(pythonTree(source), (node) => {
      const startsLine =
        node.type === 'ImportStatement' && (source[node.from - 1] ?? '\n') === '\n';
      for (const name of importedBy(node)) add(name, startsLine);
    });
  }
  return {
    packages: [...packages].filter(
      (name) => !isNotebook(file.path) || !frontEndModules.includes(name),
    ),
    paths: [...relative].flatMap((module) => [`${module}.py`, `${module}/__init__.py`]),
    typePaths: [],
    modules: [...absolute],
  };
}

export function pythonModuleOf(path: string): string {
  return path.replace(/(\/__init__)?\.\w+$/, '');
}

export function pythonDefinitions(file: SubmittedFile): string[] | undefined {
  const trees = parsedUnits(file).map((source) => pythonTree(source));
  return trees.some(hasSyntaxError) ? undefined : trees.flatMap(definitionsIn);
}

function definitionsIn(tree: PythonNode): string[] {
  const names: string[] = [];
  walk(tree, (node, ancestors) => {
    if (node.type !== 'VariableName') return;
    const { type, children: [keyword, ...parts] = [] } = ancestors.at(-1) ?? {};
    // A name that is imported as it is counts for the file that it comes from.
    const isPassedOn =
      type === 'ImportStatement' &&
      parts[parts.indexOf(node) - 1]?.type !== 'as' &&
      !standardModules.has(parts[0]?.text ?? '');
    const isNested =
      ancestors.some(({ type }) => type === 'ParamList') ||
      ancestors.slice(0, -1).some(({ type }) => /^(Function|Class)Definition$/.test(type));
    if (keyword?.type === 'global' || (!isNested && !isPassedOn && isTarget(node, ancestors)))
      names.push(node.text);
  });
  return names;
}

/** The dotted names that a statement or a call imports. */
function importedBy({ type, children }: PythonNode): string[] {
  const [callee, list] = children;
  if (type === 'CallExpression' && list && importFunction.test(callee?.text ?? '')) {
    const [argument] = operands(list);
    return argument ? [stringOf(argument) ?? ''] : [];
  }
  if (type !== 'ImportStatement') return [];
  const words = children.filter(({ type }) => type !== '(' && type !== ')').map(({ text }) => text);
  const keyword = words.indexOf('import');
  const module = words.slice(1, Math.max(1, keyword)).join('').replace(/[^.]$/, '$&.');
  return words
    .slice(keyword + 1)
    .join(' ')
    .split(',')
    .filter((item) => item.trim())
    .map((item) => module + item.replace(/ as .*| /g, ''));
}
