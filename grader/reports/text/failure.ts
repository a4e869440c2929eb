import { tell } from '../../model/message.ts';
import type { Failure, Frame, NamedText } from '../../model/results.ts';
import { examplesOf, hasPicture, placeOf, reasonOf, sentencesOf, typedLines } from '../wording.ts';
import { hanging, indent, labelled, listing, oneLine, paragraphs, prose } from './layout.ts';
import { labelsOf, pictureLines } from './picture.ts';
import type { Style } from './style.ts';

// Generous, because a failure must be repeatable from the report alone.
const maxListed = 120;
const maxFiles = 8;
const maxFrames = 5;
const maxExpected = 12;
const maxErrorLines = 20;

/** First what was run, then what came of it, then why. */
export function failureLines(failure: Failure, style: Style): string[] {
  const { transcript, expected, actual, hint } = failure;
  const { message, explanation } = sentencesOf(failure, style);
  const say = (text: string | undefined): string[] => (text ? prose(text, style.width) : []);
  const compared = expected !== '' || actual !== '';
  const plain = failure.reason === 'mismatch' && compared;
  const sameText = plain && expected === actual && !explanation;
  const fallback = sameText ? tell(style, 'failure.same-text') : '';
  const steps = transcript ? listing(transcript.split('\n'), maxListed, style) : [];
  return paragraphs([
    steps.map((line) => style.paint('cyan', line)),
    failure.screen ? [] : inputLines(failure.input ?? [], style),
    ...fileBlocks(failure.files ?? [], style),
    labelledLines(tell(style, 'label.screen'), failure.screen, maxListed, style),
    compared ? answerLines(failure, style) : [],
    labelledLines(tell(style, 'label.error-output'), failure.errorOutput, maxErrorLines, style),
    say(message ?? (plain ? fallback : reasonOf(failure, style))),
    placeLines(failure, style),
    say(explanation).map((line) => style.paint('bold', line)),
    labelledLines(
      tell(style, 'label.compiler-warnings'),
      failure.compilerWarnings,
      maxErrorLines,
      style,
    ),
    hint
      ? labelled(style.paint('yellow', `${tell(style, 'label.hint')}: `), hint, style.width)
      : [],
    say(examplesOf(failure, style.citesExamples, style)).map((line) => style.paint('dim', line)),
  ]);
}

function answerLines(failure: Failure, style: Style): string[] {
  if (hasPicture(failure)) return pictureLines(failure, style);
  const { expected, actual } = failure;
  const labels = labelsOf(style);
  const room = style.width - labels.width;
  // Wrapping would tear a drawing apart.
  const rows = (text: string): string[] =>
    text.includes('\n') ? listing(text.split('\n'), maxExpected, style) : prose(text, room);
  const side = (label: string, text: string): string[] =>
    text === '' ? [] : hanging(style.paint('dim', label.padEnd(labels.width)), rows(text));
  return [...side(labels.expected, expected), ...side(labels.actual, actual)];
}

function labelledLines(
  label: string,
  text: string | undefined,
  most: number,
  style: Style,
): string[] {
  return text ? [style.paint('dim', label), ...indent(listing(text.split('\n'), most, style))] : [];
}

function inputLines(input: readonly string[], style: Style): string[] {
  if (input.length === 0) return [];
  const lines = listing(typedLines(input, style), maxListed, style);
  return [style.paint('dim', tell(style, 'label.typed')), ...indent(lines)];
}

function fileBlocks(files: readonly NamedText[], style: Style): string[][] {
  const blocks = files.slice(0, maxFiles).map(({ name, text }) => {
    const lines = text === '' ? [tell(style, 'label.empty')] : text.replace(/\n$/, '').split('\n');
    return [
      style.paint('dim', tell(style, 'label.file', { name: oneLine(name) })),
      ...indent(listing(lines, maxListed, style)),
    ];
  });
  const more = files.length - maxFiles;
  return more > 0 ? [...blocks, [`⋮ ${tell(style, 'more.files', { count: more })}`]] : blocks;
}

function placeLines({ trace = [], location }: Failure, style: Style): string[] {
  const frameLines = (frame: Pick<Frame, 'file'> & Partial<Frame>): string[] => [
    ...prose(oneLine(placeOf(frame, style)), style.width),
    ...(frame.code ? [`  ${style.paint('cyan', oneLine(frame.code.trim()))}`] : []),
    ...(frame.repeats
      ? [style.paint('dim', `  (${tell(style, 'more.times', { count: frame.repeats })})`)]
      : []),
  ];
  if (trace.length === 0) return location ? frameLines(location) : [];
  if (trace.length <= maxFrames) return trace.flatMap(frameLines);
  const count = trace.length - maxFrames + 1;
  const gap = style.paint('dim', `⋮ ${tell(style, 'more.calls', { count })}`);
  const [outer, inner] = [trace.slice(0, 1), trace.slice(2 - maxFrames)];
  return [...outer.flatMap(frameLines), gap, ...inner.flatMap(frameLines)];
}
