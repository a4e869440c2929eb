// Masks the names, logins and ids of a whole class in any text.
import { sourceExtensionPattern } from '../../languages/registry.ts';
import { fold, mask, piecePattern, wordsOf } from './mask.ts';

export interface Identity {
  readonly name: string;
  /** Ids, logins and email addresses. */
  readonly accounts: readonly string[];
}

/** An address, an account or a file can hold a name in any spelling, so it goes whole. */
const token = /[\p{L}\p{M}\d_.+@#/\\-]+/gu;
const run = /[\p{L}\p{M}\d]+/gu;
const handedInFile = new RegExp(
  String.raw`.(\.(?:${sourceExtensionPattern}|zip|pdf|docx?)[.]?)$`,
  'i',
);
/** Any program has small numbers, so one is an id only where it is called that. */
const labelledNumber = /(?<=(?:(?<!\p{L})[iI]d|I[dD]|[sS]tudent)[ :=#"']{1,5})\d{1,2}(?!\d)/gu;
/** Chinese, for one, has no spaces between which a name would stand. */
const unspaced = /\p{Lo}{2}/u;

export class NameMask {
  private readonly words = new Set<string>();
  private readonly accounts = new Set<string>();
  /** Two words of one name, in either order. */
  private readonly pairs = new Set<string>();
  private readonly unspacedWords: readonly string[];

  /** An ordinary word, such as "card" in a card game, is a name only beside the rest of it. */
  constructor(
    people: readonly Identity[],
    private readonly isOrdinary: (word: string) => boolean,
  ) {
    for (const person of people) {
      for (const word of tellingWords(person)) this.words.add(word);
      for (const account of person.accounts) this.accounts.add(localPart(account));
      const parts = wordsOf(person.name).filter((word) => !/^\d/.test(word));
      for (const [at, one] of parts.entries())
        for (const other of parts.toSpliced(at, 1)) {
          this.pairs.add(`${one} ${other}`);
          // As logins are made: janedoe, jdoe.
          for (const joined of [one + other, one.charAt(0) + other])
            if (joined.length > 3) this.words.add(joined);
        }
    }
    this.unspacedWords = [...this.words].filter((word) => unspaced.test(word));
  }

  /** The author's own name is also found inside longer words, where a classmate's would be chance. */
  apply(text: string, author: Identity): string {
    const own = tellingWords(author).filter((word) => word.length > 3 && !this.isOrdinary(word));
    const masked = text
      .replace(token, (found) => this.maskToken(found))
      .replace(labelledNumber, (found) => (this.accounts.has(found) ? mask : found));
    return this.maskPairs(masked).replace(run, (found) => this.maskRun(found, own));
  }

  private maskToken(found: string): string {
    if (/\w@\w+[.-]\w|[/\\](home|Users)[/\\]/.test(found)) return mask;
    const extension = handedInFile.exec(found)?.[1];
    if (extension) return mask + extension;
    return found.replace(/[\p{L}\d]+([._-][\p{L}\d]+)+/gu, (joined) =>
      this.accounts.has(fold(joined)) ? mask : joined,
    );
  }

  private maskPairs(text: string): string {
    const pieces = [...text.matchAll(piecePattern)];
    const paired = new Set<number>();
    for (const [at, second] of pieces.entries()) {
      const first = pieces[at - 1];
      if (!first || !this.pairs.has(`${fold(first[0])} ${fold(second[0])}`)) continue;
      const gap = text.slice(first.index + first[0].length, second.index);
      const isCode = gap !== ' ' && this.isOrdinary(first[0]) && this.isOrdinary(second[0]);
      if (/^(, |[ ._-]?)$/.test(gap) && !isCode) paired.add(first.index).add(second.index);
    }
    return text.replace(piecePattern, (piece, at: number) => (paired.has(at) ? mask : piece));
  }

  private maskRun(found: string, own: readonly string[]): string {
    if (this.isOrdinary(found)) return found;
    const folded = fold(found);
    const inside = unspaced.test(found) ? [...own, ...this.unspacedWords] : own;
    if (this.words.has(folded) || inside.some((word) => folded.includes(word))) return mask;
    return found.replace(piecePattern, (piece) =>
      this.words.has(fold(piece)) && !this.isOrdinary(piece) ? mask : piece,
    );
  }
}

/** An initial and a number below 100 tell nothing. Nor does the 123 of a login `ab123`, alone. */
export function tellingWords({ name, accounts }: Identity): string[] {
  const texts = [fold(name), ...accounts.map(localPart)];
  const whole = texts.flatMap((text) => text.match(run) ?? []);
  const parts = texts.flatMap(wordsOf).filter((word) => word.length > (/^\d/.test(word) ? 3 : 2));
  return [...new Set([...whole, ...parts])].filter((word) => !/^([a-z]|\d{1,2})$/.test(word));
}

function localPart(account: string): string {
  return fold(account).replace(/@.*/, '');
}
