// The words and the mistakes of Java.
import type { Idiom } from '../../feedback/evidence.ts';

export const javaIdiom: Idiom = {
  self: 'this',
  nothing: 'null',
  constants: { true: ['true'], false: ['false'], null: ['none', 'null', 'nil'] },
  raise: 'throw',
  raised: 'thrown',
  mainGuard: 'main',
};
