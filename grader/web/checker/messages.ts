// What the page and the checker, which runs in a worker of its own, say to each other.
import type { Readiness } from '../../languages/wasm/platform.ts';
import type { Language, Report } from '../../model/results.ts';
import type { Submission } from '../../model/submission.ts';
import type { SiteData } from '../site-data.ts';

export type Order =
  | { readonly kind: 'open'; readonly site: SiteData }
  /** Gets a language ready, so that the first check need not wait for it. */
  | { readonly kind: 'prepare'; readonly language: Language }
  | { readonly kind: 'check'; readonly submission: Submission; readonly focus: readonly string[] };

export type News =
  | { readonly kind: 'progress'; readonly progress: Readiness }
  | { readonly kind: 'report'; readonly report: Report }
  /** Follows a report, where a change was found that mends the code. */
  | { readonly kind: 'repair'; readonly report: Report }
  /** The checker is of no more use, and a new one is needed. */
  | { readonly kind: 'broke'; readonly message: string };
