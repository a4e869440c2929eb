// One handed-in file, as data. No markup of a student's reaches the page from here.
import { unescape } from 'node:querystring';
import { stripVTControlCharacters } from 'node:util';
import * as v from 'valibot';
import { readKeptFile, type KeptFile } from '../../classroom/output/kept-files.ts';
import { maskHeader } from '../../classroom/report/mask.ts';
import type { Student } from '../../classroom/roster/class-list.ts';
import type { Cell } from '../../languages/notebook/format.ts';
import { languageOf, notebookLanguage } from '../../languages/registry.ts';
import type { Language } from '../../model/results.ts';
import { clip } from '../../reports/clip.ts';
import { markup, type Content, type Markup } from '../../reports/html/markup.ts';
import { decodeText } from '../../text/decode.ts';
import { resolvePath } from '../../text/paths.ts';
import { fileKey } from '../desk/standing.ts';
import { cellsOfFile, kindOfFile } from '../files/contents.ts';
import { highlightedLines } from '../files/highlight.ts';
import { renderMarkdown } from '../files/markdown.ts';
import { spotName, type FileComments } from './comments.ts';
import type { Scene } from './scene.ts';

/** docs/review.md states these; change both together. */
const mostLines = 5000;
const mostCharacters = 500_000;

const lines = v.pipe(
  v.union([v.string(), v.array(v.string())]),
  v.transform((text) => [text].flat().join('')),
);
const bundle = v.fallback(v.record(v.string(), v.fallback(lines, '')), {});
const output = v.object({
  text: v.optional(lines),
  data: v.optional(bundle),
  ename: v.optional(lines),
  evalue: v.optional(lines),
});

export class FileBody {
  private room = mostLines;

  constructor(
    private readonly scene: Scene,
    private readonly student: Student,
    private readonly file: KeptFile,
    private readonly comments: FileComments,
  ) {}

  address(file = this.file): string {
    return `file/${this.scene.standing.keyOf(this.student)}/${fileKey(file)}`;
  }

  part(): Content {
    const { scene, file } = this;
    if (!file.digest)
      return absent('This file is past the limits of what the output folder keeps.');
    const kind = kindOfFile(file);
    if (kind === 'pdf' || kind === 'image') {
      if (!this.showsPictures)
        return absent(
          markup`Names in a PDF or a picture cannot be hidden. <a href="${scene.link({ reveal: '1' })}">Show these files anyway</a>`,
        );
      if (kind === 'image')
        return markup`<div class="image"><img src="${this.address()}" alt="The picture that was handed in"></div>`;
    }
    if (kind === 'pdf' || kind === 'word') {
      const masks = scene.isBlind && markup` data-mask="${scene.standing.keyOf(this.student)}"`;
      const id = [this.address(), scene.isBlind, this.showsPictures].join('-');
      const caution =
        kind === 'word' &&
        markup`<p class="caution">Shapes, charts and equations drawn in Word are not shown. Download the file if something seems missing.</p>`;
      return markup`${caution}<div id="${id}" class="${kind === 'word' ? 'prose' : 'pages'}" data-document="${kind}" data-address="${this.address()}"${masks}${this.showsPictures && ' data-pictures'}></div>`;
    }
    const bytes = readKeptFile(scene.desk.out, file);
    if (!bytes) return absent('The copy of this file is gone or damaged. Run redink grade again.');
    const text = decodeText(bytes);
    if (text.includes('\0')) return absent('This kind of file cannot be shown here. Download it.');
    const cells = cellsOfFile(file, text);
    const body = cells
      ? cells.map((cell, at) => this.cell(cell, at + 1))
      : kind === 'markdown' && !scene.place.source
        ? this.prose(text)
        : this.source(text, languageOf(file.path));
    return [body, this.room < 0 && absent('The rest of this file is not shown. Download it.')];
  }

  private get showsPictures(): boolean {
    return !this.scene.isBlind || Boolean(this.scene.place.reveal);
  }

  private shown(whole: string): string {
    const all = whole.slice(0, mostCharacters).split('\n');
    const text = all.slice(0, Math.max(0, this.room)).join('\n');
    this.room = whole.length > mostCharacters ? -1 : this.room - all.length;
    return text;
  }

  private scrub(text: string): string {
    return this.scene.seatOf(this.student).scrub(text);
  }

  private source(whole: string, language: Language | undefined, cell?: number): Markup {
    const text = this.shown(whole.replace(/\n$/, ''));
    const masked =
      this.scene.isBlind && language && (cell ?? 1) <= 2 ? maskHeader(text, language) : text;
    const blamed = new Set(
      this.scene.standing
        .rowOf(this.student)
        .result.checks.flatMap(({ failures }) => failures)
        .flatMap(
          ({ repair, trace, location }) => repair?.changes ?? trace?.at(-1) ?? location ?? [],
        )
        .filter((place) => place.file === this.file.path && place.cell === cell)
        .map(({ line }) => line),
    );
    const rows = highlightedLines(this.scrub(masked), language).map((code, at) => {
      const spot = { cell, line: at + 1 };
      return markup`<div class="line${blamed.has(at + 1) && ' blamed'}"><button type="button" tabindex="-1" data-line="${spotName(spot)}" aria-label="Comment on line ${at + 1}">${at + 1}</button><code>${code}</code></div>${this.comments.at(spot)}`;
    });
    return markup`<div class="code">${rows}</div>`;
  }

  private prose(whole: string, attachments?: unknown): Markup {
    const attached = v.parse(v.fallback(v.record(v.string(), bundle), {}), attachments);
    const html = renderMarkdown(
      this.shown(whole),
      (text) => this.scrub(text),
      (address) => {
        if (!this.showsPictures) return undefined;
        if (address.startsWith('data:image/')) return address;
        const [, name] = /^attachment:(.*)/.exec(address) ?? [];
        if (name)
          return pictureIn(Object.entries(attached).find(([each]) => each === unescape(name))?.[1]);
        const wanted = resolvePath(this.file.path, unescape(address));
        const picture = this.scene.standing
          .filesOf(this.student)
          .find((each) => kindOfFile(each) === 'image' && each.path === wanted);
        return picture && this.address(picture);
      },
    );
    return markup`<div class="prose">${html}</div>`;
  }

  private cell({ kind, source, outputs = [], attachments }: Cell, number: number): Content {
    if (this.room < 0) return null;
    if (kind === 'markdown' && !this.scene.place.source) return this.prose(source, attachments);
    const code = this.source(source, kind === 'code' ? notebookLanguage : undefined, number);
    return markup`<section class="cell"><small>Cell ${number}</small>${code}${outputs.map((each) => this.output(each))}</section>`;
  }

  /** A picture or plain text. Output that is HTML or a script has such a form too. */
  private output(stored: unknown): Content {
    const parsed = v.safeParse(output, stored);
    if (!parsed.success) return null;
    const { text, data, ename, evalue } = parsed.output;
    const picture = this.showsPictures && pictureIn(data);
    if (picture)
      return markup`<div class="image"><img src="${picture}" alt="The output of this cell"></div>`;
    const words = text ?? (ename ? `${ename}: ${evalue}` : data?.['text/plain']);
    const plain = stripVTControlCharacters(clip(words ?? '(Output that is not shown.)', 10_000));
    return markup`<pre class="output">${this.scrub(plain)}</pre>`;
  }
}

function pictureIn(data: Readonly<Record<string, string>> = {}): string | undefined {
  const type = ['image/png', 'image/jpeg', 'image/gif', 'image/svg+xml'].find((each) => data[each]);
  const content = data[type ?? ''] ?? '';
  const base64 = type === 'image/svg+xml' ? Buffer.from(content).toString('base64') : content;
  return type && `data:${type};base64,${base64.replace(/\s/g, '')}`;
}

export function absent(why: Content): Markup {
  return markup`<p class="absent">${why}</p>`;
}
