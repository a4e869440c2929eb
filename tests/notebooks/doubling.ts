// The smallest exercise that a notebook can answer.
import { exerciseWith } from '../examples/support.ts';

export const right = 'def double(n):\n    return 2 * n';
export const wrong = 'def double(n):\n    return n';
export const examples = '>>> from twice import double\n>>> double(4)\n8\n';
export const doubling = () =>
  exerciseWith({ kind: 'transcript', examples }, {}, { module: 'twice' });
