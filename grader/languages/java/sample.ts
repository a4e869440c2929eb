import type { ProgramSample } from '../family.ts';

export const javaSample: ProgramSample = { program: '', starter: '' };
