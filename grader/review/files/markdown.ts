import MarkdownIt from 'markdown-it';
import { markup, Markup } from '../../reports/html/markup.ts';

/** Raw HTML stays text. `pictureAt` gives the address of a picture that may be shown. */
export function renderMarkdown(
  text: string,
  scrub: (text: string) => string,
  pictureAt: (address: string) => string | undefined,
): Markup {
  const markdown = new MarkdownIt({ html: false });
  markdown.renderer.rules.image = (tokens, index) => {
    const [address, words] = [String(tokens[index]?.attrGet('src')), tokens[index]?.content];
    const picture = pictureAt(address);
    return picture
      ? markup`<img src="${picture}" alt="${words}">`.html
      : markup`<span class="tag">picture not shown${words && `: ${words}`}</span>`.html;
  };
  // Any other link would lead into this page.
  markdown.renderer.rules.link_open = (tokens, index) => {
    const address = String(tokens[index]?.attrGet('href'));
    return /^https?:\/\//i.test(address) && scrub(address) === address
      ? markup`<a href="${address}" target="_blank" rel="noreferrer">`.html
      : '<a>';
  };
  // After parsing, so that the address of a picture stays whole.
  markdown.core.ruler.push('scrub', ({ tokens }) => {
    for (const token of tokens.flatMap((each) => each.children ?? each))
      token.content = scrub(token.content);
  });
  return new Markup(markdown.render(text));
}
