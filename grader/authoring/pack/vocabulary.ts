// An exercise's maps of names and messages also serve its hidden checks, and would betray them.
import type { PackedExercise } from '../../exercise/packed.ts';
import type { Exercise, Replacement } from '../../model/exercise.ts';
import { textsIn, wordsOf } from '../../text/words.ts';
import { camelCase, replacer } from '../../transcript/locale.ts';
import { pythonString } from '../../transcript/python-text.ts';
import { freezeFile } from './freeze-check.ts';

type Vocabulary = Pick<PackedExercise, 'locales' | 'javascript' | 'java' | 'requires'>;

/** Keeps the entries that something in the hand-out mentions. */
export function publicVocabulary(exercise: Exercise, handedOut: unknown): Vocabulary {
  const text = textsIn(handedOut);
  const words = new Set(wordsOf(text));
  const hasName = (name: string): boolean => words.has(name) || words.has(camelCase(name));
  const hasMessage = (message: string): boolean =>
    message.split('{}').every((piece) => spellings(piece).some((each) => text.includes(each)));

  const locales = Object.entries(exercise.locales).map(([id, { names, messages, replace }]) => ({
    id,
    names: kept(names, hasName),
    messages: kept(messages, hasMessage),
    replace: replace && usedReplacements(replace, text),
  }));
  const translated = new Set(locales.flatMap(({ names }) => Object.values(names)));
  const isUsed = (name: string): boolean => hasName(name) || translated.has(name);
  const { javascript, java } = exercise;
  return {
    locales,
    javascript: { ...javascript, names: kept(javascript.names, isUsed) },
    java: java && { ...java, names: kept(java.names, isUsed), jars: java.jars.map(freezeFile) },
    requires: exercise.requires.filter((name) => name.split('.').every(hasName)),
  };
}

/** One may act on what an earlier one made. */
function usedReplacements(all: readonly Replacement[], handedOut: string): Replacement[] {
  let text = handedOut;
  return all.filter((each) => text !== (text = replacer([each])(text)));
}

/** As output, and as it stands in a string of a step. */
function spellings(piece: string): string[] {
  const quoted = [pythonString(piece), JSON.stringify(piece)].map((each) => each.slice(1, -1));
  return [piece, piece.replaceAll("'", "\\'"), ...quoted];
}

function kept(
  map: Readonly<Record<string, string>>,
  isUsed: (key: string) => boolean,
): Record<string, string> {
  return Object.fromEntries(Object.entries(map).filter(([key]) => isUsed(key)));
}
