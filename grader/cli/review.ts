import { InputError } from '../model/errors.ts';
import { command } from './command.ts';
import { wholeNumber } from './flags.ts';

const text = { type: 'string', requiresArg: true } as const;

export const review = command({
  usage: 'review <out>',
  summary: 'Mark a graded class by hand, in the browser',
  flags: (parser) =>
    parser
      // Otherwise a second --merge would replace the first.
      .parserConfiguration({ 'duplicate-arguments-array': true })
      .positional('out', {
        describe: 'the output folder of redink grade',
        type: 'string',
        demandOption: true,
      })
      .options({
        port: {
          ...text,
          describe: 'the port to listen on, at 127.0.0.1',
          defaultDescription: 'a free one',
          coerce: wholeNumber('--port', 0, 65_535),
        },
        open: {
          describe: 'open the page in a browser; --no-open does not',
          type: 'boolean',
          default: true,
        },
        blind: { describe: 'start with the names hidden', type: 'boolean' },
        as: {
          ...text,
          describe: 'your name, for the history and for conflicts',
          defaultDescription: 'your login',
          coerce: nameOf,
        },
        share: { ...text, describe: 'list one part of the class, such as 2/3', coerce: shareOf },
        merge: {
          ...text,
          describe: 'add the marks from these copies of the folder, and stop',
          array: true,
        },
      })
      .group(['as', 'share', 'merge'], 'With assistants:'),
  async run({ out, port, open, blind, as: author, share, merge: copies }) {
    const { runReview } = await import('./review/run.ts');
    return runReview({ out, port, open, blind, author, share, copies });
  },
});

function nameOf(given: unknown): string {
  if (typeof given === 'string' && given.trim() !== '') return given.trim();
  throw new InputError('--as takes one name.');
}

function shareOf(given: string): { part: number; of: number } {
  const [part = 0, of = 0] = /^(\d+)\/(\d+)$/.exec(given)?.slice(1).map(Number) ?? [];
  if (part >= 1 && part <= of) return { part, of };
  throw new InputError(`--share takes a part such as 2/3, the second of three, not "${given}".`);
}
