// Made-up classes for the benchmark: every submission differs, and a third of them are wrong.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCourse, writeFiles } from './beginners.ts';

const fixtures = 'fixtures/domino';
/** A hang costs its time limit whatever the grader does, and a syntax error costs nothing. */
const leftOut = /endless|syntax/;

/** Writes `student_<n>.<extension>` files, and gives their names without the extension. */
export function writeClass(folder: string, extension: 'py' | 'ts', size: number): string[] {
  const read = (path: string): string => readFileSync(join(fixtures, path), 'utf8');
  const right = [extension === 'py' ? 'right/plain.py' : 'right/parameter-properties.ts'].map(read);
  right.push(readFileSync(`reference/domino/domino.${extension}`, 'utf8'));
  const wrong = readdirSync(join(fixtures, 'wrong'))
    .filter((name) => name.endsWith(`.${extension}`) && !leftOut.test(name))
    .map((name) => read(`wrong/${name}`));

  mkdirSync(folder, { recursive: true });
  return Array.from({ length: size }, (_, index) => {
    const kind = index % 3 === 0 ? wrong : right;
    const source = kind[Math.floor(index / 3) % kind.length] ?? '';
    // Other names for the attributes, so that no two are alike even without their comments.
    const own = source.replace(/(?<![a-z])(left|right)\b/g, `$1${index}`);
    writeFileSync(join(folder, `student_${index}.${extension}`), own);
    return `student_${index}`;
  });
}

const endless = 4;

/** Writes the exercise `unique` and a class for it, of which two fifths are wrong and four never end. */
export function writeListClass(exerciseFolder: string, folder: string, size: number): string[] {
  const { exercise, right, wrong } = readCourse('unique');
  const { 's15.py': hanging = '', ...ending } = wrong;
  const names = Array.from({ length: size }, (_, index) => `student_${index}`);
  const sourceOf = (index: number): string => {
    const isWrong = index < size * 0.4;
    const kind = Object.values(isWrong ? ending : right);
    return index < endless ? hanging : (kind[index % kind.length] ?? '');
  };
  writeFiles(exerciseFolder, exercise);
  writeFiles(
    folder,
    Object.fromEntries(names.map((name, index) => [`${name}.py`, `# ${name}\n${sourceOf(index)}`])),
  );
  return names;
}
