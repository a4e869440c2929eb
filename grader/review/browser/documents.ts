// PDF and Word files are drawn here, by libraries that load when the first such file is opened.
import { messageOf } from '../../model/errors.ts';
import { draw } from '../../reports/html/dom.ts';
import { markup } from '../../reports/html/markup.ts';

const open = new Map<HTMLElement, AbortController>();

export function showDocuments(): void {
  for (const [holder, closing] of open) {
    if (holder.isConnected) continue;
    closing.abort();
    open.delete(holder);
  }
  for (const holder of document.querySelectorAll<HTMLElement>('[data-document]')) {
    if (open.has(holder)) continue;
    const closing = new AbortController();
    open.set(holder, closing);
    show(holder, closing.signal).catch((error) => {
      draw(
        holder,
        markup`<p class="absent">This file cannot be shown here. Download it. <small>${messageOf(error)}</small></p>`,
      );
    });
  }
}

async function show(holder: HTMLElement, closed: AbortSignal): Promise<void> {
  const response = await fetch(holder.dataset.address ?? '', { signal: closed });
  if (!response.ok) throw new Error('Its copy is gone or damaged: run redink grade again.');
  const content = await response.arrayBuffer();
  const showIn =
    holder.dataset.document === 'pdf'
      ? (await import('./pdf.ts')).showPdf
      : (await import('./word.ts')).showWord;
  closed.throwIfAborted();
  await showIn(holder, content, closed);
}
