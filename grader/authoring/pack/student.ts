// The folder that students get.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import type { PackedFile } from '../../exercise/pack-schema.ts';
import { thawFile, type PackedExercise } from '../../exercise/packed.ts';
import { laidOut, pathsOf } from '../../model/assignment.ts';
import { InputError } from '../../model/errors.ts';
import type { Exercise } from '../../model/exercise.ts';
import { leadingLocale, startersIn } from '../../model/locales.ts';
import { packFileName } from '../../model/pack-name.ts';
import { ciJobs } from './ci-jobs.ts';
import { freezeExercise } from './freeze.ts';
import { guide } from './guide.ts';
import { writePackFolder, type PackFiles } from './pack-files.ts';
import { requirements } from './requirements.ts';
import { runtimeFiles } from './runtime.ts';
import type { PackOptions } from './try-references.ts';

export async function writeStudentPack(
  exercise: Exercise,
  out: string,
  options: PackOptions = {},
): Promise<PackedExercise> {
  const { warn = () => undefined } = options;
  refuseBadPlace(exercise, out);
  const packed = await freezeExercise(exercise, options);
  const known = packed.locales.map(({ id }) => id);
  const leading = leadingLocale(known, packed.preferredLocale);
  const authors = [
    ...startersIn(packed.starters, leading),
    ...known.flatMap((locale) => otherStarters(packed, locale, leading)),
    ...packed.provided,
    ...laidOut(packed.problems ?? [], ({ provided }) => provided),
  ].map(thawFile);
  const packages = requirements(packed.requires, authors, warn);
  const files = merged([
    authors.map(({ path, bytes }) => [path, bytes]),
    documents(packed, leading, packages.size > 0),
    packages,
    [[packFileName, `${JSON.stringify(packed)}\n`]],
    ciJobs(packed, packages.size > 0),
    runtimeFiles(),
  ]);
  writePackFolder(out, files, warn);
  return packed;
}

/** A folder that holds the exercise would hand out its secrets. */
function refuseBadPlace(exercise: Exercise, out: string): void {
  const real = (place: string): string =>
    (existsSync(place) ? realpathSync(place) : resolve(place)).replace(/[\\/]?$/, sep);
  if (existsSync(out) && !statSync(out).isDirectory())
    throw new InputError('this is a file, and the pack needs a folder.', { file: out });
  const held = exercise.sources.find((source) => real(source).startsWith(real(out)));
  if (held) {
    throw new InputError(
      `this holds ${relative(real(out), real(held)) || 'the exercise'}, which students must not get. Give the pack a folder of its own.`,
      { file: out },
    );
  }
  const handedOut = pathsOf(exercise).flatMap((path) => [
    join(path, 'starter'),
    ...Object.keys(exercise.locales).map((locale) => join(path, `starter.${locale}`)),
    join(path, 'provided'),
  ]);
  if (handedOut.some((folder) => real(out).startsWith(real(folder))))
    throw new InputError('a pack here would become part of the exercise.', { file: out });
}

/** Another locale's starter files lie in a folder, as far as they are not those at the top. */
function otherStarters(
  { starters }: PackedExercise,
  locale: string,
  leading: string,
): PackedFile[] {
  const atTop = startersIn(starters, leading);
  return startersIn(starters, locale)
    .filter((file) => !atTop.includes(file))
    .map((file) => ({ ...file, path: `starter.${locale}/${file.path}` }));
}

/** Each locale's statement, and the guide in its language. */
function documents(packed: PackedExercise, leading: string, hasRequirements: boolean): PackFiles {
  const written = Object.keys(packed.statements);
  const first = written.includes(leading) ? leading : packed.locales[0]?.id;
  const statements = Object.entries(packed.statements).map(
    ([locale, text]) => [locale === first ? 'README.md' : `README.${locale}.md`, text] as const,
  );
  const guides = [...new Set([leading, ...written])].map((locale) => {
    const hasOwnStarter = otherStarters(packed, locale, leading).length > 0;
    const text = guide(packed, { locale, hasRequirements, hasOwnStarter });
    return [locale === leading ? 'CHECKING.md' : `CHECKING.${locale}.md`, text] as const;
  });
  return new Map([...statements, ...guides]);
}

function merged(parts: Iterable<[string, string | Uint8Array]>[]): PackFiles {
  const files = new Map<string, string | Uint8Array>();
  for (const [path, content] of parts.flatMap((part) => [...part])) {
    const other = files.get(path);
    if (other !== undefined && !Buffer.from(other).equals(Buffer.from(content))) {
      throw new InputError(
        `A pack would have two files named ${path}. Rename the one in starter/ or provided/.`,
      );
    }
    files.set(path, content);
  }
  return files;
}
