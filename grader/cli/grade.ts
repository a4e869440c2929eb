import { InputError } from '../model/errors.ts';
import { command } from './command.ts';
import {
  exerciseArgument,
  failingReferenceFlag,
  localeFlag,
  pythonFlag,
  repairFlag,
  sandboxFlag,
  seedFlag,
  skippedFlag,
  wholeNumber,
} from './flags.ts';
import { queueAddress, queueFlag } from './queue-flags.ts';

const text = { type: 'string', requiresArg: true } as const;
const lateFlags = ['timezone', 'late-penalty', 'late-cap', 'late-grace'] as const;
const defaultWait = 30;

export const grade = command({
  usage: 'grade [exercise] [download]',
  summary: 'Grade a class, from its download to the gradebook',
  flags: (parser) =>
    parser
      .positional('exercise', { ...exerciseArgument, demandOption: false })
      .positional('download', {
        describe: "the folder or zip with the class's hand-ins",
        type: 'string',
      })
      .options({
        out: {
          ...text,
          describe: 'the folder for the results; it keeps the settings',
          demandOption: true,
        },
        forget: { ...text, describe: 'settings to remove from --out, such as due or roster,marks' },
        roster: { ...text, describe: "the platform's gradebook export, or a CSV or .xlsx list" },
        column: { ...text, describe: "the roster's column that gets the grades" },
        marks: { ...text, describe: 'a marks sheet to read, besides marks.csv in --out' },
        jobs: {
          ...text,
          describe: 'how many to grade at once',
          defaultDescription: 'all cores, plus one in a sandbox',
          coerce: wholeNumber('--jobs', 1, 1024),
        },
        seed: { ...seedFlag, defaultDescription: 'drawn once for --out' },
        sandbox: sandboxFlag,
        python: pythonFlag,
        'run-skipped': skippedFlag,
        repair: repairFlag,
        locale: localeFlag,
        'allow-failing-reference': failingReferenceFlag,
        due: { ...text, describe: 'the deadline, such as 2026-03-01T23:59' },
        timezone: { ...text, describe: 'for times without an offset, such as Europe/Brussels' },
        'late-penalty': { ...text, describe: 'such as 10%/day, 1/hour or 2' },
        'late-cap': { ...text, describe: 'the most that lateness costs, such as 50%' },
        'late-grace': { ...text, describe: 'lateness that is forgiven, such as 15m' },
        queue: queueFlag,
        'queue-wait': {
          ...text,
          describe: 'how many seconds to wait for a worker, or for Redis to come back',
          defaultDescription: String(defaultWait),
          coerce: wholeNumber('--queue-wait', 5, 86_400),
        },
      })
      .group(['out', 'forget', 'roster', 'column', 'marks'], 'Files:')
      .group(['due', ...lateFlags], 'Late work:')
      .group(['queue', 'queue-wait'], 'Other machines:'),
  async run(flags) {
    const { exercise, download, out, roster, column, marks, due } = flags;
    const { jobs, seed, sandbox, python, locale, allowFailingReference } = flags;
    const { timezone: timeZone, latePenalty: penalty, lateCap: cap, lateGrace: grace } = flags;
    // yargs reads --no-due as false, also where a flag takes text.
    const [negated] =
      Object.entries<unknown>(flags).find(
        ([name, value]) => value === false && !/^(allow|repair)/.test(name),
      ) ?? [];
    if (negated) {
      throw new InputError(`There is no --no-${negated}. To remove a setting, use --forget.`);
    }
    const { queue: url, queueWait: wait } = flags;
    if (url === undefined && wait !== undefined)
      throw new InputError('--queue-wait needs --queue.');
    if (url !== undefined && python !== undefined) {
      throw new InputError('With --queue, give --python to each worker instead.');
    }
    const queue =
      url === undefined ? undefined : { ...queueAddress(url, 'grade'), wait: wait ?? defaultWait };
    const { runGrade } = await import('./grade/run.ts');
    return runGrade({
      ...{ exercise, download, out, roster, column, marks, jobs, seed, sandbox, python, locale },
      queue,
      allowFailingReference,
      runSkipped: flags.runSkipped,
      repair: flags.repair,
      forget: flags.forget?.split(',').map((name) => name.trim()),
      late: { due, timeZone, penalty, cap, grace },
    });
  },
});
