// Turns a step that went wrong into what the student reads.
import { diagnose, explained } from '../../feedback/diagnose.ts';
import type { Diagnosis } from '../../feedback/evidence.ts';
import { slipBehind } from '../../feedback/mistakes/slips.ts';
import type { Notation } from '../../languages/family.ts';
import type { Finding, Matching } from '../../model/check.ts';
import { formatLocation } from '../../model/errors.ts';
import { asMessage, say } from '../../model/message.ts';
import type { RaisedError } from '../../model/observations.ts';
import type { Leniency, Reason } from '../../model/results.ts';
import type { Step } from '../../model/step.ts';
import { withFinalBreak, withoutFinalBreak, type Case, type Flags } from '../../model/step.ts';
import { flagsOf, tolerancesOf, type Comparison } from '../../transcript/compare.ts';
import { errorToRaise } from '../../transcript/error-types.ts';
import { parseLiteral } from '../../transcript/literal.ts';
import { lineAtFault } from '../../transcript/match-lines.ts';
import { typeOf, withoutBlankMarkers } from '../../transcript/match-text.ts';
import { lackOfCell } from '../cell-errors.ts';
import { comparisonFor, type Context } from '../context.ts';
import { placeOf } from '../load-failure.ts';
import type { Caused } from '../outcome.ts';
import { walkOf } from '../walk.ts';
import { at, causeOfLoop } from '../watched.ts';
import type { StepsCheck } from './expectations.ts';
import type { Miss } from './judge-steps.ts';
import { watchedPlace } from './watch.ts';

/** `steps` lead up to the missed one, and end with it. `known` is a diagnosis from experiment. */
export function stepFailure(
  check: StepsCheck,
  steps: Case,
  miss: Miss,
  context: Context,
  known?: Diagnosis,
): Caused {
  const { speller, source, exercise, family } = context;
  const { seen } = miss;
  const { stop, error } = seen;
  const comparison = comparisonFor(check, exercise, family);
  const step = withErrorToRaise(miss, comparison);
  const visible = steps.filter(
    (each) => each.expected.kind !== 'snapshot' || each === steps.at(-1),
  );
  const shown = speller.shown(visible, source, context.runner.prepared.signatures);
  const code = shown.at(-1) ?? '';
  const flags = flagsOf(step, comparison);
  const { expected, actual, echoed, printsValue } = textsOf(
    { ...miss, step },
    flags,
    family.dialect === step.dialect ? undefined : family.notation,
  );
  const hasFreeMessage =
    step.expected.kind === 'error' && flags.IGNORE_EXCEPTION_DETAIL && !!error?.message;
  const leniency = leniencyOf(
    hasFreeMessage ? { ...flags, ELLIPSIS: true } : flags,
    tolerancesOf(step, comparison).text,
  );
  const expectedError = step.expected.kind === 'error' && {
    type: typeOf(step.expected.text),
    message: /: (.*)/s.exec(expected)?.[1] ?? '',
  };
  const evidence = {
    ...{ idiom: family.idiom, code, expected, actual, leniency, echoed },
    error: error && withoutAskedNames(error, context),
    wantsValue: printsValue || (step.expected.kind === 'output' && step.expected.echoes),
    wantsPrinting: step.expected.kind === 'output' && step.expected.printed,
    ...(step.dialect !== family.dialect && { carried: { steps: shown, source } }),
    ...(expectedError && { expectedError }),
    printed: seen.output.slice(0, seen.echoAt),
    watched: seen.watched,
  };
  const changed =
    miss.before !== undefined &&
    step.expected.kind === 'unchanged' &&
    changedBy(step.expected.subject, shown.at(-2));
  const { refusal } = miss;
  const lack = error && lackOfCell(error, miss.cellErrors ?? [], source);
  const isOpen = !(stop ?? lack) && refusal === undefined;
  const named = isOpen ? (known ?? (changed || diagnose(evidence))) : undefined;
  const slip = slipBehind(isOpen ? seen.watched : undefined, {
    ...{ diagnosis: named?.id, isFile: !!step.file },
    unraised: expectedError && !error ? expectedError.message : undefined,
  });
  const found = slip ?? named;
  const unwritten = step.file && error && say('file.not-written', { name: step.file });
  const message = stop
    ? say('step.stopped', { event: stop.messageFrom })
    : unwritten || (refusal === '' && say('step.not-accepted'));
  const isPrinted =
    step.expected.kind === 'output' &&
    !step.expected.echoes &&
    !(stop ?? error) &&
    seen.echoAt === undefined;
  const input = visible.flatMap((each) => each.input ?? []);
  return {
    reason: unwritten ? 'missing' : reasonBehind(miss),
    transcript: shown.map((text) => speller.prompt + text.replaceAll('\n', '\n... ')).join('\n'),
    expected: stop ? '' : hasFreeMessage ? `${typeOf(expected)}: ...` : expected,
    actual: stop || unwritten ? '' : actual,
    ...(message ? asMessage(message) : refusal && { message: refusal }),
    ...(!unwritten && explained(found)),
    ...(leniency && { leniency }),
    ...(isPrinted && looseMismatch(withFinalBreak(expected), seen.output, { ...check, flags })),
    ...(input.length > 0 && { input }),
    ...placeOf(error),
    ...watchedPlace(
      seen,
      { expected, actual, leniency: check.ignore?.length ? { layout: true } : leniency },
      found?.id,
    ),
    ...(slip && !error && at(slip.place)),
    ...walkOf(seen.watched, check, context),
    ...lack,
    cause: causeOf(miss, found, `${expected}\n${actual}`),
  };
}

function withErrorToRaise({ step, seen }: Miss, comparison: Comparison): Step {
  if (step.expected.kind !== 'error') return step;
  const text = errorToRaise(step, step.expected, seen.error, comparison);
  return { ...step, expected: { kind: 'error', text } };
}

export function changedBy(subject: string, step: string | undefined): Diagnosis {
  const call = step?.replace(/^(const|let|var) (?=\w+ = )/, '').replace(/^\w+ = /, '');
  const explanation = call
    ? say('mistake.changed-by', { call, subject })
    : say('mistake.changed', { subject });
  return { id: 'changed-operand', explanation };
}

/** `encode` is no misspelling of a missing `decode`, where the exercise asks for both. */
function withoutAskedNames(error: RaisedError, { calledNames }: Context): RaisedError {
  if (error.missing === undefined || error.trace.length > 0) return error;
  return { ...error, available: error.available?.filter((name) => !calledNames().has(name)) };
}

export function leniencyOf(flags: Flags, tolerance: number | undefined): Leniency | undefined {
  const leniency = {
    ...(flags.ELLIPSIS && { ellipsis: true }),
    ...(flags.NORMALIZE_WHITESPACE && { whitespace: true }),
    ...(tolerance !== undefined && { tolerance }),
  };
  return Object.keys(leniency).length > 0 ? leniency : undefined;
}

/** Where case or order is free, a picture would mark what is right. So the line at fault is named. */
export function looseMismatch(want: string, got: string, rules: Matching): Finding | undefined {
  if (!rules.ignore?.length) return undefined;
  const message = [...new Set(rules.ignore)].reduce(
    (fault, free) => say(`output.any-${free}`, { fault }),
    lineAtFault(want, got, rules) ?? say('output.differs'),
  );
  return { leniency: { layout: true }, ...asMessage(message) };
}

export function reasonBehind({ step, seen: { stop, error }, refusal, before }: Miss): Reason {
  if (stop) return stop.reason;
  if (refusal !== undefined) return 'rule';
  if (!error || before !== undefined) return 'mismatch';
  if (error.missing !== undefined && error.trace.length === 0) return 'missing';
  return step.expected.kind === 'error' ? 'mismatch' : 'exception';
}

function textsOf({ step, seen, before }: Miss, flags: Flags, notation: Notation | undefined) {
  let expected = before ?? ('text' in step.expected ? step.expected.text : '');
  if (!flags.DONT_ACCEPT_BLANKLINE && before === undefined)
    expected = withoutBlankMarkers(expected);
  let printed = seen.output.slice(0, seen.echoAt);
  if (notation?.showsPrinted && seen.converted && step.source.startsWith('print(')) {
    expected = inNotation(expected, notation);
    printed = inNotation(printed, notation);
  }
  let echoed =
    seen.echoAt === undefined ? undefined : withoutFinalBreak(seen.output.slice(seen.echoAt));
  const wantsValue = echoed !== undefined || (printed === '' && !step.source.startsWith('print('));
  const printsValue = !!notation?.showsPrinted && !wantsValue && standsForValue(step);
  if (notation && (wantsValue || printsValue) && step.expected.kind !== 'error') {
    expected = inNotation(expected, notation, seen.characters);
    echoed &&= inNotation(echoed, notation, seen.characters);
  }
  const output = echoed === undefined ? withoutFinalBreak(printed) : printed + echoed;
  const lead = step.expected.kind === 'error' || output === '' ? '' : `${output}\n`;
  const actual = seen.error ? lead + withoutFinalBreak(seen.error.text) : output;
  return { expected: withoutFinalBreak(expected), actual, echoed, printsValue };
}

/** Without a reference to tell, a bare `True` is taken to be returned. */
function standsForValue({ source, expected }: Step): boolean {
  if (expected.kind !== 'output' || source.startsWith('print(')) return false;
  return !!expected.echoes || (!expected.printed && /^(True|False)\n$/.test(expected.text));
}

function inNotation(text: string, { show }: Notation, characters = false): string {
  const value = text.length < 20_000 ? parseLiteral(text) : undefined;
  return value && value.type !== 'object' ? show(value, characters) : text;
}

export function causeOfError({ text, trace, missing }: RaisedError): string {
  if (missing !== undefined && trace.length === 0) return `no ${missing}`;
  return `${text} at ${formatLocation(trace.at(-1) ?? { file: '' })}`;
}

/** Failures with one cause are shown once. Where in doubt, causes differ. */
function causeOf(
  { step, seen, refusal }: Miss,
  found: Diagnosis | undefined,
  texts: string,
): string {
  if (seen.error && !seen.stop) return causeOfError(seen.error);
  const loop = causeOfLoop(seen);
  if (loop) return loop;
  const said = JSON.stringify(found?.explanation ?? '');
  if (found?.id === 'changed-operand') {
    const { call } = found.explanation.values;
    const operation =
      typeof call === 'string' &&
      /\.(?!log\(|println\(|toString\(|repr\()\w+\(| [-+*/%]+ /.exec(call)?.[0];
    return `changed by ${operation || said}`;
  }
  const called = (step.source.match(/\.?\b[a-z_]\w*(?=\()/g) ?? []).filter(
    (name) => !/^(repr|str)$/.test(name),
  );
  // Whatever method made an object, printing it is one piece of code.
  const subject = called[0] === 'print' ? called.filter((name) => !name.startsWith('.')) : called;
  const wanted = step.expected.kind === 'error' ? step.expected.text : '';
  if (found) return [found.id, said.replace(/\d+/g, ''), subject.join(), wanted].join('\n');
  return [step.source, seen.stop?.reason, refusal, texts].join('\n');
}
