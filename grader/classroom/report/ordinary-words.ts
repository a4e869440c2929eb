// The words that name nobody in this class, even where a student is called Card or Max.
import { identifiersIn } from '../../languages/code-only.ts';
import { languageOf, sourceExtensions } from '../../languages/registry.ts';
import type { NamedText } from '../../model/results.ts';
import type { ClassData } from './data.ts';
import { fold, piecePattern, wordsOf } from './mask.ts';
import { tellingWords, type Identity } from './name-mask.ts';

export interface Author extends Identity {
  readonly files: () => readonly NamedText[];
}

/** Only as they are written here: `max` is Python's, and Max is a student. */
const everydayWords = new Set(
  `False None True and as assert async await break case catch class const continue def default del do
  elif else except export extends finally for from function global if import in is lambda let match
  new not null of or pass raise return self static super switch this throw try var void while with yield
  abs all any bin bool chr dict dir float hex id input int iter len list map max min next open ord pow
  print range repr round set str sum type zip add append count filter find floor get index items join
  key keys length log main pop push random slice sort split strip value values Array Error Math String
  a an are at be but by can end has it line long no on one so the to too was
  de den der die een en het je op te ten ter van`.split(/\s+/),
);

/** Parsing a large class whole would hold up the page. */
const sampled = { students: 60, characters: 10_000 };
/** docs/report.md states these; change both together. */
const widelyUsed = { least: 3, share: 0.1 };

export function ordinaryWords(
  results: ClassData,
  authors: readonly Author[],
): (word: string) => boolean {
  const known = new Set([...wordsOfExercise(results), ...wordsOfCode(authors)]);
  return (word) => everydayWords.has(word) || known.has(fold(word));
}

function wordsOfExercise({ title, exercise, students }: ClassData): string[] {
  const texts = new Set([title, exercise, ...sourceExtensions]);
  for (const check of new Set(students.flatMap(({ checks }) => checks))) {
    texts.add(check.title);
    // A command line names the student's file, and a judge may quote the student's output.
    for (const { transcript, expected } of check.failures)
      if (transcript.startsWith('>')) texts.add(transcript).add(expected);
  }
  return [...texts].flatMap((text) => [...wordsOf(text), ...piecesOf(text)]);
}

/** What many use in the names of their variables and functions, without being called so. */
function wordsOfCode(authors: readonly Author[]): string[] {
  const step = Math.ceil(authors.length / sampled.students);
  // By their text, since the members of a team share one file.
  const programs = new Map<string, Set<string>>();
  for (const author of authors.filter((_, index) => index % step === 0)) {
    const [file] = author.files();
    const language = file && languageOf(file.name);
    if (!language) continue;
    const text = file.text.slice(0, sampled.characters);
    const words = programs.get(text) ?? new Set(identifiersIn(text, language).flatMap(piecesOf));
    for (const own of tellingWords(author)) words.delete(own);
    programs.set(text, words);
  }
  const uses = new Map<string, number>();
  for (const words of programs.values())
    for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  const needed = Math.max(widelyUsed.least, widelyUsed.share * programs.size);
  return [...uses].flatMap(([word, count]) => (count >= needed ? word : []));
}

function piecesOf(text: string): string[] {
  return (text.match(piecePattern) ?? []).map(fold);
}
