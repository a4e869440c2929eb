import { camelCase } from '../../transcript/locale.ts';
import { inTime } from '../compiled/trees.ts';
import type { Family } from '../family.ts';
import { notPortable } from '../not-portable.ts';
import { javaIdiom } from './idiom.ts';
import { javaHeader } from './reading/header.ts';
import { javaDefinitions, javaImports } from './reading/links.ts';
import { javaSample } from './sample.ts';

export const jvm: Family = {
  id: 'jvm',
  name: 'Java',
  idiom: javaIdiom,
  spell: (name) => camelCase(name),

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

  speller: () =>
    Promise.resolve({
      prompt: '',
      commands: (steps) =>
        steps.map((step) => {
          throw notPortable(step, 'it is graded as whole programs only', ['Java']);
        }),
      shown: (steps) => steps.map(({ source }) => source),
    }),
  prepare: () => Promise.reject(new Error('Java cannot be run yet.')),
  sample: () => javaSample,
};
