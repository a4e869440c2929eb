// What a handed-in file is, and the text that it holds.
import { readKeptFile, type KeptFile } from '../../classroom/output/kept-files.ts';
import { readNotebook, type Cell } from '../../languages/notebook/format.ts';
import { isNotebook } from '../../languages/registry.ts';
import { decodeText } from '../../text/decode.ts';

export type FileKind = 'pdf' | 'word' | 'markdown' | 'image' | 'notebook' | 'text';

export const imageTypes: ReadonlyMap<string, string> = new Map([
  ...['png', 'jpeg', 'gif', 'webp', 'avif', 'bmp'].map((type) => [type, `image/${type}`] as const),
  ['jpg', 'image/jpeg'],
  ['svg', 'image/svg+xml'],
]);

const documents = new Map<string, FileKind>([
  ['pdf', 'pdf'],
  ['docx', 'word'],
  ['md', 'markdown'],
  ['markdown', 'markdown'],
]);

export function endingOf(path: string): string {
  return /\.([a-z\d]{1,8})$/i.exec(path)?.[1]?.toLowerCase() ?? '';
}

export function kindOfFile({ path }: KeptFile): FileKind {
  if (isNotebook(path)) return 'notebook';
  return documents.get(endingOf(path)) ?? (imageTypes.has(endingOf(path)) ? 'image' : 'text');
}

/** Undefined where it is no notebook that can be read. */
export function cellsOfFile(file: KeptFile, text: string): readonly Cell[] | undefined {
  const notebook = isNotebook(file.path) ? readNotebook(text) : undefined;
  return notebook && 'cells' in notebook ? notebook.cells : undefined;
}

/** A line, with up to two above it. */
export function linesAt(
  out: string,
  file: KeptFile,
  cell: number | undefined,
  line: number | undefined,
): string | undefined {
  const bytes = line === undefined ? undefined : readKeptFile(out, file);
  if (!bytes || line === undefined) return undefined;
  const whole = decodeText(bytes);
  const text = cell === undefined ? whole : cellsOfFile(file, whole)?.[cell - 1]?.source;
  const lines = text?.split('\n').slice(Math.max(0, line - 3), line);
  return lines?.map((each) => each.slice(0, 500)).join('\n');
}
