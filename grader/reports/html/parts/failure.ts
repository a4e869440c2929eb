import { tell, type Reader } from '../../../model/message.ts';
import type { Failure, Frame } from '../../../model/results.ts';
import { clip } from '../../clip.ts';
import {
  examplesOf,
  hasPicture,
  placeOf,
  reasonOf,
  sentencesOf,
  typedLines,
} from '../../wording.ts';
import { markup, type Content, type Markup } from '../markup.ts';
import { capitalised, captionOf, pictureDiff } from './picture.ts';
import { walkPart } from './walk.ts';

// Generous, because a failure must be repeatable from the page alone.
const maxListed = 20_000;
const maxSaid = 2000;
const maxFiles = 8;
const maxFrames = 8;

/** First what was run, then what came of it, then why. */
export function failurePart(failure: Failure, reader: Reader): Markup {
  const { hint } = failure;
  const { message, explanation } = sentencesOf(failure, reader);
  return markup`<div class="failure">
    ${evidencePart(failure, reader)}
    ${paragraph(message ?? unsaid(failure, reader))}
    ${tracePart(failure, reader)}
    ${paragraph(explanation, 'explanation')}
    ${failure.compilerWarnings && listing(tell(reader, 'label.compiler-warnings'), failure.compilerWarnings)}
    ${hint ? markup`<p class="hint"><b>${tell(reader, 'label.hint')}</b> ${sentence(hint)}</p>` : null}
    ${walkPart(failure.walk, reader)}
    ${paragraph(examplesOf(failure, reader === 'instructor', reader), 'faint')}
  </div>`;
}

/** The steps, their input and the diff, without any sentence. */
export function evidencePart(failure: Failure, reader: Reader): Content {
  const { transcript, expected, actual, input = [], files = [] } = failure;
  const typed = typedLines(input, reader).join('\n');
  const more = files.length - maxFiles;
  return [
    transcript && markup`<pre class="steps"><code>${steps(transcript)}</code></pre>`,
    typed && !failure.screen && listing(tell(reader, 'label.typed'), typed),
    files
      .slice(0, maxFiles)
      .map(({ name, text }) =>
        listing(tell(reader, 'label.file', { name }), text || tell(reader, 'label.empty')),
      ),
    more > 0 && paragraph(tell(reader, 'more.files', { count: more }), 'faint'),
    failure.screen && listing(tell(reader, 'label.screen'), failure.screen),
    (expected || actual) && answerPart(failure, reader),
    failure.errorOutput && listing(tell(reader, 'label.error-output'), failure.errorOutput),
  ];
}

export function tracePart({ trace = [], location }: Failure, reader: Reader): Content {
  const frames = trace.length === 0 && location ? [location] : trace.slice(-maxFrames);
  return (
    frames.length > 0 && markup`<ol class="trace">${frames.map((each) => frame(each, reader))}</ol>`
  );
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

function answerPart(failure: Failure, reader: Reader): Markup {
  if (hasPicture(failure)) return pictureDiff(failure, reader);
  const { expected, actual } = failure;
  return markup`<div class="panes">
    ${expected && listing(captionOf('expected', reader), expected)}${actual && listing(captionOf('actual', reader), actual, 'stopped')}
  </div>`;
}

/** What the two texts leave unsaid, where the failure has no message. */
function unsaid(failure: Failure, reader: Reader): string | undefined {
  const { reason, expected, actual, explanation } = failure;
  if (reason !== 'mismatch' || !(expected || actual)) return reasonOf(failure, reader);
  if (expected !== actual || explanation) return undefined;
  return tell(reader, 'failure.same-text');
}

/** Prompts can't be selected, so that copied steps run as they are. */
function steps(transcript: string): Content {
  return clip(transcript, maxListed)
    .split(/^(>>> |> |\.\.\. |\$ )/m)
    .map((text, index) => (index % 2 ? markup`<span class="prompt">${text}</span>` : text));
}

function listing(label: string, text: string, style?: string): Markup {
  return markup`<figure class="pane given ${style}">
    <figcaption>${capitalised(label)}</figcaption>
    <pre><code>${clip(text, maxListed)}</code></pre>
  </figure>`;
}

function frame(place: Pick<Frame, 'file'> & Partial<Frame>, reader: Reader): Markup {
  const { code, repeats } = place;
  return markup`<li>${placeOf(place, reader)}${repeats ? ` (${tell(reader, 'more.times', { count: repeats })})` : null}
    ${code && markup`<code>${clip(code.trim(), 200)}</code>`}</li>`;
}
