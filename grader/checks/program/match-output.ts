// Holds what a program printed against a text or a pattern. Each gives nothing where it fits.
import { diagnose, explained } from '../../feedback/diagnose.ts';
import type { Family } from '../../languages/family.ts';
import type { Finding, Matching, Pattern } from '../../model/check.ts';
import { asMessage, say, type Message } from '../../model/message.ts';
import { portable, withFinalBreak, withoutFinalBreak } from '../../model/step.ts';
import { patternOf } from '../../text/pattern.ts';
import { withoutPointZero } from '../../transcript/compare.ts';
import { matchPrinted } from '../../transcript/match-lines.ts';
import type { Setting } from '../context.ts';
import { Undecided } from '../outcome.ts';
import { leniencyOf, looseMismatch } from '../steps/step-failure.ts';

export type Fault = Finding & { readonly cause?: string };

/** What reading a program's output depends on. */
export type Reader = Pick<Setting, 'family' | 'translate' | 'bounded'>;

const patternMilliseconds = 2000;

function rulesOf(check: Matching): Matching {
  const flags = { DONT_ACCEPT_TRUE_FOR_1: true, DONT_ACCEPT_BLANKLINE: true, ...check.flags };
  return { ...check, flags };
}

export function matches(check: Matching, want: string, got: string): boolean {
  return matchPrinted(withFinalBreak(want), withFinalBreak(got), rulesOf(check));
}

/** A language without floats of its own may print `2` for `2.0`. */
export function spellingsOf(text: string, { dialect, notation }: Family): string[] {
  return dialect === portable || notation?.hasFloats ? [text] : [text, withoutPointZero(text)];
}

/** One of `outputs` must be the whole text. The first is the one that is shown. */
export function textFault(
  check: Matching,
  text: string,
  outputs: readonly [string, ...string[]],
  { translate, family }: Setting,
): Fault | undefined {
  const want = withFinalBreak(translate.lines(text));
  const spellings = spellingsOf(want, family);
  if (spellings.some((each) => outputs.some((got) => matches(check, each, got)))) return undefined;
  const [printed] = outputs;
  const rules = rulesOf(check);
  const leniency = leniencyOf(rules.flags ?? {}, check.tolerance);
  const texts = {
    expected: withoutFinalBreak(want),
    actual: withoutFinalBreak(printed),
    ...(leniency && { leniency }),
  };
  const found = diagnose({ idiom: family.idiom, code: '', printed, ...texts });
  const spelt = (withoutPointZero(printed) === printed && spellings[1]) || want;
  return {
    reason: 'mismatch',
    ...texts,
    ...explained(found),
    ...looseMismatch(spelt, printed, rules),
    ...(found && { cause: JSON.stringify(found.explanation) }),
  };
}

/** Where the first match that `fits` ends. Throws Undecided where the search takes too long. */
export function firstMatch(
  check: Matching,
  pattern: string,
  output: string,
  { bounded }: Reader,
  fits: (found: RegExpExecArray) => boolean = () => true,
): number | undefined {
  const { source, flags } = patternOf(pattern, check.ignore?.includes('case'));
  function search(): number | undefined {
    for (const found of output.matchAll(new RegExp(source, `${flags}g`)))
      if (fits(found)) return found.index + found[0].length;
    return undefined;
  }
  try {
    return bounded(search, patternMilliseconds);
  } catch (error) {
    throw error instanceof RangeError
      ? new Undecided(say('note.slow-pattern', { pattern }))
      : error;
  }
}

/** The pattern must be found somewhere. */
export function patternFault(
  check: Matching,
  { pattern: written, what }: Pattern,
  output: string,
  reader: Reader,
): Fault | undefined {
  const { translate } = reader;
  const pattern = translate.lines(written);
  const actual = withoutFinalBreak(output);
  if (firstMatch(check, pattern, actual, reader) !== undefined) return undefined;
  const sought = soughtBy(pattern, what && translate.lines(what));
  const message = say(actual === '' ? 'output.nothing' : 'output.lacks', { sought });
  return { reason: 'rule', actual, ...asMessage(message), cause: `lacks ${pattern}` };
}

/** A beginner need not hear of regular expressions where plain text is sought. */
export function soughtBy(pattern: string, what?: string): Message {
  if (what) return say('sought.named', { what, pattern });
  return /[\\^$.*+?()[\]{}|]/.test(pattern.replace(/\\\W/g, ''))
    ? say('sought.pattern', { pattern })
    : say('sought.text', { text: pattern.replace(/\\(\W)/g, '$1') });
}
