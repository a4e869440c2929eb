// Which locale a submission is written in.
import { reachableSources } from '../languages/imports.ts';
import { languageOf } from '../languages/registry.ts';
import { textOf } from '../languages/sources.ts';
import type { Exercise } from '../model/exercise.ts';
import type { Program } from '../model/submission.ts';
import type { Runner } from '../runner/runner.ts';
import { wordsOf } from '../text/words.ts';
import { camelCase } from '../transcript/locale.ts';
import { localName } from './names.ts';

type Locales = readonly [string, ...string[]];

/**
 * The preferred locale, and then the others by how many of their words stand in the source.
 * The order settles a tie in points, and is all there is to go by for code that does not load.
 */
export function byEvidence(
  candidates: Locales,
  { locales }: Exercise,
  program: Program,
  preferred: string | undefined,
): Locales {
  if (candidates.length === 1) return candidates;
  const source = sourceOf(program);
  const words = new Set(wordsOf(source));
  const all = Object.values(locales);
  const names = [...new Set(all.flatMap((each) => Object.keys(each.names)))];
  const messages = [...new Set(all.flatMap((each) => Object.keys(each.messages)))];
  const evidence = (id: string): number =>
    names.filter((name) => spellings(localName(locales[id], name)).some((each) => words.has(each)))
      .length +
    messages.filter((text) => source.includes(locales[id]?.messages[text] ?? text)).length;
  const [first = candidates[0], ...others] = candidates.toSorted(
    (one, other) =>
      Number(other === preferred) - Number(one === preferred) || evidence(other) - evidence(one),
  );
  return [first, ...others];
}

/** The locale whose names the submission defines. Where that is not just one, all that may fit. */
export async function likelyLocales(
  candidates: readonly string[],
  exercise: Exercise,
  program: Program,
  runner: Runner,
): Promise<readonly string[]> {
  const locales = candidates.map((locale) => exercise.locales[locale]);
  const translated = [...new Set(locales.flatMap((locale) => Object.keys(locale?.names ?? {})))];
  if (candidates.length === 1 || translated.length === 0) return candidates;

  const { loaded } = await runner.runSteps([], { names: true });
  if (loaded.stop || loaded.error?.syntax) return candidates.slice(0, 1);
  const defined = new Set(loaded.names);
  const isWritten = (name: string): boolean =>
    defined.has(name) && !isStub(name, program, exercise);
  const fitting = candidates.filter((_, index) =>
    translated.flatMap((name) => spellings(localName(locales[index], name))).some(isWritten),
  );
  return fitting.length > 0 ? fitting : candidates;
}

/** A name is no choice of the student's while a starter's line with it, and the next, still stand. */
function isStub(name: string, program: Program, { starters }: Exercise): boolean {
  const written = `\n${linesOf(sourceOf(program)).join('\n')}\n`;
  return starters
    .filter(({ path }) => languageOf(path) === program.language)
    .map((file) => linesOf(textOf(file)))
    .some((lines) =>
      lines.some((line, at) => {
        const passage = lines.slice(at, at + 2).join('\n');
        return wordsOf(line).includes(name) && written.includes(`\n${passage}\n`);
      }),
    );
}

function linesOf(source: string): string[] {
  return source.split('\n').flatMap((line) => line.trim() || []);
}

function sourceOf(program: Program): string {
  return reachableSources(program).map(textOf).join('\n');
}

function spellings(name: string): string[] {
  return [name, camelCase(name)];
}
