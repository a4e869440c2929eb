// Turns a test that did not pass into what the student reads.
import { diagnose, explained } from '../../feedback/diagnose.ts';
import { lastSetter, returnCalledIn } from '../../feedback/places.ts';
import { languageTable } from '../../languages/registry.ts';
import { textOf } from '../../languages/sources.ts';
import type { Finding } from '../../model/check.ts';
import { asMessage, say } from '../../model/message.ts';
import type { RaisedError } from '../../model/observations.ts';
import type { Failure, Frame } from '../../model/results.ts';
import { withoutFinalBreak } from '../../model/step.ts';
import type { Test } from '../../model/tests.ts';
import type { Watched } from '../../model/watched.ts';
import type { WireFrame } from '../../runner/protocol.ts';
import type { Compared } from '../../runner/test-messages.ts';
import { readable } from '../../runner/traces.ts';
import { folderOf } from '../../text/paths.ts';
import { lackOfCell } from '../cell-errors.ts';
import type { Context } from '../context.ts';
import { explainedError, loadFailure, placeOf } from '../load-failure.ts';
import { asFailure, Undecided, type Caused } from '../outcome.ts';
import { causeOfError } from '../steps/step-failure.ts';
import { at, causeOfLoop, loopFinding, resultFinding } from '../watched.ts';
import { excerpt } from './excerpt.ts';
import { fileOf, type Ran } from './run-file.ts';

const longestMessage = 2000;

/** Set where the fault is not this test's own, so that it is shown once. */
export function loadFault(test: Test, ran: Ran, context: Context): Failure | undefined {
  const { loaded, isUnloadable } = ran;
  const { error } = split(test, ran, context);
  const isTests = !!error && error.trace.length === 0;
  const lacking = isTests && context.family.tests?.lackedModule(error);
  if (isUnloadable && lacking && !loaded.error)
    throw new Undecided(say('note.test-needs', { file: test.file, name: lacking }));
  if (error?.syntax) return loadFailure({ output: '', error }, context);
  if (loaded.stop ?? (loaded.error && isUnloadable)) return loadFailure(loaded, context);
  if (!isUnloadable || !error) return undefined;
  const message = say('test.not-loaded', { file: test.file, error: clipped(error.text) });
  return asFailure({
    ...{ reason: 'load', ...asMessage(message), ...placeOf(error) },
    ...explainedError(error, '', context.family),
    ...lackOfCell(error, loaded.cellErrors ?? [], context.source),
  });
}

export function testFailure(test: Test, ran: Ran, context: Context): Caused {
  const { tested } = ran;
  const { error, frames } = split(test, ran, context);
  const screen = withoutFinalBreak(tested.output);
  const printed = screen !== '' && { screen };
  if (test.errorText !== undefined) return asFailure({ message: test.errorText, ...printed });

  const file = fileOf(test, context);
  const { comment } = languageTable[file.language];
  const sources = new Map(file.files.map((each) => [each.path, () => textOf(each)]));
  const code = excerpt(test, frames, (path) => sources.get(path)?.() ?? '', context.family.tests);
  const given = (tested.given ?? []).map((each) => `${comment} ${each}`);
  const { file: path = test.file, line = test.lines?.first } = frames.at(-1) ?? {};
  const isRaised = error && !tested.asserted && tested.outcome === 'failed' && !ran.stop;
  return {
    ...asFailure({
      transcript: [...(code.length > 0 ? code : [`${comment} ${test.title}`]), ...given].join('\n'),
      examples: [{ file: path, line }],
      ...printed,
      ...findingOf(test, ran, error, code.at(-1) ?? '', context),
    }),
    ...(isRaised && { cause: causeOfError(error) }),
    ...(ran.stop?.endless && { cause: causeOfLoop(ran) }),
  };
}

function findingOf(
  test: Test,
  { tested, stop, loaded, watched }: Ran,
  error: RaisedError | undefined,
  lastLine: string,
  context: Context,
): Finding {
  const { outcome, output, compared, returned, score = 0 } = tested;
  if (stop)
    return {
      reason: stop.reason,
      ...asMessage(say('test.stopped', { event: stop.messageFrom })),
      ...loopFinding({ stop, watched }),
    };
  if (outcome === 'passed') return asMessage(say('test.scored', { score, weight: test.weight }));
  if (outcome === 'skipped')
    return asMessage(say('test.skipped', { reason: error?.message ?? '' }));
  if (!error) return asMessage(say('test.not-run'));
  if (!tested.asserted) {
    const isMissing = error.missing !== undefined && error.trace.length === 0;
    if (isMissing && loaded.error) return { ...loadFailure(loaded, context), transcript: '' };
    return {
      reason: isMissing ? 'missing' : 'exception',
      ...asMessage(
        tested.uncompiled
          ? say('test.not-compiled', { error: clipped(error.message) })
          : say('test.raised', { error: clipped(error.text) }),
      ),
      ...placeOf(error),
      ...explainedError(error, output, context.family, watched),
      ...lackOfCell(error, loaded.cellErrors ?? [], context.source),
    };
  }
  const frame = returned && context.runner.prepared.locate(returned);
  const texts = compared && {
    expected: compared.expected.written,
    actual: compared.actual.written,
  };
  const place = frame ?? (watched && placeBehind(compared, compared?.code || lastLine, watched));
  return {
    reason: 'mismatch',
    ...(compared ? difference(compared, output, context) : {}),
    ...(watched && texts ? resultFinding(watched, texts, place) : at(place)),
    ...((!compared || compared.loose) && { message: clipped(error.message || error.text) }),
  };
}

/** For a value that no call is known to have given. `code` is what the test asserts something of. */
function placeBehind(
  compared: Compared | undefined,
  code: string,
  watched: Watched,
): Frame | undefined {
  const [only, ...others] = watched.returns;
  // `undefined` tells nothing of where it came from, unless there was only one call.
  if (compared?.actual.isEmpty && others.length === 0 && only?.isEmpty) return only.place;
  return lastSetter(code, [watched]) ?? returnCalledIn(code, watched);
}

function difference(
  { expected, actual, code, loose, remark }: Compared,
  printed: string,
  { family: { idiom } }: Context,
): Finding {
  const isPicture =
    expected.text !== undefined &&
    actual.text !== undefined &&
    /\n./.test(expected.text + actual.text) &&
    withoutFinalBreak(expected.text) !== withoutFinalBreak(actual.text);
  const [want, got] = [expected, actual].map(({ text = '', written }) =>
    isPicture ? withoutFinalBreak(text) : written,
  ) as [string, string];
  const texts = { expected: want, actual: got };
  if (loose) return { ...texts, leniency: { layout: true } };
  // The recognisers know a step at a prompt, which shows what is printed, and nothing for no value.
  const asStep = actual.isEmpty
    ? { actual: withoutFinalBreak(printed), printed, wantsValue: true }
    : { printed: isPicture ? got : '', ...(!isPicture && { echoed: got }) };
  const found = diagnose({ idiom, code: isPicture ? '' : code, ...texts, ...asStep });
  return { ...texts, ...explained(found), ...(remark && { message: clipped(remark) }) };
}

/** The error with the student's frames, and the frames in the instructor's files. */
export function split(test: Test, { tested: { error } }: Ran, context: Context) {
  const folder = folderOf(context.program.entry);
  const paths = new Set(fileOf(test, context).files.map(({ path }) => folder + path));
  const isTests = ({ file }: WireFrame): boolean => paths.has(file);
  const { prepared } = context.runner;
  const frames = (error?.trace ?? []).filter(isTests).flatMap((frame) => {
    const { line } = prepared.locate(frame) ?? frame;
    return { file: frame.file.slice(folder.length), line };
  });
  const own = error && { ...error, trace: error.trace.filter((frame) => !isTests(frame)) };
  return { frames, error: own && readable(prepared, { error: own }).error };
}

function clipped(text: string): string {
  const trimmed = text.trim();
  return trimmed.length > longestMessage ? `${trimmed.slice(0, longestMessage)}…` : trimmed;
}
