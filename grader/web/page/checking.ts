// The Check button, and what is said while Python loads and the checks run.
import { languageTable } from '../../languages/registry.ts';
import type { Readiness } from '../../languages/wasm/platform.ts';
import { say, tell, wordsFor, type Remark } from '../../model/message.ts';
import type { Language } from '../../model/results.ts';
import { element } from '../../reports/html/dom.ts';
import { entriesOf } from '../../reports/wording.ts';
import type { News } from '../checker/messages.ts';
import type { SiteData } from '../site-data.ts';
import { CheckerClient } from './checker-client.ts';
import { haveSameFiles, submissionOf, type Draft } from './drafts.ts';
import { student } from './locale.ts';
import { notify } from './notice.ts';
import {
  clearResult,
  markStale,
  revealResult,
  showBreakdown,
  showRepairs,
  showReport,
} from './result.ts';
import { keep, recall } from './storage.ts';

const slowMilliseconds = 4000;

export class Checking {
  private readonly button = element('check', HTMLButtonElement);
  private readonly checker: CheckerClient;
  private progress: Readiness = { stage: 'ready' };
  /** The draft that is being checked, the one that waits its turn, and the one last reported on. */
  private running: Draft | undefined;
  private waiting: Draft | undefined;
  private reported: Draft | undefined;
  private slowTimer: ReturnType<typeof setTimeout> | undefined;
  private runningLocale = '';
  private summary: Remark = '';
  private language: Language | undefined;

  constructor(
    site: SiteData,
    private readonly current: () => Draft,
    private readonly onChecked: (paths: readonly string[]) => void,
  ) {
    this.checker = new CheckerClient(site, (news) => this.hear(news));
    this.button.addEventListener('click', ({ detail: clicks }) => {
      if (!this.running) this.check();
      else if (clicks < 2) this.stop();
    });
    addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
      if (key === 'Enter' && (ctrlKey || metaKey)) this.check();
    });
    // A browser closes a tab that runs out of memory, and tells the page nothing.
    if (recall('running', 'sessionStorage')) notify(say('notice.unfinished'));
    keepRunning(false);
    this.button.textContent = tell(student, 'page.check');
    addEventListener('pagehide', () => keepRunning(false));
  }

  draftChanged(): void {
    const draft = this.current();
    const { language } = draft;
    // Not at each key: that would try a failed download again and again.
    if (language !== this.language) {
      this.checker.prepare((this.language = language));
      this.show();
    }
    if (this.reported?.language === language) markStale(!haveSameFiles(this.reported, draft));
  }

  /** The locale has a say in the result, and in its words. */
  localeChanged(): void {
    if (this.running ?? this.reported) this.check();
    this.show();
  }

  /** A result quotes the code that it is about. */
  forget(): void {
    if (this.running) this.stop();
    this.reported = undefined;
    this.finish('');
    this.onChecked([]);
    clearResult();
  }

  check(): void {
    const draft = this.current();
    if (this.running) {
      const isSame = asksTheSame(draft, this.running) && this.runningLocale === student.locale;
      this.waiting = isSame ? undefined : draft;
      return;
    }
    this.running = draft;
    this.runningLocale = student.locale;
    keepRunning(true);
    this.checker.prepare(draft.language);
    this.checker.check({ ...submissionOf(draft), locale: student.locale }, draft.focus);
    this.show();
  }

  private stop(): void {
    this.checker.stop();
    this.progress = { stage: 'ready' };
    this.finish(say('status.stopped'));
    this.checker.prepare(this.current().language);
  }

  private hear(news: News): void {
    if (news.kind === 'progress') {
      this.progress = news.progress;
      return this.show();
    }
    const { running, waiting } = this;
    if (news.kind === 'repair') return running ? undefined : showRepairs(news.report);
    if (news.kind === 'broke') {
      this.progress = { stage: 'ready' };
      showBreakdown(news.message);
      return this.finish(say('status.not-checked'));
    }
    this.reported = running;
    this.finish(showReport(news.report));
    this.onChecked(entriesOf(news.report));
    this.draftChanged();
    if (waiting) this.check();
    else revealResult();
  }

  private finish(summary: Remark): void {
    this.running = this.waiting = undefined;
    this.summary = summary;
    keepRunning(false);
    this.show();
  }

  private show(): void {
    const { running, progress } = this;
    const status = element('status', HTMLElement);
    const bar = element('progress', HTMLProgressElement);
    const { name, family, needsCompiler } = languageTable[(running ?? this.current()).language];
    const isLoading = progress.stage !== 'ready' && progress.family === family;
    const loading = say(
      progress.stage === 'downloading' ? 'status.downloading' : 'status.starting',
      { name },
    );
    const text = wordsFor(
      isLoading
        ? loading
        : running
          ? say('status.checking')
          : needsCompiler
            ? say('status.no-compiler', { name })
            : this.summary,
      student,
    );
    if (status.textContent !== text) status.textContent = text;
    this.button.textContent = tell(student, running ? 'page.stop' : 'page.check');
    this.button.classList.toggle('primary', !running);
    element('result', HTMLElement).ariaBusy = String(running !== undefined);
    bar.hidden = !isLoading && !running;
    if (isLoading && progress.stage === 'downloading') bar.value = progress.share;
    else bar.removeAttribute('value');

    clearTimeout(this.slowTimer);
    const slow = tell(student, 'status.slow');
    if (running && !isLoading)
      this.slowTimer = setTimeout(() => (status.textContent = slow), slowMilliseconds);
  }
}

/** Of the same files, another tab may have another solution checked. */
function asksTheSame(one: Draft, other: Draft): boolean {
  return one.files === other.files && one.focus.join('\n') === other.focus.join('\n');
}

function keepRunning(isRunning: boolean): void {
  keep('running', isRunning ? 'yes' : undefined, 'sessionStorage');
}
