import { createHash } from 'node:crypto';
import { languageFor, type Reader } from '../../model/message.ts';
import { readAsset } from '../../system/installation.ts';
import { markup, Markup } from './markup.ts';

interface Page {
  readonly title: string;
  readonly body: Markup;
  readonly reader?: Reader;
  /** The names of assets, which are copied into the page. */
  readonly style: string;
  readonly script?: string;
}

/** One file that needs no other. Its policy lets nothing load, and only our own script run. */
export function renderDocument({ title, body, reader = 'instructor', ...assets }: Page): string {
  const style = inline(assets.style);
  const script = assets.script === undefined ? undefined : inline(assets.script);
  const policy = new Markup(
    `default-src 'none'; base-uri 'none'; form-action 'none'; ` +
      `style-src ${style.source}; script-src ${script?.source ?? "'none'"}`,
  );
  return markup`<!doctype html>
    <html lang="${languageFor(reader)}">
    <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <style>${style.text}</style>
    </head>
    <body>
    ${body}
    ${script && markup`<script>${script.text}</script>`}
    </body>
    </html>
  `.html;
}

interface Inlined {
  readonly text: Markup;
  /** Names the text in a Content-Security-Policy. */
  readonly source: string;
}

const inlined = new Map<string, Inlined>();

function inline(name: string): Inlined {
  let asset = inlined.get(name);
  if (!asset) {
    const text = readAsset(name);
    const hash = createHash('sha256').update(text).digest('base64');
    asset = { text: new Markup(text), source: `'sha256-${hash}'` };
    inlined.set(name, asset);
  }
  return asset;
}
