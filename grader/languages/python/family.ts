import { stemOf } from '../../text/paths.ts';
import { standardModules } from '../../transcript/python-vocabulary.ts';
import type { Family } from '../family.ts';
import { pythonIdiom } from './idiom.ts';
import { pythonDefinitions, pythonImports, pythonModuleOf } from './imports.ts';
import { pythonParser } from './parser.ts';
import { declaringUtf8, preparePython, pythonSpeller } from './prepare.ts';
import { pythonSample } from './sample.ts';
import { pythonTests } from './test-reader.ts';

export const cpython: Family = {
  id: 'cpython',
  name: 'Python',
  dialect: 'python',
  idiom: pythonIdiom,
  hasDocstrings: true,
  compilesSteps: true,
  spell: (name) => name,
  imports: pythonImports,
  definitions: pythonDefinitions,
  moduleOf: pythonModuleOf,
  hidesLibrary: (path) => standardModules.has(stemOf(path.split('/')[0] ?? '')),
  declaringUtf8,
  speller: () => Promise.resolve(pythonSpeller),
  prepare: preparePython,
  parser: pythonParser,
  tests: pythonTests,
  editor: {
    phrases: async () => (await import('./phrases.ts')).pythonPhrases,
    renamed: (_path, source, renamer) => Promise.resolve(renamer.source(source, 'python')),
    movedPath: (path, renamer) => path.replace(/[^/]+(?=\/|\.py$)/g, renamer.name),
  },
  sample: () => pythonSample,
};
