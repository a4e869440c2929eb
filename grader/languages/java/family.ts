import { camelCase } from '../../transcript/locale.ts';
import type { Family } from '../family.ts';
import { notPortable } from '../not-portable.ts';
import { javaIdiom } from './idiom.ts';
import { javaSample } from './sample.ts';

export const jvm: Family = {
  id: 'jvm',
  name: 'Java',
  idiom: javaIdiom,
  spell: (name) => camelCase(name),

  imports: () => ({ paths: [], typePaths: [], modules: [], packages: [] }),
  definitions: () => undefined,
  moduleOf: (path) => path,
  parser: () => ({
    constructs: () => Promise.resolve(undefined),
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
