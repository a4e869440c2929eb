// Reads the JSON of a Jupyter notebook, in format 3 or 4.
import * as v from 'valibot';
import { say, type Message } from '../../model/message.ts';
import { decodeText } from '../../text/decode.ts';

export interface Cell {
  readonly kind: 'code' | 'markdown' | 'raw';
  readonly source: string;
  readonly metadata: Readonly<Record<string, unknown>>;
  readonly attachments?: unknown;
  /** The text of its stored output. It is only for importing an author's notebook. */
  readonly shown?: string;
  /** Its stored output whole, as the file has it. */
  readonly outputs?: readonly unknown[];
}

export interface Notebook {
  readonly cells: readonly Cell[];
  readonly metadata: Readonly<Record<string, unknown>>;
  /** The programming language that it names, where it does. */
  readonly language: string | undefined;
}

const text = v.nullish(v.union([v.string(), v.array(v.string())]));
const metadata = v.fallback(v.record(v.string(), v.unknown()), {});
const output = v.looseObject({
  name: v.optional(v.string()),
  text,
  data: v.optional(v.looseObject({ 'text/plain': text })),
});
const outputs = v.fallback(v.array(output), []);
const attachments = v.optional(v.unknown());
const cells = v.array(
  v.object({ cell_type: v.string(), source: text, input: text, metadata, outputs, attachments }),
);
const schema = v.union([
  v.object({ cells, metadata }),
  v.object({ worksheets: v.array(v.object({ cells })), metadata }),
]);
const named = v.fallback(v.optional(v.string()), undefined);
const kernel = v.fallback(v.object({ name: named, language: named }), {});

export function readNotebook(json: string): Notebook | { readonly damage: Message } {
  const parsed = v.safeParse(schema, parseJson(json));
  if (!parsed.success) return { damage: damageOf(json) };
  const { output: saved } = parsed;
  const all = 'cells' in saved ? saved.cells : saved.worksheets.flatMap((each) => each.cells);
  const { kernelspec, language_info: info } = saved.metadata;
  return {
    cells: all.map(({ cell_type: type, source, input, metadata, outputs, attachments }) => ({
      kind: type === 'code' || type === 'raw' ? type : 'markdown',
      source: [source ?? input ?? ''].flat().join('').replace(/\r\n?/g, '\n'),
      metadata,
      attachments,
      outputs,
      shown: outputs
        .flatMap(({ name, text, data }) =>
          name === 'stderr' ? [] : (text ?? data?.['text/plain'] ?? []),
        )
        .join(''),
    })),
    metadata: saved.metadata,
    language: v.parse(kernel, kernelspec).language || v.parse(kernel, info).name || undefined,
  };
}

function parseJson(json: string): unknown {
  try {
    // Python writes these into a chart's output. No string goes on to the end of a line.
    return JSON.parse(json.replace(/(NaN|-?Infinity)(?=,?$)/gm, 'null'));
  } catch {
    return undefined;
  }
}

function damageOf(json: string): Message {
  if (json.trim() === '') return say('notebook.empty');
  if (/^<{7} /m.test(json)) return say('notebook.conflict');
  if (/^\s*</.test(json)) return say('notebook.page');
  if (parseJson(json) !== undefined) return say('notebook.no-cells');
  return say(/^\s*\{/.test(json) ? 'notebook.cut' : 'notebook.other');
}

/** The same notebook without output and pictures, which are most of its size. */
export function withoutOutputs(bytes: Uint8Array): Uint8Array {
  const notebook = readNotebook(decodeText(bytes));
  if ('damage' in notebook) return bytes;
  const cells = notebook.cells.map(({ kind, source, metadata }) => ({
    cell_type: kind,
    metadata: { tags: metadata.tags, nbgrader: metadata.nbgrader },
    source: kind === 'code' ? source : withoutPictures(source),
    ...(kind === 'code' && { outputs: [], execution_count: null }),
  }));
  const { kernelspec, language_info } = notebook.metadata;
  const lean = { cells, metadata: { kernelspec, language_info }, nbformat: 4, nbformat_minor: 4 };
  return new TextEncoder().encode(JSON.stringify(lean));
}

/** Colab writes a pasted picture into the text itself. */
export function withoutPictures(markdown: string): string {
  return markdown.replace(/(data:[\w/+.-]+;base64,)[\w+/=]+/g, '$1');
}
