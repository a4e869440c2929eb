import purify from 'dompurify';
import { post } from './post.ts';

export type Converted = { readonly html: string } | { readonly problem: string };

/** Text, tables and the document's own pictures. Nothing that loads, leads anywhere or has an id. */
const allowed = {
  ALLOWED_TAGS:
    'h1 h2 h3 h4 h5 h6 p br ul ol li strong em s sub sup table thead tbody tr th td img'.split(' '),
  ALLOWED_ATTR: ['src', 'colspan', 'rowspan'],
  ALLOWED_URI_REGEXP: /^(data:image\/|\d+$)/,
  ALLOW_DATA_ATTR: false,
};

export async function showWord(
  holder: HTMLElement,
  data: ArrayBuffer,
  closed: AbortSignal,
): Promise<void> {
  const converted = await convert(data, closed);
  if ('problem' in converted) throw new Error(converted.problem);
  const content = purify.sanitize(converted.html, { ...allowed, RETURN_DOM_FRAGMENT: true });
  if (!content) return;
  for (const picture of content.querySelectorAll('img')) {
    picture.alt = 'A picture that is not shown';
    if (!('pictures' in holder.dataset)) picture.removeAttribute('src');
  }
  if (holder.dataset.mask) await maskNames(content, holder.dataset.mask);
  holder.replaceChildren(content);
}

/** In a worker, so that a file that unpacks without end leaves the page working. */
function convert(data: ArrayBuffer, closed: AbortSignal): Promise<Converted> {
  const worker = new Worker('assets/word-worker.js', { type: 'module' });
  closed.addEventListener('abort', () => worker.terminate());
  worker.postMessage(data, [data]);
  return new Promise((resolve) => {
    worker.onmessage = (event: MessageEvent<Converted>) => resolve(event.data);
    worker.onerror = () => resolve({ problem: 'It could not be read.' });
  });
}

async function maskNames(content: DocumentFragment, student: string): Promise<void> {
  const walker = document.createTreeWalker(content, NodeFilter.SHOW_TEXT);
  const nodes: Node[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  const texts = nodes.map(({ textContent }) => textContent);
  const masked = await post<string[]>('mask', { student, texts });
  for (const [at, node] of nodes.entries()) node.textContent = masked[at] ?? '';
}
