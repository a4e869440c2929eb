// Small exercises with beginners' attempts, which a model wrote without knowing redink's edits.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, parse as parsePath } from 'node:path';
import { parse } from 'yaml';

type Files = Readonly<Record<string, string>>;

export interface Course {
  readonly exercise: Files;
  readonly right: Files;
  readonly wrong: Files;
  /** The names of the wrong ones that never end. */
  readonly endless?: readonly string[];
}

const folder = 'bench/beginners';

export const courseNames = readdirSync(folder).map((file) => parsePath(file).name);

export function readCourse(name: string): Course {
  return parse(readFileSync(join(folder, `${name}.yaml`), 'utf8')) as Course;
}

export function writeFiles(place: string, files: Files): void {
  mkdirSync(place, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(place, name), text);
}
