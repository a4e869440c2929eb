// A program's files, as text and as its harness gets them.
import { strFromU8 } from 'fflate';
import type { Message } from '../model/message.ts';
import type { Frame } from '../model/results.ts';
import type { Program, SubmittedFile } from '../model/submission.ts';
import type { WireFile } from '../runner/protocol.ts';
import { decodeText } from '../text/decode.ts';
import { remember } from '../text/memoize.ts';
import { folderOf, stemOf } from '../text/paths.ts';
import { type ScriptCell, cellsIn, inCell } from './notebook/cells.ts';
import { type Script, scriptOf } from './notebook/script.ts';
import { isNotebook, isSource, languageOf, usualLanguages } from './registry.ts';

/** Parsing takes a second for each megabyte, and a hand-in may hold 32. */
const parsedLength = 500_000;

const texts = new WeakMap<Uint8Array, string>();
const encoded = new WeakMap<Uint8Array, string>();

const scripts = new WeakMap<Uint8Array, Script>();
const cells = new WeakMap<Uint8Array, readonly ScriptCell[]>();

function scriptIn({ bytes }: SubmittedFile): Script {
  return remember(scripts, bytes, () => scriptOf(decodeText(bytes)));
}

/** The text of a notebook is its script: see notebook/cells.ts. */
export function textOf(file: SubmittedFile): string {
  if (isNotebook(file.path)) return scriptIn(file).text;
  return remember(texts, file.bytes, () => decodeText(file.bytes));
}

/** Why a file that is named as a notebook cannot be run. It completes "This file …". */
export function notebookProblem(file: SubmittedFile): Message | undefined {
  return isNotebook(file.path) ? scriptIn(file).problem : undefined;
}

function cellsOf(file: SubmittedFile): readonly ScriptCell[] {
  return isNotebook(file.path) ? remember(cells, file.bytes, () => cellsIn(textOf(file))) : [];
}

/** The texts that are compiled each on its own: a notebook's code cells, or else the whole file. */
function unitsOf(file: SubmittedFile): string[] {
  if (!isNotebook(file.path)) return [textOf(file)];
  return cellsOf(file).flatMap(({ isCode, text }) => (isCode ? `${text}\n` : []));
}

/** Counts the decoded text, so that CRLF or UTF-16 costs nothing. */
export function sizeOfCode(file: SubmittedFile): number {
  return new TextEncoder().encode(unitsOf(file).join('')).length;
}

/** A line of a file's text, as the student knows it. */
export function placeIn(file: SubmittedFile, line: number): Pick<Frame, 'file' | 'cell' | 'line'> {
  return { file: file.path, ...inCell(cellsOf(file), line) };
}

/** The part of a file in which imports and definitions are looked for. */
export function parsedPart(file: SubmittedFile): string {
  return textOf(file).slice(0, parsedLength);
}

/** The same, for a parser that must not read on from one cell into the next. */
export function parsedUnits(file: SubmittedFile): string[] {
  let room = parsedLength;
  return unitsOf(file).flatMap((unit) => {
    const part = unit.slice(0, Math.max(0, room));
    room -= unit.length;
    return part || [];
  });
}

export function entryText({ files, entry }: Program): string {
  const file = files.find(({ path }) => path === entry);
  return file ? textOf(file) : '';
}

/** Where the exercise's files lie once they are laid beside the entry file. */
export function pathsBeside(entry: string, laid: readonly SubmittedFile[]): Set<string> {
  return new Set(laid.map(({ path }) => folderOf(entry) + path));
}

export function moduleNames(files: readonly { readonly path: string }[]): Set<string> {
  return new Set(files.map(({ path }) => stemOf(path.split('/')[0] ?? '')));
}

/** A source is laid as UTF-8, and every other file byte for byte. */
export function wireFile(file: SubmittedFile, fromSource = (text: string) => text): WireFile {
  const { path } = file;
  if (!languageOf(path)) return rawFile(file);
  return rawFile({ path, bytes: new TextEncoder().encode(fromSource(textOf(file))) });
}

/** For an interpreter, to which a compiler's sources are data. */
export function scriptFile(file: SubmittedFile, fromSource?: (text: string) => string): WireFile {
  return isSource(file.path, usualLanguages) ? wireFile(file, fromSource) : rawFile(file);
}

export function rawFile({ path, bytes }: SubmittedFile): WireFile {
  return { path, base64: remember(encoded, bytes, () => btoa(strFromU8(bytes, true))) };
}

const lines = new WeakMap<Uint8Array, readonly string[]>();

/** Adds the text of the frame's line. Undefined for a file that is not the program's. */
export function withCode(frame: Frame, files: readonly SubmittedFile[]): Frame | undefined {
  const file = files.find(({ path }) => path === frame.file);
  if (!file) return undefined;
  const code = remember(lines, file.bytes, () => textOf(file).split('\n'))[frame.line - 1];
  const placed = { ...frame, ...placeIn(file, frame.line) };
  return code?.trim() ? { ...placed, code: code.trim().slice(0, 200) } : placed;
}
