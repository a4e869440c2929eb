import { javaErrors } from '../../transcript/native-errors.ts';
import { inTime } from '../compiled/trees.ts';
import type { Family } from '../family.ts';
import { javaIdiom } from './idiom.ts';
import { javaHeader } from './reading/header.ts';
import { javaDefinitions, javaImports } from './reading/links.ts';
import { javaSample } from './sample.ts';
import { javaTests } from './test-reader.ts';
import { showInJava } from './values.ts';
import { inJava, javaNames } from './words.ts';

export const jvm: Family = {
  id: 'jvm',
  name: 'Java',
  idiom: javaIdiom,
  notation: {
    errors: javaErrors,
    hasFloats: true,
    names: javaNames,
    show: showInJava,
    showsPrinted: true,
  },
  spell: inJava,

  isLinked: true,
  imports: javaImports,
  definitions: javaDefinitions,
  header: javaHeader,
  moduleOf: (path) => path,
  parser: ({ bounded }) => ({
    async constructs(_path, source) {
      const { javaConstructs } = await import('./reading/constructs.ts');
      return inTime(bounded, () => javaConstructs(source));
    },
    close: () => Promise.resolve(),
  }),

  speller: async (exercise) => (await import('./steps/speller.ts')).javaSpeller(exercise),
  prepare: async (...given) => (await import('./prepare.ts')).prepareJava(...given),
  tests: javaTests,
  sample: () => javaSample,
};
