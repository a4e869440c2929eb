import { command } from './command.ts';
import {
  exerciseArgument,
  failingReferenceFlag,
  localeFlag,
  pythonFlag,
  sandboxFlag,
  seedFlag,
  skippedFlag,
} from './flags.ts';

const packTargets = ['student', 'gradescope', 'web'] as const;

export const pack = command({
  usage: 'pack <exercise>',
  summary: 'Hand an exercise out: to students, Gradescope or the web',
  flags: (parser) =>
    parser.positional('exercise', exerciseArgument).options({
      out: {
        describe: 'the folder to write; for gradescope, the zip',
        type: 'string',
        requiresArg: true,
        demandOption: true,
      },
      for: { describe: 'who gets it', choices: packTargets, default: 'student' as const },
      locale: { ...localeFlag, describe: 'the locale that students get first, such as nl' },
      seed: { ...seedFlag, defaultDescription: '1; for gradescope, a secret one' },
      sandbox: sandboxFlag,
      python: pythonFlag,
      'run-skipped': skippedFlag,
      'allow-failing-reference': failingReferenceFlag,
    }),
  run: async (flags) => (await import('./run-pack.ts')).runPack(flags),
});
