import { element, onClick } from '../../reports/html/dom.ts';
import { markup, Markup, toHtml, type Content } from '../../reports/html/markup.ts';

const toast = element('toast', HTMLDivElement);
const close = markup`<button type="button" class="quiet" aria-label="Close" data-dismiss data-key="Escape">✕</button>`;

onClick('dismiss', () => show(undefined));

/** `html` is the server's. A complaint stays until it is closed or something is saved. */
export function tell(html: string | undefined): void {
  show(html && new Markup(html));
}

export function complain(text: string): void {
  show(markup`<span>${text}</span>`, 'complaint');
}

function show(content: Content, style = ''): void {
  toast.className = style;
  toast.innerHTML = content ? toHtml([content, close]) : '';
}
