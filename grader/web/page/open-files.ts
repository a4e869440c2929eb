// Files that the student picks, or drops on the page.
import { isNotebook } from '../../languages/registry.ts';
import { say } from '../../model/message.ts';
import { element } from '../../reports/html/dom.ts';
import { isJunk, isProjectFolder, isZip, otherArchiveKind } from '../../submission/file-kinds.ts';
import { limits, megabytes } from '../../submission/limits.ts';
import { Unreadable } from '../../submission/refusal.ts';
import { draftFile, type DraftFile } from '../draft-file.ts';

interface Found {
  readonly path: string;
  readonly file: File;
}

/** Each file gets a tab. */
const mostFiles = 100;

/** `take` gets a promise that rejects with an `Unreadable` where they cannot be taken. */
export function onFilesOpened(take: (files: Promise<DraftFile[]>) => void): void {
  const picker = element('picker', HTMLInputElement);
  element('open', HTMLButtonElement).addEventListener('click', () => picker.click());
  picker.addEventListener('change', () => {
    take(read(loose(picker.files)));
    // Otherwise the same file, saved again, could not be picked again.
    picker.value = '';
  });

  const overlay = element('drop', HTMLElement);
  const handle = (event: DragEvent): void => {
    const { dataTransfer, type } = event;
    if (!dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    // The editor would paste the file's text as well.
    event.stopPropagation();
    overlay.hidden = type === 'drop';
    if (type === 'drop') take(dropped(dataTransfer).then(read));
  };
  for (const type of ['dragenter', 'dragover', 'drop'] as const)
    addEventListener(type, handle, { capture: true });
  overlay.addEventListener('dragleave', () => (overlay.hidden = true));
}

function loose(files: FileList | null): Found[] {
  return [...(files ?? [])].map((file) => ({ path: file.name, file }));
}

async function dropped({ items, files }: DataTransfer): Promise<Found[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return loose(files);
  const [first] = entries;
  const isWrapper = first && entries.length === 1 && !isProjectFolder(first.name);
  const found: Found[] = [];
  await walk(isWrapper ? await list(first) : entries, '', found);
  return found;
}

async function walk(entries: FileSystemEntry[], folder: string, found: Found[]): Promise<void> {
  if (entries.some(({ name }) => name === 'pyvenv.cfg')) return;
  for (const entry of entries) {
    const { name, isDirectory } = entry;
    if (found.length > mostFiles) return;
    if (isJunk({ name, kind: isDirectory ? 'folder' : 'file' })) continue;
    if (isDirectory) await walk(await list(entry), `${folder}${name}/`, found);
    else {
      const file = await new Promise<File>((...ends) =>
        (entry as FileSystemFileEntry).file(...ends),
      );
      found.push({ path: folder + name, file });
    }
  }
}

async function list(folder: FileSystemEntry): Promise<FileSystemEntry[]> {
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (some.length === 0) return entries;
    entries.push(...some);
  }
}

async function read(found: readonly Found[]): Promise<DraftFile[]> {
  const [first] = found;
  if (first && found.length === 1 && (isZip(first.path) || otherArchiveKind(first.path)))
    throw new Unreadable(say('notice.archive', { name: first.path }));
  if (found.length > mostFiles)
    throw new Unreadable(say('notice.many-files', { limit: mostFiles }));
  const sizeOf = (some: readonly Found[]): number =>
    some.reduce((sum, { file }) => sum + file.size, 0);
  if (
    sizeOf(found) > limits.notebookBytes ||
    sizeOf(found.filter(({ path }) => !isNotebook(path))) > limits.fileBytes
  )
    throw new Unreadable(say('notice.too-large', { limit: megabytes(limits.fileBytes) }));
  const files = found.map(async ({ path, file }) => {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return { ...draftFile({ path: path.normalize('NFC'), bytes }), isOpened: true };
  });
  return (await Promise.all(files)).sort((one, other) => (one.path < other.path ? -1 : 1));
}
