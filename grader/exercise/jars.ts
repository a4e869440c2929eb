import { basename, resolve } from 'node:path';
import { InputError } from '../model/errors.ts';
import type { SubmittedFile } from '../model/submission.ts';
import type { Disk } from './disk.ts';
import type { YamlFile } from './read-yaml.ts';
import type { ExerciseSpec } from './schema.ts';

// eslint-disable-next-line no-restricted-syntax -- A key of the file, and no test of a language.
const section = 'java';

/** The libraries that exercise.yaml names for Java. A folder stands for the jars in it. */
export function readJars(
  { content, at }: YamlFile<ExerciseSpec>,
  folder: string,
  disk: Disk,
): SubmittedFile[] {
  return (content[section]?.jars ?? []).flatMap((name, index) => {
    const [path, place] = [resolve(folder, name), at(section, 'jars', index)];
    const jars = name.endsWith('.jar')
      ? [{ path: basename(path), bytes: disk.bytes(path, place) }]
      : disk.data(path, 1, (each) => each.endsWith('.jar'));
    if (jars.length === 0) throw new InputError(`${name} is no jar, and no folder of jars.`, place);
    // Each archive ends with this record, which a download that broke off lacks.
    const broken = jars.find(({ bytes }) => !Buffer.from(bytes).includes('PK\x05\x06'));
    if (broken) throw new InputError(`${broken.path} is damaged, or is no jar.`, place);
    return jars;
  });
}
