import { showInJavaScript } from '../../transcript/inspected.ts';
import { camelCase } from '../../transcript/locale.ts';
import { javaScriptErrors } from '../../transcript/native-errors.ts';
import type { Family } from '../family.ts';
import { javaScriptIdiom } from './idiom.ts';
import { javaScriptDefinitions, javaScriptImports, javaScriptModuleOf } from './imports.ts';
import { javaScriptSample } from './sample.ts';
import { javaScriptTests } from './tests/test-reader.ts';

export const node: Family = {
  id: 'node',
  name: 'JavaScript or TypeScript',
  dialect: 'javascript',
  idiom: javaScriptIdiom,
  notation: {
    errors: javaScriptErrors,
    hasFloats: false,
    names: ({ javascript }) => javascript.names,
    show: showInJavaScript,
  },
  spell: (name, { javascript: { names } }) =>
    (Object.hasOwn(names, name) && names[name]) || camelCase(name),
  standIns: (exercise) => exercise.javascriptChecks,
  imports: javaScriptImports,
  definitions: javaScriptDefinitions,
  moduleOf: javaScriptModuleOf,
  speller: async (exercise) => (await import('./speller.ts')).javaScriptSpeller(exercise),
  prepare: async (...given) => (await import('./prepare.ts')).prepareJavaScript(...given),
  parser: ({ bounded }) => ({
    constructs: async (path, source) =>
      (await import('./constructs.ts')).javaScriptConstructs(path, source, bounded),
    syntax: async (...file) => (await import('./syntax.ts')).javaScriptSyntax(...file),
    close: () => Promise.resolve(),
  }),
  editor: {
    phrases: async () => (await import('./phrases.ts')).javaScriptPhrases,
    renamed: async (...given) => (await import('./syntax.ts')).renamedJavaScript(...given),
  },
  tests: javaScriptTests,
  sample: javaScriptSample,
};
