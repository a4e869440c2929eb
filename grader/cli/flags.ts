// Flags that several commands share.
import { InputError } from '../model/errors.ts';
import { sandboxChoices } from '../sandbox/types.ts';

export const exerciseArgument = {
  describe: 'a bundled name, an exercise folder, a pack, or a file with transcripts or tests',
  type: 'string',
  demandOption: true,
} as const;

export const sandboxFlag = {
  describe: 'how to isolate the code',
  choices: sandboxChoices,
  default: 'auto',
} as const;

export const pythonFlag = {
  describe: 'the Python interpreter or virtual environment to use',
  type: 'string',
  requiresArg: true,
} as const;

export const localeFlag = {
  describe: "the exercise's locale, and so the language of the feedback, such as nl",
  type: 'string',
  requiresArg: true,
} as const;

export const seedFlag = {
  describe: 'picks the generated cases',
  type: 'string',
  requiresArg: true,
  coerce: wholeNumber('--seed', 0, 2 ** 32 - 1),
} as const;

export const skippedFlag = {
  describe: 'also run the tests that a test file marks as skipped',
  type: 'boolean',
} as const;

export const repairFlag = {
  describe: 'search for a small change that mends the code; --no-repair does not',
  type: 'boolean',
  default: true,
} as const;

export const failingReferenceFlag = {
  describe: 'go on where the reference fails its own checks',
  type: 'boolean',
} as const;

export function wholeNumber(flag: string, least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InputError(`${flag} takes a whole number from ${least} to ${most}, not "${text}".`);
  };
}
