import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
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
  const named = (content[section]?.jars ?? []).flatMap((name, index) => {
    const [path, place] = [resolve(folder, name), at(section, 'jars', index)];
    const jars = name.endsWith('.jar')
      ? [{ path: basename(path), bytes: disk.bytes(path, place) }]
      : disk.data(path, 1, (each) => each.endsWith('.jar'));
    if (jars.length === 0) throw new InputError(`${name} is no jar, and no folder of jars.`, place);
    // Each archive ends with this record, which a download that broke off lacks.
    const broken = jars.find(({ bytes }) => !Buffer.from(bytes).includes('PK\x05\x06'));
    if (broken) throw new InputError(`${broken.path} is damaged, or is no jar.`, place);
    const home = name.endsWith('.jar') ? dirname(path) : path;
    return jars.map((jar) => ({ jar, home, place }));
  });
  // As with `java`, a jar brings those that its manifest names. The loop reaches them too.
  for (const { jar, home, place } of named) {
    for (const path of classPathOf(jar).map((each) => resolve(home, each))) {
      const name = basename(path);
      if (named.some((each) => basename(each.jar.path) === name) || !existsSync(path)) continue;
      const brought = { path: name, bytes: disk.bytes(path, place) };
      named.push({ jar: brought, home: dirname(path), place });
    }
  }
  return named.map(({ jar }) => jar);
}

function classPathOf({ bytes }: SubmittedFile): string[] {
  try {
    const files = unzipSync(bytes, { filter: ({ name }) => name === 'META-INF/MANIFEST.MF' });
    const manifest = Object.values(files)
      .map((each) => strFromU8(each))
      .join('');
    const [, paths = ''] = /^Class-Path: (.*)/im.exec(manifest.replace(/\r?\n /g, '')) ?? [];
    return paths.split(' ').filter((path) => path.endsWith('.jar'));
  } catch {
    // Java may yet be able to read it.
    return [];
  }
}
