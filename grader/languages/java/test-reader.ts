// What a JUnit file uses. The compiler lists its tests: see harness/compiler/TestList.java.
import type { SubmittedFile } from '../../model/submission.ts';
import { folderOf } from '../../text/paths.ts';
import { withoutComments } from '../code-only.ts';
import type { TestImport, TestOutline, TestReader } from '../family.ts';
import { parsedPart } from '../sources.ts';

export const javaTests: TestReader = {
  isTestFile: (file) => /^\s*import\s+(static\s+)?(org\.)?junit\./m.test(parsedPart(file)),
  outline,
  settings: [],
  adapted: (source) => source,
  assets: [],
  nothing: '',
  opensTest: (line) => /\bvoid\b/.test(line) || !/^\s*[@"})]/.test(line),
  // A missing library is found when the tests are listed.
  lackedModule: () => undefined,
};

function outline(file: SubmittedFile): TestOutline {
  const code = withoutComments(parsedPart(file), 'java').replace(/"(\\.|[^"\\\n])*"/g, '""');
  const all = (pattern: RegExp): string[] =>
    [...code.matchAll(pattern)].map(([, name = '']) => name);
  const known = new Set(
    all(/\b(?:class|record|enum|import\s+(?:javax?|org\.junit)[\w.]*\.)\s*(\w+)/g),
  );
  const classes = new Set(all(/(?<![\w@])(\p{Lu}\w*)/gu).filter((name) => !known.has(name)));
  // Java imports nothing from its own package, so any of these may be a class of the library.
  const imports = [...classes].map((name): TestImport => ({
    ...{ specifier: name, name, isDoubtful: true },
    paths: [`${folderOf(file.path)}${name}.java`, `${name}.java`],
    names: [name],
  }));
  return { framework: 'junit', packages: [], imports };
}
