import { MissingCompiler } from '../compiled/missing-compiler.ts';
import type { Toolchain } from '../toolchain.ts';

export const jdkToolchain: Toolchain = {
  name: 'Java',
  find: () => Promise.reject(new MissingCompiler('Java cannot be run yet.')),
};
