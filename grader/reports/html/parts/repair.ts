import { tell, worded, type Reader } from '../../../model/message.ts';
import { adviceIn, changedLines } from '../../repairs.ts';
import { markup, type Content } from '../markup.ts';

/** The changes that mend the code, as far as the results hold them. */
export function repairsPart(graded: Parameters<typeof adviceIn>[0], reader: Reader): Content {
  return adviceIn(graded).map(({ sentence, repair: { changes = [] } }) => {
    const listings = changes.map((change) => {
      const lines = changedLines(change).map((line) =>
        line.startsWith('-') ? markup`<del>${line}</del>` : markup`<ins>${line}</ins>`,
      );
      return markup`<pre tabindex="0">${lines}</pre>`;
    });
    return markup`<div class="notice repair"><b>${tell(reader, 'repair.label')}</b>
      <span>${worded(sentence, reader)}</span>${listings}</div>`;
  });
}
