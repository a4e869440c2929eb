// What must be handed in beside a working program.
import type { Handed, Verdict } from 'redink';
import { centre, columnOf } from '../rules.ts';

const documentName = /\.(?:pdf|docx?|odt|odg|rtf|pages|pptx?|html?|png|jpe?g|svg|drawio)$/i;
const plainTextName = /\.(?:md|markdown|txt|text|rst|tex)$|(?:^|\/)(?:readme|design)$/i;
const leastWords = 10;
const sourceName = /\.(?:py|[cm]?[jt]s|java|[ch])$/i;
/** What CMake, BlueJ and VS Code put in a project, and is no design. */
const toolsName = /(?:^|\/)CMake(?:Lists|Cache)\.txt$/i;
const toolsText =
  /^[-\s]*This is the project README file[^]{0,500}$|^## Getting Started\s+Welcome to the VS Code Java world[^]{0,1000}$/;
/** Capitalised words of a header that are nobody's name. */
const courseWords =
  /\b(?:bingo|exercise|ex|assignment|homework|program(?:ming)?|game|computer|science|beginners|spring|due|date|description|name|author|cs|python|java|(?:java|type)script)\b/gi;

/** Not as a part of a date or a time. */
const six = /(?<![\d/]|\d[.:])0?6(?![\d/]|[.:]\d)|\bsix\b/i;
const nameLabel = /(?<!file ?|program )\b(?:name|author|student|by) *[:=] *\p{L}|@author +\p{L}/iu;
/** Two or three capitalised words that stand on their own. */
const fullName =
  /(?:^|[,:;|(-]|\b[Bb]y) *\p{Lu}[\p{L}.'-]*(?: \p{Lu}[\p{L}.'-]+){1,2} *(?:$|[,;|()-])/mu;

export function headerComment({ entry, header }: Handed): Verdict {
  const rest = header.replace(courseWords, '');
  const lacking = [
    !namesAuthor(header, entry.name) && 'your name',
    !six.test(header.replace(/-6\.\w+/g, '')) && 'the exercise number (6)',
    // Two of the words may be the name.
    (rest.match(/\p{L}{2,}/gu) ?? []).length < (/bingo/i.test(header) ? 3 : 6) &&
      'what the program does',
  ].filter((part) => part !== false);
  if (lacking.length === 0) return { status: 'passed' };
  const message = `The comment at the top of ${entry.name} must give ${new Intl.ListFormat('en-GB').format(lacking)}.`;
  return { status: 'failed', failures: [{ message, location: { file: entry.name, line: 1 } }] };
}

export function cardFileIncluded({ files }: Handed): Verdict {
  const data = files.filter(({ name }) => !sourceName.test(name) && !documentName.test(name));
  if (data.some(({ text }) => isCard(text))) return { status: 'passed' };
  const good = 'a good card: five rows of five, with FREE in the centre';
  const meant = data.find(({ text }) => isMostlyNumbers(text));
  if (!meant) return missing(`a file with ${good}`);
  return faulty(`${meant.name} is not ${good}, and each number once and in its own column.`);
}

export function designIncluded({ files }: Handed): Verdict {
  const documents = files.filter(({ name }) => documentName.test(name));
  const texts = files
    .filter(({ name }) => plainTextName.test(name) && !toolsName.test(name))
    .filter(({ text }) => !toolsText.test(text));
  if (
    documents.some(({ text }) => text !== '') ||
    texts.some(({ text }) => wordsIn(text) >= leastWords)
  )
    return { status: 'passed' };
  const meant = [...documents, ...texts.filter(({ text }) => !isMostlyNumbers(text))];
  const short = meant.find(({ name }) => /design/i.test(name)) ?? meant[0];
  if (!short) return missing('a design document, such as design.md or design.pdf');
  return faulty(
    short.text.trim() === ''
      ? `${short.name} is empty, so it is too short for a design document.`
      : `${short.name} is too short for a design document: it has fewer than ${leastWords} words.`,
  );
}

/** Also in a script that has no spaces between its words. */
function wordsIn(text: string): number {
  const segments = new Intl.Segmenter('en', { granularity: 'word' }).segment(text.slice(0, 10_000));
  return [...segments].filter(({ segment }) => /\p{L}/u.test(segment)).length;
}

function isMostlyNumbers(text: string): boolean {
  return (text.match(/\d+/g) ?? []).length > wordsIn(text) + 5;
}

function faulty(message: string): Verdict {
  return { status: 'failed', failures: [{ message }] };
}

function missing(what: string): Verdict {
  const message = `The submission must hold ${what}. To check it with the program, give the folder that has both.`;
  return { status: 'failed', failures: [{ reason: 'missing', message }] };
}

/** It has the last name of the file's name, a label such as "Author:", or what looks like a name. */
function namesAuthor(header: string, path: string): boolean {
  const plain = (text: string): string =>
    text.normalize('NFD').replace(/\P{L}/gu, '').toLowerCase();
  const lastName = plain(/([^/]+)-6\.\w+$/.exec(path)?.[1]?.replace(courseWords, '') ?? '');
  const text = header.replace(/\S+\.(?:py|[cm]?[jt]s|java|c)\b/g, '').replaceAll('\t', ' ');
  return (
    (lastName !== '' && plain(text).includes(lastName)) ||
    nameLabel.test(text) ||
    fullName.test(text.replace(courseWords, '#'))
  );
}

function isCard(text: string): boolean {
  const rows = text
    .trim()
    .split(/\s*[\r\n]\s*/)
    .map((row) => row.split(/\s+/));
  const words = rows.flat();
  const fits = (word: string, place: number): boolean =>
    place === centre ? /^free$/i.test(word) : columnOf(Number(word)) === place % 5;
  return (
    rows.length === 5 &&
    rows.every(({ length }) => length === 5) &&
    words.every(fits) &&
    new Set(words).size === 25
  );
}
