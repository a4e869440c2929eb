import { tell, type Reader } from '../../../model/message.ts';
import { decimal } from '../../wording.ts';
import { markup, type Markup } from '../markup.ts';

/** A score with the sentences that qualify it. Null is no grade, which is never drawn as 0. */
export function scorePart(
  score: number | null,
  maxScore: number,
  remarks: readonly string[],
  reader: Reader,
): Markup {
  const figure =
    score === null
      ? markup`<b class="none">${tell(reader, 'score.none')}</b>`
      : markup`<span class="spoken">${tell(reader, 'score.label')} </span><b>${decimal(score, reader)}</b>/${decimal(maxScore, reader)}`;
  return markup`<div class="score">
    <p class="figure">${figure}</p>
    <ul>${remarks.map((remark) => markup`<li>${remark}</li>`)}</ul>
  </div>`;
}
