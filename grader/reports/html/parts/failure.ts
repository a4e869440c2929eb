import { inEnglish, type Reader } from '../../../model/message.ts';
import type { Failure, Frame } from '../../../model/results.ts';
import { clip } from '../../clip.ts';
import { counted, examplesOf, hasPicture, placeOf, reasonOf } from '../../wording.ts';
import { markup, type Content, type Markup } from '../markup.ts';
import { pictureDiff } from './picture.ts';

// Generous, because a failure must be repeatable from the page alone.
const maxListed = 20_000;
const maxSaid = 2000;
const maxFiles = 8;
const maxFrames = 8;

/** First what was run, then what came of it, then why. */
export function failurePart(failure: Failure, reader: Reader = inEnglish): Markup {
  const { explanation, hint } = failure;
  return markup`<div class="failure">
    ${evidencePart(failure, reader)}
    ${paragraph(failure.message ?? unsaid(failure, reader))}
    ${tracePart(failure)}
    ${paragraph(explanation, 'explanation')}
    ${hint ? markup`<p class="hint"><b>Hint</b> ${sentence(hint)}</p>` : null}
    ${paragraph(examplesOf(failure, reader === 'instructor'), 'faint')}
  </div>`;
}

/** The steps, their input and the diff, without any sentence. */
export function evidencePart(failure: Failure, reader: Reader): Content {
  const { transcript, expected, actual, input = [], files = [] } = failure;
  const typed = input
    .map((line) => line || '(Enter)')
    .join('\n')
    .replace(/^\(Enter\)(\n\(Enter\))+$/gm, (run) => `(Enter, ${run.split('\n').length} times)`);
  return [
    transcript && markup`<pre class="steps"><code>${steps(transcript)}</code></pre>`,
    typed && !failure.screen && listing('Typed', typed),
    files.slice(0, maxFiles).map(({ name, text }) => listing(`File ${name}`, text || '(empty)')),
    files.length > maxFiles && paragraph(counted(files.length - maxFiles, 'more file'), 'faint'),
    failure.screen && listing('Screen', failure.screen),
    (expected || actual) && answerPart(failure, reader === 'instructor' ? 'Actual' : 'Yours'),
    failure.errorOutput && listing('Standard error', failure.errorOutput),
  ];
}

export function tracePart({ trace = [], location }: Failure): Content {
  const frames = trace.length === 0 && location ? [location] : trace.slice(-maxFrames);
  return frames.length > 0 && markup`<ol class="trace">${frames.map(frame)}</ol>`;
}

export function paragraph(text: string | undefined, style = 'said'): Content {
  return text && markup`<p class="${style}">${sentence(text)}</p>`;
}

/** Sets what stands between backticks as code. */
export function sentence(text: string): Content {
  return clip(text, maxSaid)
    .split(/`([^`\n]+)`/)
    .map((piece, index) => (index % 2 ? markup`<code>${piece}</code>` : piece));
}

function answerPart(failure: Failure, label: string): Markup {
  if (hasPicture(failure)) return pictureDiff(failure, label);
  const { expected, actual } = failure;
  return markup`<div class="panes">
    ${expected && listing('Expected', expected)}${actual && listing(label, actual, 'stopped')}
  </div>`;
}

/** What the two texts leave unsaid, where the failure has no message. */
function unsaid(failure: Failure, reader: Reader): string | undefined {
  const { reason, expected, actual, explanation } = failure;
  if (reason !== 'mismatch' || !(expected || actual)) return reasonOf(failure, reader);
  if (expected !== actual || explanation) return undefined;
  return 'The text is the same, but it was not given in the way asked.';
}

/** Prompts can't be selected, so that copied steps run as they are. */
function steps(transcript: string): Content {
  return clip(transcript, maxListed)
    .split(/^(>>> |> |\.\.\. |\$ )/m)
    .map((text, index) => (index % 2 ? markup`<span class="prompt">${text}</span>` : text));
}

function listing(label: string, text: string, style?: string): Markup {
  return markup`<figure class="pane given ${style}">
    <figcaption>${label}</figcaption>
    <pre><code>${clip(text, maxListed)}</code></pre>
  </figure>`;
}

function frame(place: Pick<Frame, 'file'> & Partial<Frame>): Markup {
  const { code, repeats } = place;
  return markup`<li>at ${placeOf(place)}${repeats ? ` (${counted(repeats, 'more time')})` : null}
    ${code && markup`<code>${clip(code.trim(), 200)}</code>`}</li>`;
}
