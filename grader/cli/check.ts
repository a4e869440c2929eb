import { findInterpreter, toolchains } from '../languages/machine.ts';
import { languageOf, languageTable } from '../languages/registry.ts';
import { doctestFlags } from '../model/step.ts';
import { outputFormats } from '../reports/formats.ts';
import { command } from './command.ts';
import {
  exerciseArgument,
  localeFlag,
  pythonFlag,
  repairFlag,
  sandboxFlag,
  seedFlag,
  skippedFlag,
  wholeNumber,
} from './flags.ts';

export const check = command({
  usage: 'check [exercise] [submission]',
  summary: 'Grade one submission, and show what differs',
  flags: (parser) =>
    parser
      .positional('exercise', { ...exerciseArgument, demandOption: false })
      .positional('submission', {
        describe: 'a file, a folder or a zip; in a pack, give only this, or nothing',
        type: 'string',
      })
      .options({
        format: {
          describe: 'how to print the report',
          choices: outputFormats,
          default: 'text' as const,
        },
        locale: localeFlag,
        seed: seedFlag,
        sandbox: sandboxFlag,
        python: pythonFlag,
        'run-skipped': skippedFlag,
        repair: repairFlag,
        only: {
          describe:
            'run only the check with this id, or the group whose ids start with it and a dot',
          type: 'string',
          requiresArg: true,
        },
        memory: {
          describe: "the memory limit in MB, in place of the exercise's",
          type: 'string',
          requiresArg: true,
          coerce: wholeNumber('--memory', 128, 2 ** 20),
        },
        watch: { describe: 'check again on every save', type: 'boolean' },
        'show-hidden': {
          describe: 'also show how hidden checks failed, and all that hints holds back',
          type: 'boolean',
        },
        option: {
          alias: 'o',
          describe: `doctest flags for a bare file, with commas between: ${doctestFlags.slice(2, 4).join()}`,
          type: 'string',
          requiresArg: true,
        },
      }),
  async run(flags) {
    const language = languageOf(flags.submission ?? flags.exercise ?? '');
    // The interpreter is found on another core while the rest loads. Its faults show later.
    if (language)
      findInterpreter(toolchains[languageTable[language].family], flags).catch(() => undefined);
    return (await import('./run-check.ts')).runCheck(flags);
  },
});
