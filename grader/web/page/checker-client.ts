import { tell } from '../../model/message.ts';
import type { Language } from '../../model/results.ts';
import type { Submission } from '../../model/submission.ts';
import type { News, Order } from '../checker/messages.ts';
import type { SiteData } from '../site-data.ts';
import { student } from './locale.ts';

/** The page's end of the checker's worker, which is started anew after it broke or was stopped. */
export class CheckerClient {
  private worker: Worker | undefined;
  private readonly prepared = new Set<Language>();
  private readonly script: string;

  constructor(
    private readonly site: SiteData,
    private readonly onNews: (news: News) => void,
  ) {
    // Only a worker that is made from a blob inherits the page's security policy.
    const code = `import ${JSON.stringify(new URL(`${site.folder}/checker.js`, location.href))};`;
    this.script = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  }

  prepare(language: Language): void {
    if (!this.prepared.has(language)) this.send({ kind: 'prepare', language });
    this.prepared.add(language);
  }

  check(submission: Submission, focus: readonly string[]): void {
    this.send({ kind: 'check', submission, focus });
  }

  /** The workers that run the student's code end with it. */
  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.prepared.clear();
  }

  private send(order: Order): void {
    (this.worker ??= this.start()).postMessage(order);
  }

  private start(): Worker {
    const worker = new Worker(this.script, { type: 'module' });
    const receive = (news: News): void => {
      if (worker !== this.worker) return;
      // A checker would remember a download that failed.
      if (news.kind === 'broke' || (news.kind === 'report' && news.report.status === 'error'))
        this.stop();
      this.onNews(news);
    };
    worker.onmessage = ({ data }: MessageEvent<News>) => receive(data);
    worker.onerror = ({ message }) =>
      receive({ kind: 'broke', message: message || tell(student, 'result.no-script') });
    worker.postMessage({ kind: 'open', site: this.site } satisfies Order);
    return worker;
  }
}
