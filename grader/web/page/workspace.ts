// The editor with its tabs, and all that the student can do to their files.
import { allLanguages, isNotebook, languageOf, languageTable } from '../../languages/registry.ts';
import { say, tell, type Remark } from '../../model/message.ts';
import type { Language } from '../../model/results.ts';
import { draw, element, onClick } from '../../reports/html/dom.ts';
import { markup } from '../../reports/html/markup.ts';
import { nameOf } from '../../text/paths.ts';
import type { DraftFile } from '../draft-file.ts';
import type { SiteData } from '../site-data.ts';
import { bytesOf, Drafts, tooLargeToKeep, type Draft } from './drafts.ts';
import { Editor } from './editor.ts';
import { askFileName } from './file-name.ts';
import { student } from './locale.ts';
import { notify } from './notice.ts';
import { withOpened } from './opening.ts';
import { keep, onChangeElsewhere, recall } from './storage.ts';

export class Workspace {
  draft: Draft;
  private readonly drafts: Drafts;
  private readonly languages: readonly Language[];
  private checked: readonly string[] = [];
  private readonly picker = element('language', HTMLSelectElement);
  private readonly editor = new Editor(element('editor', HTMLElement), (text) => {
    // An Undo that is still on offer would now lose what was typed.
    notify();
    this.save(this.withShown({ path: this.draft.shown, text }));
  });

  constructor(
    private readonly site: SiteData,
    private readonly onChange: (draft: Draft) => void,
    private readonly onStartOver: () => void,
  ) {
    this.drafts = new Drafts(site);
    this.languages = site.starters.map(({ language }) => language);
    const last = this.languages.find((language) => language === recall('language'));
    this.draft = this.drafts.load(last ?? this.languages[0] ?? allLanguages[0]);
    this.remindOfLost(this.draft.language);
    this.draw();
    this.picker.addEventListener('change', () => {
      const language = this.picker.value as Language;
      this.remindOfLost(language);
      this.show(this.drafts.load(language));
    });
    onClick('tab', (shown) => {
      this.show({ ...this.draft, shown });
      document.querySelector<HTMLElement>('[data-tab][aria-current="true"]')?.focus();
    });
    onClick('file', (action) => {
      element('file-menu', HTMLElement).hidePopover();
      void this.act(action);
    });
    onChangeElsewhere(
      () => this.drafts.keyOf(this.draft.language),
      () => {
        // An Undo that is still on offer would now lose what was done there.
        notify();
        this.draft = this.drafts.reload(this.draft);
        if (this.drafts.isUntouched(this.draft)) this.onStartOver();
        this.onChange(this.draft);
        this.draw();
      },
    );
  }

  /** Adds opened files to those in their language. False where nothing was taken. */
  open(files: readonly DraftFile[]): boolean {
    const has = (language: Language): DraftFile | undefined =>
      files.find(({ path }) => nameOf(path) === this.drafts.starter(language).shown) ??
      files.find(({ path }) => languageOf(path) === language);
    const language = [this.draft.language, ...this.languages].find(has);
    const isKnown = ({ path }: DraftFile): boolean =>
      this.draft.files.some((each) => each.path === path);
    const take = (): void =>
      this.take(files, language ?? this.draft.language, language && has(language)?.path);
    if (language || files.some(isKnown)) {
      take();
      return true;
    }
    const languages = this.languages.map((each) => languageTable[each].name);
    notify(say('notice.no-code', { languages }), files[0] && { 'add-data': take });
    return false;
  }

  localeChanged(): void {
    this.draft = this.drafts.isUntouched(this.draft)
      ? this.drafts.starter(this.draft.language)
      : this.draft;
    this.onChange(this.draft);
    this.draw();
  }

  /** Tags the files that the result is about, among several that could be. */
  markChecked(paths: readonly string[]): void {
    this.checked = paths;
    this.drawTabs();
  }

  private remindOfLost(language: Language): void {
    const lost = this.drafts.lost(language);
    if (lost.length > 0) notify(say('notice.gone', { names: namesOf(lost) }));
  }

  /** `code` is the path of the opened file to show, unless all are data. */
  private take(opened: readonly DraftFile[], language: Language, code?: string): void {
    const before = this.drafts.load(language);
    const given = this.drafts.originOf(before).files;
    const isSolution = code !== undefined && !this.site.hasProblems;
    const { files, setAside } = withOpened(before.files, opened, given, isSolution);
    const focus = code === undefined ? before.focus : opened.map(({ path }) => path);
    const draft = { language, files, shown: code ?? before.shown, focus };
    const large = tooLargeToKeep(files).filter((file) => opened.includes(file));
    const said = [
      setAside[0] && say('notice.set-aside', { names: namesOf(pathsOf(setAside)) }),
      large[0] && say('notice.not-kept', { names: namesOf(pathsOf(large)) }),
      isNotebook(draft.shown) && say('notice.notebook'),
    ].flatMap((each) => each || []);
    notify(said, { undo: () => this.show(before) });
    this.show(draft);
  }

  /** On a shared computer, nothing may stay behind in any language. */
  private startOver(): void {
    const { draft } = this;
    const all = this.drafts.clear();
    // A second click must leave the first one's Undo.
    if (!all.every((each) => this.drafts.isUntouched(each)))
      notify(say('notice.started-over'), {
        undo: () => {
          for (const each of all) this.drafts.save(each);
          this.show(draft);
        },
      });
    this.onStartOver();
    this.show(this.drafts.starter(draft.language));
  }

  private async act(action: string): Promise<void> {
    const { draft, shownFile: file } = this;
    const others = draft.files.filter((each) => each !== file);
    if (action === 'download') return download(file);
    if (action === 'reset') return this.startOver();
    if (action === 'new' || action === 'rename') {
      const isNew = action === 'new';
      const path = await askFileName(isNew ? '' : file.path, pathsOf(isNew ? draft.files : others));
      if (path === undefined) return;
      notify();
      const added = { ...draft, files: [...draft.files, { path, text: '' }], shown: path };
      this.show(isNew ? added : this.withShown({ ...file, path }));
      return this.editor.focus();
    }
    const [next] = others;
    const left = next && { ...draft, files: others, shown: next.path };
    notify(say('notice.removed', { name: file.path }), { undo: () => this.show(draft) });
    this.show(left ?? this.drafts.starter(draft.language));
  }

  private get shownFile(): DraftFile {
    const { files, shown } = this.draft;
    return files.find(({ path }) => path === shown) ?? { path: shown, text: '' };
  }

  private withShown(file: DraftFile): Draft {
    const { draft } = this;
    const files = draft.files.map((each) => (each.path === draft.shown ? file : each));
    return { ...draft, files, shown: file.path };
  }

  private save(given: Draft): void {
    const { shown, focus } = given;
    const draft =
      languageOf(shown) && !focus.includes(shown) ? { ...given, focus: [shown] } : given;
    this.draft = draft;
    if (!this.drafts.save(draft)) notify(say('notice.no-storage'));
    this.onChange(draft);
  }

  private show(draft: Draft): void {
    keep('language', draft.language);
    this.save(draft);
    this.draw();
  }

  private draw(): void {
    this.picker.value = this.draft.language;
    this.drawTabs();
    this.editor.show(this.shownFile);
  }

  private drawTabs(): void {
    const { files, shown } = this.draft;
    const isChoice =
      !this.site.hasProblems && files.filter(({ path }) => languageOf(path)).length > 1;
    const tabs = files.map(
      ({ path }) =>
        markup`<button type="button" data-tab="${path}" aria-current="${String(path === shown)}">${path}${
          isChoice &&
          this.checked.includes(path) &&
          markup` <span class="tag">${tell(student, 'page.checked')}</span>`
        }</button>`,
    );
    draw(element('tabs', HTMLElement), tabs);
  }
}

function pathsOf(files: readonly DraftFile[]): string[] {
  return files.map(({ path }) => path);
}

function namesOf(paths: readonly string[]): Remark {
  return paths.length > 3 ? say('notice.files', { count: paths.length }) : paths.join(', ');
}

function download(file: DraftFile): void {
  const href = URL.createObjectURL(new Blob([bytesOf(file)], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: nameOf(file.path) }).click();
}
