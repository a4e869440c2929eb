import type { KeptFile } from '../../classroom/output/kept-files.ts';
import type { Student } from '../../classroom/roster/class-list.ts';
import { isSource } from '../../languages/registry.ts';
import { markup, type Markup } from '../../reports/html/markup.ts';
import { entriesOf } from '../../reports/wording.ts';
import { digest } from '../../system/digest.ts';
import { nameOf, stemOf } from '../../text/paths.ts';
import { fileKey } from '../desk/standing.ts';
import { endingOf, kindOfFile } from '../files/contents.ts';
import { FileComments } from './comments.ts';
import { current, onKey } from './controls.ts';
import { absent, FileBody } from './file-body.ts';
import type { Scene } from './scene.ts';

const mostTabs = 200;
const documentKinds = ['pdf', 'word', 'markdown', 'image'];

export class FilesPane {
  private readonly files: readonly KeptFile[];
  private readonly file: KeptFile | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly student: Student,
  ) {
    const { graded } = scene.standing.rowOf(student);
    const entries = graded ? entriesOf(graded.report) : [];
    const rank = (file: KeptFile): number =>
      entries.includes(file.path) ? -2 : isSource(file.path) ? -1 : documentRank(file);
    this.files = scene.standing
      .filesOf(student)
      .slice(0, mostTabs)
      .sort((one, other) => rank(one) - rank(other) || one.path.localeCompare(other.path, 'en'));
    const [sort, stem] = scene.place.like?.split('.') ?? [];
    const alike = this.files.filter((each) => sortOf(each) === sort);
    this.file =
      this.files.find((each) => fileKey(each) === scene.place.file) ??
      alike.find((each) => stemKey(each) === stem) ??
      this.files.find(
        (each) => sort !== 'code' && !isSource(each.path) && stemKey(each) === stem,
      ) ??
      alike[0] ??
      this.files[0];
  }

  part(): Markup {
    const { scene, student, files, file } = this;
    if (!file) {
      const why = student.handin
        ? 'The output folder has no files of this hand-in.'
        : 'Nothing was handed in.';
      return markup`<section class="files" aria-label="Files">${absent(why)}</section>`;
    }
    const at = files.indexOf(file);
    const commented = [...(scene.standing.rowOf(student).review?.marks.lines?.values() ?? [])];
    const tabs = files.map((each, index) => {
      const link = scene.link({ file: fileKey(each), like: `${sortOf(each)}.${stemKey(each)}` });
      const [next, last] = [(at + 1) % files.length, (at + files.length - 1) % files.length];
      const count = commented.filter((note) => note.file === each.path).length;
      return markup`<a href="${link}"${current(each === file)}${onKey(index === next && ']', index === last && '[')}>${scene.fileName(student, each.path)}${count > 0 && markup` <span class="count">${count}</span>`}</a>`;
    });
    const comments = new FileComments(scene, student, file);
    const body = new FileBody(scene, student, file, comments);
    // Before the comments that it leaves over.
    const content = body.part();
    const { source } = scene.place;
    const hasSource = ['markdown', 'notebook'].includes(kindOfFile(file));
    const hasLines = ['text', 'notebook', source && 'markdown'].includes(kindOfFile(file));
    const hidesPictures = scene.isBlind && !scene.place.reveal && kindOfFile(file) !== 'text';
    const name = nameOf(scene.fileName(student, file.path));
    return markup`<section class="files" aria-label="Files">
      <header>
        <nav class="tabs" aria-label="Files">${tabs}</nav>
        <div class="tools">
          ${hasSource && markup`<a href="${scene.link({ source: source ? undefined : '1' })}">${source ? 'Formatted' : 'Source'}</a>`}
          ${hidesPictures && markup`<a href="${scene.link({ reveal: '1' })}">Show pictures</a>`}
          ${hasLines && markup`<input id="line" aria-label="The number of a line to comment on" placeholder="Line" autocomplete="off" data-line-number${onKey('l')}>`}
          <button type="button" data-line="0.0" title="Comment on this file"${onKey(!hasLines && 'l')}>Comment</button>
          ${file.digest && markup`<a href="${body.address()}" download="${name}">Download</a>`}
        </div>
      </header>
      <div class="viewer" id="viewer-${body.address()}" tabindex="0">${comments.rest()}${content}</div>
    </section>`;
  }
}

function documentRank(file: KeptFile): number {
  const rank = documentKinds.indexOf(kindOfFile(file));
  return rank < 0 ? documentKinds.length : rank;
}

/** One student's design is a PDF and the next one's a Word file, so documents are one sort. */
function sortOf(file: KeptFile): string {
  if (isSource(file.path)) return 'code';
  return documentKinds.includes(kindOfFile(file))
    ? 'document'
    : digest(endingOf(file.path)).slice(0, 6);
}

function stemKey({ path }: KeptFile): string {
  return digest(stemOf(path).toLowerCase()).slice(0, 6);
}
