import { languageTable } from '../../languages/registry.ts';
import { languageFor, tell, type Label } from '../../model/message.ts';
import { markup, Markup, type Content } from '../../reports/html/markup.ts';
import type { SiteData } from '../site-data.ts';
import { generator } from './output.ts';
import type { Statement } from './statements.ts';

/** Gives a text, or an element's spoken name, with the id by which the page's script rewords it. */
interface Words {
  readonly text: (id: Label) => Markup;
  readonly label: (id: Label) => Markup;
}

// Workers are made from blobs, which inherit this. So no code on the page reaches another origin.
const policy = [
  "default-src 'none'",
  "script-src 'self' blob: 'unsafe-eval'",
  "worker-src 'self' blob:",
  "connect-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  'img-src data:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const icon = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path d="M2 9l4 4 8-10" fill="none" stroke="#d23b32" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round"/></svg>',
)}`;

export function renderIndexPage(statements: readonly Statement[], site: SiteData): string {
  const words: Words = {
    text: (id) => markup`<span data-say="${id}">${tell(site, id)}</span>`,
    label: (id) => markup`data-label="${id}" aria-label="${tell(site, id)}"`,
  };
  const { text } = words;
  const locales = Object.keys(site.titles);
  const title = site.titles[site.locale] ?? Object.values(site.titles)[0];
  const shown = statements.find(({ locale }) => locale === site.locale) ?? statements[0];
  const data = new Markup(JSON.stringify(site).replaceAll('<', '\\u003c'));
  return markup`<!doctype html>
    <html lang="${languageFor(site)}">
    <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="generator" content="${generator}">
    <title>${title} · ${tell(site, 'page.name')}</title>
    <link rel="icon" href="${icon}">
    <link rel="stylesheet" href="${site.folder}/page.css">
    <script type="application/json" id="site">${data}</script>
    <script defer src="${site.folder}/page.js"></script>
    </head>
    <body>
    <header class="masthead">
      <div><p class="eyebrow">${text('page.name')}</p><h1 id="title">${title}</h1></div>
      ${statements.length > 0 && markup`<a class="skip" href="#work">${text('page.skip')}</a>`}
      <div class="settings">
        ${locales.length > 1 && localePicker(locales, words)}
        <button type="button" id="theme" class="button" aria-pressed="false">${text('page.dark')}</button>
      </div>
    </header>
    <main class="${statements.length > 0 ? 'split' : 'single'}">
      ${statements.length > 0 && markup`<div class="statements">${statements.map((each) => statementPart(each, each === shown, words))}</div>`}
      ${workPart(site, words)}
    </main>
    <div id="drop" class="drop" hidden><p>${text('page.drop')}</p></div>
    </body>
    </html>
  `.html;
}

function localePicker(locales: readonly string[], { label }: Words): Markup {
  const options = locales.map(
    (locale) => markup`<option value="${locale}" lang="${locale}">${nameOf(locale)}</option>`,
  );
  return markup`<select id="locale" class="button" ${label('page.locale')}>${options}</select>`;
}

/** What a language calls itself. A locale's id need not be a language at all. */
function nameOf(locale: string): string {
  try {
    return new Intl.DisplayNames([locale], { type: 'language' }).of(locale) ?? locale;
  } catch {
    return locale;
  }
}

function statementPart({ locale, body }: Statement, isShown: boolean, { label }: Words): Markup {
  return markup`<article class="statement" lang="${locale}" ${label('page.statement')}
    ${!isShown && 'hidden'}>${body}</article>`;
}

function languagePicker({ starters }: SiteData, { label }: Words): Content {
  const options = starters.map(
    ({ language }) => markup`<option value="${language}">${languageTable[language].name}</option>`,
  );
  return markup`<select id="language" class="button" ${label('page.language')}
    ${starters.length === 1 && 'hidden'}>${options}</select>`;
}

function workPart(site: SiteData, words: Words): Markup {
  const { text, label } = words;
  return markup`<section id="work" class="work" aria-labelledby="work-title" tabindex="-1">
    <div class="toolbar">
      <h2 id="work-title">${text('page.code')}</h2>
      ${languagePicker(site, words)}
      <button type="button" id="open" class="button">${text('page.open')}</button>
      <input type="file" id="picker" multiple hidden>
    </div>
    <noscript><p class="notice">${text('page.no-script')}</p></noscript>
    <div id="notice" role="status"></div>
    <div class="workspace">
      <div class="files">
        <div id="tabs" class="tabs" role="group" ${label('page.files')}></div>
        <button type="button" class="quiet" popovertarget="file-menu" id="file-button">${text('page.file')} <span aria-hidden="true">▾</span></button>
        <div id="file-menu" class="menu" popover>
          <button type="button" data-file="new">${text('page.new')}</button>
          <button type="button" data-file="rename">${text('page.rename')}</button>
          <button type="button" data-file="download">${text('page.download')}</button>
          <button type="button" data-file="remove">${text('page.remove')}</button>
          <button type="button" data-file="reset">${text('page.reset')}</button>
        </div>
      </div>
      <div id="editor" class="editor"></div>
      <div class="actions">
        <button type="button" id="check" class="button primary" aria-keyshortcuts="Control+Enter Meta+Enter">${tell(site, 'page.check')}</button>
        <p id="status" class="faint" role="status"></p>
        <progress id="progress" ${label('page.progress')} hidden></progress>
        <p id="keys" class="faint keys"><kbd>Ctrl</kbd>+<kbd>Enter</kbd> ${text('page.key-checks')}
 <kbd>Esc</kbd> ${text('page.key-then')} <kbd>Tab</kbd> ${text('page.key-leaves')}</p>
      </div>
    </div>
    <section id="result" ${label('report.result')}></section>
    <footer class="faint">
      <p><b>${text('page.no-grade')}</b>
      ${text('page.private')}</p>
      <p>${text('page.by')} <a href="${site.folder}/licences.txt">${text('page.licences')}</a></p>
    </footer>
    <dialog id="naming" aria-labelledby="naming-title">
      <form method="dialog">
        <label id="naming-title" for="file-name">${text('page.file-name')}</label>
        <input id="file-name" required autocomplete="off" autocapitalize="off" spellcheck="false">
        <div><button class="button primary" value="save">${text('page.save')}</button>
        <button class="button" formnovalidate>${text('page.cancel')}</button></div>
      </form>
    </dialog>
  </section>`;
}
