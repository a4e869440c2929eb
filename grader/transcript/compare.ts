// Decides whether what a step did is what was expected. Explaining is for feedback/.
import type { Matching } from '../model/check.ts';
import type { Observation } from '../model/observations.ts';
import {
  withFinalBreak,
  type ExpectedError,
  type ExpectedOutput,
  type Flags,
  type Step,
} from '../model/step.ts';
import { memoize } from '../text/memoize.ts';
import { equalValues } from './equal-values.ts';
import type { Carrying } from './error-types.ts';
import { errorToRaise } from './error-types.ts';
import { parseInspected } from './inspected.ts';
import { parseLiteral } from './literal.ts';
import { matchPrinted } from './match-lines.ts';
import { matchError, matchText, withoutModule } from './match-text.ts';

export interface Comparison extends Carrying {
  /** Whether an echoed literal is compared by value, as in an exercise folder. */
  readonly byValue: boolean;
  /** Whether the module's name in the type of a student's exception counts, as in docstrings. */
  readonly qualifiedErrors: boolean;
  readonly flags: Flags;
  readonly tolerance?: number | undefined;
  /** Whether the wording of prompts counts. */
  readonly prompts?: boolean | undefined;
  /** False lets a step's value count alone. */
  readonly printing?: boolean | undefined;
  readonly ignore?: Matching['ignore'];
  /** Whether the code's language tells `2.0` from `2`, though steps are carried over to it. */
  readonly hasFloats?: boolean | undefined;
}

export function flagsOf(step: Pick<Step, 'flags' | 'expected'>, comparison: Comparison): Flags {
  const flags = { ...comparison.flags, ...step.flags };
  const verbatim = step.expected.kind === 'output' && step.expected.verbatim;
  if (flags.STRICT_VALUES || flags.EXACT_TEXT) flags.DONT_ACCEPT_TRUE_FOR_1 = true;
  if (!verbatim) return flags;
  return { ...flags, DONT_ACCEPT_BLANKLINE: true, DONT_ACCEPT_TRUE_FOR_1: true, ELLIPSIS: false };
}

/** How far a number in a text may be off, and how far one in a value. */
export function tolerancesOf(
  step: Step,
  comparison: Comparison,
): Record<'text' | 'value', number | undefined> {
  const value = step.tolerance ?? comparison.tolerance;
  return { value, text: flagsOf(step, comparison).STRICT_VALUES ? undefined : value };
}

export function meets(
  step: Step,
  expected: ExpectedOutput | ExpectedError,
  seen: Observation,
  comparison: Comparison,
): boolean {
  const { error } = seen;
  if (expected.kind === 'error') {
    if (!error) return false;
    const wanted = errorToRaise(step, expected, error, comparison);
    if (error.text === wanted) return true;
    const matches = (want: string, got: string): boolean =>
      matchError(want, got, flagsOf(step, comparison), tolerancesOf(step, comparison).text);
    if (matches(wanted, error.text)) return true;
    const anyModule = comparison.carriedOver || (error.own && !comparison.qualifiedErrors);
    return !!anyModule && matches(withoutModule(wanted), withoutModule(error.text));
  }
  if (error) return false;
  if (expected.echoes && seen.echoAt === undefined && expected.text !== '') return false;
  if (expected.printed && !expected.echoes && seen.echoAt !== undefined) return false;
  if (seen.output === expected.text && seen.prompted === undefined) return true;

  const hasPrintedPrompts = !comparison.prompts && seen.unprompted !== undefined;
  if (hasPrintedPrompts && meets(step, expected, withoutPrompts(seen), comparison)) return true;

  const flags = flagsOf(step, comparison);
  const tolerances = tolerancesOf(step, comparison);
  const matches = (want: string, got: string): boolean =>
    matchText(want, withFinalBreak(got), flags, tolerances.text);
  // What is free in printed text still counts in a value.
  const prints = (want: string, got: string): boolean =>
    matchPrinted(want, withFinalBreak(got), { ...comparison, flags, tolerance: tolerances.text });
  const whole = seen.echoAt === undefined ? prints : matches;
  const outputs = [seen.prompted ?? seen.output];
  if (!comparison.prompts && seen.prompted !== undefined) outputs.push(seen.output);
  // The REPL shows `undefined` after a statement, and a transcript may leave that out.
  if (step.dialect === 'javascript' && seen.echoAt === undefined) {
    outputs.push(`${withFinalBreak(seen.output)}undefined\n`);
  }
  if (outputs.some((output) => whole(expected.text, output))) return true;

  const acrossLanguages =
    step.dialect === 'python' && (comparison.carriedOver || !!expected.fromJavaScript);
  const converted = seen.converted || expected.converted;
  if (converted) {
    const [want, got] = [expected.text, seen.output].map(withoutTuples) as [string, string];
    // A double may stand for Python's int. Only JavaScript's `2` may stand for a float.
    if (whole(comparison.hasFloats ? want : withoutPointZero(want), withoutPointZero(got)))
      return true;
    if (comparison.hasFloats && whole(want, got)) return true;
  }
  const byValue = (comparison.byValue && !flags.EXACT_TEXT) || acrossLanguages;
  const valueAt = seen.echoAt ?? (seen.literal === undefined ? undefined : (seen.printAt ?? 0));
  if (valueAt === undefined || !byValue) return false;
  const printed = seen.output.slice(0, valueAt);
  const split = afterLines(expected.text, printed.split('\n').length - 1);
  if (!prints(expected.text.slice(0, split), printed)) return false;
  const value = seen.output.slice(valueAt);
  if (comparison.ignore?.length && matches(expected.text.slice(split), value)) return true;

  const parse = step.dialect === 'python' ? parseExpected : parseInspected;
  const wanted = parse(expected.literal ?? expected.text.slice(split));
  const echo = seen.literal ?? value;
  // No spelling of an equal value is this much longer, and a huge echo is slow to parse.
  if (!wanted || wanted.type === 'object' || echo.length > 20 * wanted.text.length + 200)
    return false;
  const got = step.dialect === 'python' ? parseLiteral(echo) : parseInspected(echo);
  const likeness = { acrossLanguages, tolerance: tolerances.value, strict: flags.STRICT_VALUES };
  return got !== undefined && equalValues(wanted, got, likeness);
}

/** Also leaves out the prompts that were printed just before reading. */
function withoutPrompts({ unprompted, ...seen }: Observation): Observation {
  if (unprompted === undefined) return seen;
  const dropped = seen.output.length - unprompted.length;
  return {
    ...seen,
    output: unprompted,
    ...(seen.echoAt !== undefined && { echoAt: Math.max(0, seen.echoAt - dropped) }),
  };
}

/** JavaScript writes the float 2.0 as 2. */
export function withoutPointZero(text: string): string {
  return text.replace(/(?<![\w.])(\d+)\.0(?!\.?\d)/g, '$1');
}

const parseExpected = memoize(parseLiteral);

function afterLines(text: string, count: number): number {
  let position = 0;
  for (let line = 0; line < count && position < text.length; line++) {
    position = text.indexOf('\n', position) + 1 || text.length;
  }
  return position;
}

/** Writes each tuple as a list, for a language that has none. */
function withoutTuples(text: string): string {
  const characters = text.split('');
  const open: { at: number; hasComma: boolean }[] = [];
  characters.forEach((character, index) => {
    if (character === '(') open.push({ at: index, hasComma: false });
    const innermost = character === ')' ? open.pop() : open.at(-1);
    if (!innermost) return;
    innermost.hasComma ||= character === ',';
    // The brackets of `f(1, 2)` and `(sic)` are no tuple's.
    const isCall = /\w/.test(characters[innermost.at - 1] ?? '');
    if (character !== ')' || isCall || !(innermost.hasComma || innermost.at === index - 1)) return;
    if (characters[index - 1] === ',') characters[index - 1] = '';
    [characters[innermost.at], characters[index]] = ['[', ']'];
  });
  return characters.join('');
}
