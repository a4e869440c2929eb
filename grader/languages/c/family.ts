import { inTime } from '../compiled/trees.ts';
import type { Family } from '../family.ts';
import { notPortable } from '../not-portable.ts';
import { cIdiom } from './idiom.ts';
import { cHeader } from './reading/header.ts';
import { cDefinitions, cImports } from './reading/links.ts';
import { cSample } from './sample.ts';

export const gcc: Family = {
  id: 'gcc',
  name: 'C or C++',
  idiom: cIdiom,
  spell: (name) => name,
  isLinked: true,
  imports: cImports,
  definitions: cDefinitions,
  header: cHeader,
  // A header and its source share a stem, and both are needed.
  moduleOf: (path) => path,
  speller: () =>
    Promise.resolve({
      prompt: '',
      commands: (steps) =>
        steps.map((step) => {
          throw notPortable(step, 'they are graded as whole programs only', ['C', 'C++']);
        }),
      shown: (steps) => steps.map(({ source }) => source),
    }),
  prepare: async (...given) => (await import('./prepare.ts')).prepareC(...given),
  parser: ({ bounded }) => ({
    async constructs(path, source) {
      const { cConstructs } = await import('./reading/constructs.ts');
      return inTime(bounded, () => cConstructs(path, source));
    },
    close: () => Promise.resolve(),
  }),
  sample: cSample,
};
