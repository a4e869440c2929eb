import { basename } from 'node:path';
import { writeGradescopeZip } from '../authoring/pack/gradescope.ts';
import { writeStudentPack } from '../authoring/pack/student.ts';
import type { PackOptions } from '../authoring/pack/try-references.ts';
import { loadExercise } from '../exercise/load.ts';
import { partsOfPack } from '../exercise/packed.ts';
import type { TestFileOptions } from '../exercise/test-files/with-tests.ts';
import { InputError } from '../model/errors.ts';
import type { Exercise } from '../model/exercise.ts';
import { packFileName } from '../model/pack-name.ts';
import { maximumOf } from '../model/points.ts';
import { counted } from '../reports/wording.ts';
import { printable } from '../text/printable.ts';
import { refuseHoldingAutograder, refuseInHandOut } from './pack-places.ts';

interface PackFlags extends PackOptions, TestFileOptions {
  readonly exercise: string;
  readonly out: string;
  readonly for: 'student' | 'gradescope' | 'web';
}

/** Writes a pack, and gives the lines that tell what was written. */
type Writer = (exercise: Exercise, out: string, options: PackOptions) => Promise<string[]>;

const writers: Readonly<Record<PackFlags['for'], Writer>> = {
  async student(exercise, out, options) {
    const packed = await writeStudentPack(exercise, out, options);
    const parts = partsOfPack(packed);
    const checks = parts.flatMap((part) => part.checks);
    const unchecked = parts.flatMap((part) => part.unchecked);
    const tally = (some: readonly { points: number }[]): string => {
      const points = maximumOf(some);
      return `${counted(some.length, 'check')} for ${counted(points, 'point')}`;
    };
    const judges = new Set([
      ...parts
        .flatMap(({ code }) => code.slice(0, 1))
        .map(({ path }) => `${path} with what it imports`),
      ...checks.flatMap((check) => ('pythonJudge' in check && check.pythonJudge?.entry) || []),
    ]);
    return [
      `Wrote ${out}: ${tally(checks)}, frozen with seed ${packed.seed}.`,
      ...(unchecked.length > 0 ? [`Only by title and points: ${tally(unchecked)}.`] : []),
      ...(judges.size > 0 ? [`Students can read the judge: ${[...judges].join(', ')}.`] : []),
      'In that folder, students run: node redink check',
    ];
  },

  async gradescope(exercise, out, options) {
    const { file, seed } = await writeGradescopeZip(exercise, out, options);
    const points = maximumOf(exercise.checks);
    return [
      `Wrote ${file}: an autograder for ${counted(points, 'point')}, with seed ${seed}.`,
      'It holds the references and the hidden checks, so keep it from students.',
    ];
  },

  async web(exercise, out, options) {
    const { writeWebPack } = await import('../web/write-site.ts');
    await writeWebPack(exercise, out, options);
    return [`Wrote ${out}: a page on which students check their work. Put it on any web server.`];
  },
};

export async function runPack(flags: PackFlags): Promise<number> {
  const { out, seed, locale, sandbox, python, allowFailingReference } = flags;
  if (out === '') throw new InputError('--out needs a path.');
  const exercise = await loadExercise(flags.exercise, {
    python,
    sandbox,
    runSkipped: flags.runSkipped,
  });
  if (basename(exercise.path) === packFileName)
    throw new InputError('this is a pack already. Pack its exercise.', { file: flags.exercise });
  if (flags.for === 'gradescope') refuseInHandOut(out);
  else refuseHoldingAutograder(out);
  const warn = (text: string): void => console.error(printable(`Warning: ${text}`));
  const lines = await writers[flags.for](exercise, out, {
    seed,
    locale,
    sandbox,
    python,
    allowFailingReference,
    warn,
  });
  process.stdout.write(printable(`${lines.join('\n')}\n`));
  return 0;
}
