import { join } from 'node:path';
import { allLanguages } from '../languages/registry.ts';
import { printable } from '../text/printable.ts';
import { shellWord } from '../text/shell.ts';
import { command } from './command.ts';

export const init = command({
  usage: 'init <folder>',
  summary: 'Start a new exercise from a small one that works',
  flags: (parser) =>
    parser
      .positional('folder', { describe: 'where to write it', type: 'string', demandOption: true })
      .options({
        language: {
          describe: 'the language of the solution',
          choices: allLanguages,
          default: allLanguages[0],
        },
      }),
  async run({ folder, language }) {
    const { initExercise } = await import('../authoring/init/init.ts');
    const files = initExercise(folder, language);
    const starter = files.find(({ path }) => path.startsWith('starter/'))?.path ?? 'starter';
    const quoted = (path: string): string => shellWord(path, process.platform);
    const lines = [
      `Wrote an exercise to ${folder}:`,
      ...files.map(({ path, purpose }) => `  ${path.padEnd(23)}${purpose}`),
      '',
      'See what a student sees:',
      `  redink check ${quoted(folder)} ${quoted(join(folder, starter))}`,
      'Put in your own solution, examples and checks. Then fill in the output, and prove it:',
      `  redink record ${quoted(folder)}`,
      `  redink verify ${quoted(folder)}`,
    ];
    process.stdout.write(`${printable(lines.join('\n'))}\n`);
    return 0;
  },
});
