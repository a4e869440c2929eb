// Made-up classes for the benchmark, in which every submission differs.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCourse, writeFiles } from './beginners.ts';

export interface MadeClass {
  /** Each student's file has this name, and the extension. */
  readonly names: readonly string[];
  readonly failing: number;
}

export function studentNames(size: number): string[] {
  return Array.from({ length: size }, (_, index) => `student_${index}`);
}

const rightDominos = {
  py: ['fixtures/domino/right/plain.py', 'reference/domino/domino.py'],
  ts: ['fixtures/domino/right/parameter-properties.ts', 'reference/domino/domino.ts'],
  java: ['reference/domino/Domino.java'],
};
const wrongDominos = 'fixtures/domino/wrong';
/** The list functions have the hangs, and a file that does not compile costs nothing. */
const leftOut = /endless|syntax|compile/i;

/** The source of each student. Every third is wrong. */
export function dominoSources(extension: keyof typeof rightDominos): (index: number) => string {
  const read = (path: string): string => readFileSync(path, 'utf8');
  const right = rightDominos[extension].map(read);
  const wrong = readdirSync(wrongDominos)
    .filter((name) => name.endsWith(`.${extension}`) && !leftOut.test(name))
    .map((name) => read(join(wrongDominos, name)));
  return (index) => {
    const kind = index % 3 === 0 ? wrong : right;
    const source = kind[Math.floor(index / 3) % kind.length] ?? '';
    // Other names for the attributes, so that no two are alike even without their comments.
    return source.replace(/(?<![a-z])(left|right)\b/g, `$1${index}`);
  };
}

export function writeDominos(folder: string, extension: 'py' | 'ts', size: number): MadeClass {
  writeClass(folder, extension, size, dominoSources(extension));
  return { names: studentNames(size), failing: Math.ceil(size / 3) };
}

/**
 * Writes a class for one of the beginners' exercises. Two fifths are wrong, among them the
 * `endless` sources, which are spread evenly.
 */
export function writeBeginners(
  folder: string,
  course: string,
  size: number,
  endless: readonly string[] = [],
): MadeClass {
  const { right, wrong, endless: hanging = [] } = readCourse(course);
  const ending = Object.entries(wrong).flatMap(([name, text]) =>
    hanging.includes(name) ? [] : text,
  );
  const names = studentNames(size);
  const wrongOnes = names.filter((_, index) => index % 5 < 2);
  const placeOf = (at: number): number =>
    Math.floor(((at + 0.5) * wrongOnes.length) / endless.length);
  const isPython = Object.keys(right).some((name) => name.endsWith('.py'));
  writeClass(folder, isPython ? 'py' : 'js', size, (index) => {
    const place = wrongOnes.indexOf(names[index] ?? '');
    const rights = Object.values(right);
    const source =
      place < 0
        ? rights[index % rights.length]
        : (endless.find((_, at) => placeOf(at) === place) ?? ending[place % ending.length]);
    return `${isPython ? '#' : '//'} ${names[index]}\n${source}`;
  });
  return { names, failing: wrongOnes.length };
}

function writeClass(
  folder: string,
  extension: string,
  size: number,
  sourceOf: (index: number) => string,
): void {
  const files = studentNames(size).map((name, index) => [`${name}.${extension}`, sourceOf(index)]);
  writeFiles(folder, Object.fromEntries(files) as Record<string, string>);
}
