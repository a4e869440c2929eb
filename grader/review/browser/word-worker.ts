import mammoth from 'mammoth';
import { messageOf } from '../../model/errors.ts';
import type { Converted } from './word.ts';

// A document's own style map could ask for any element.
const options = { includeEmbeddedStyleMap: false, styleMap: ["p[style-name='Title'] => h1:fresh"] };

addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) => {
  void mammoth
    .convertToHtml({ arrayBuffer: data }, options)
    .then(
      ({ value }): Converted => ({ html: value }),
      (error): Converted => ({ problem: messageOf(error) }),
    )
    .then((converted) => postMessage(converted));
});
