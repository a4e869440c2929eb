import { existsSync, lstatSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError, messageOf } from '../../model/errors.ts';
import type { Language } from '../../model/results.ts';
import { makeFolders } from '../../system/files.ts';
import { packageRoot } from '../../system/installation.ts';
import type { Template } from './template.ts';
import { templates } from './templates.ts';

const schemaName = '.exercise.schema.json';

/** Writes all of a new exercise or none of it, and never over a file. */
export function initExercise(folder: string, language: Language): Template[] {
  const files = withSchema(templates(language));
  const written: string[] = [];
  try {
    const taken = files
      .map(({ path }) => path)
      .filter((path) => lstatSync(join(folder, path), { throwIfNoEntry: false }));
    if (taken.length > 0) {
      const problem = `it already has ${taken.join(', ')}, so nothing was written. Name a new folder.`;
      throw new InputError(problem, { file: folder });
    }
    for (const { path, text } of files) {
      const target = join(folder, path);
      makeFolders(dirname(target));
      writeFileSync(target, text, { flag: 'wx' });
      written.push(target);
    }
  } catch (error) {
    for (const path of written) rmSync(path);
    if (error instanceof InputError) throw error;
    throw new InputError(`no exercise can be written here (${messageOf(error)}).`, {
      file: folder,
    });
  }
  return files;
}

/** A copy beside exercise.yaml serves editors offline, wherever the folder goes. */
function withSchema(files: readonly Template[]): Template[] {
  const schema = join(packageRoot, 'docs', 'exercise.schema.json');
  if (!existsSync(schema)) return [...files];
  const pointer = `# yaml-language-server: $schema=./${schemaName}\n`;
  const text = readFileSync(schema, 'utf8');
  return [
    ...files.map((file) =>
      file.path === 'exercise.yaml' ? { ...file, text: pointer + file.text } : file,
    ),
    { path: schemaName, purpose: 'lets an editor check exercise.yaml', text },
  ];
}
