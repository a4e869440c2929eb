import { languageFor, tell, type Reader } from '../../../model/message.ts';
import type { CheckResult, Failure, UncheckedPoints } from '../../../model/results.ts';
import { verdictIn, type Verdict } from '../../verdicts.ts';
import { noteOn, openPointsOf, pointsOf, verdictOf } from '../../wording.ts';
import { markup, type Content, type Markup } from '../markup.ts';
import { failurePart, paragraph } from './failure.ts';

const signs: Readonly<Record<Verdict, string>> = {
  passed: '✓',
  partial: '◐',
  failed: '✗',
  skipped: '–',
  ungraded: '–',
  overridden: '–',
  'needs-review': '?',
  error: '!',
};

const maxFailures = 5;

/** Every check in order, and after them those that were not run. */
export function checksPart(
  checks: readonly CheckResult[],
  unchecked: readonly UncheckedPoints[],
  reader: Reader,
  readerOf: (check: CheckResult) => Reader = () => reader,
): Content {
  const items = [
    ...checks.map((check, index) => checkPart(check, checks.slice(0, index), readerOf(check))),
    ...unchecked.map((check) => uncheckedPart(check, reader)),
  ];
  return items.length > 0 && markup`<ol class="checks">${items}</ol>`;
}

/** Says the verdict by shape as well as by colour. It is for the eye only. */
export function signPart(verdict: Verdict): Markup {
  return markup`<span class="sign ${verdict}" aria-hidden="true">${signs[verdict]}</span>`;
}

export function hiddenTag(reader: Reader): Markup {
  return markup`<span class="tag">${tell(reader, 'verdict.hidden-check')}</span>`;
}

/** Keeps a hidden check's case off a projector until somebody asks for it. */
export function foldHidden(content: Content): Markup {
  return markup`<details class="secret">
    <summary>Show the hidden case, which students cannot see</summary>
    <div class="stack">${content}</div>
  </details>`;
}

function checkPart(check: CheckResult, earlier: readonly CheckResult[], reader: Reader): Markup {
  const verdict = verdictIn(check);
  const isPlain = verdict === 'passed' || verdict === 'failed';
  const details = detailsOf(check, earlier, reader);
  const isSecret =
    check.hidden && (check.failures.length > 0 || (check.note && check.status !== 'skipped'));
  return markup`<li class="check" lang="${languageFor(reader)}">
    <h3>${signPart(verdict)}
      <span class="title">${check.title}
        <span class="${isPlain ? 'spoken' : 'tag'}">${verdictOf(check, reader)}</span>
        ${check.hidden && hiddenTag(reader)}</span>
      <span class="points">${pointsOf(check, reader)}</span></h3>
    ${details.length > 0 && markup`<div class="stack">${isSecret ? foldHidden(details) : details}</div>`}
  </li>`;
}

/** A failure whose cause an earlier check shows is only a pointer to that check. */
function detailsOf(check: CheckResult, earlier: readonly CheckResult[], reader: Reader): Content[] {
  const shownBy = ({ sameAs }: Failure): CheckResult | undefined =>
    earlier.find(({ id, failures }) => id === sameAs && failures.length > 0);
  const own = check.failures.filter((failure) => !shownBy(failure));
  const others = new Set(check.failures.flatMap((failure) => shownBy(failure) ?? []));
  const shown = own.slice(0, maxFailures);
  const fails = own.length > 0 ? 'check.also-same-cause' : 'check.same-cause';
  const remarks = [
    own.length > shown.length
      ? tell(reader, 'check.more-failures', { count: own.length - shown.length })
      : '',
    ...[...others].map(({ title }) => tell(reader, fails, { title: `“${title}”` })),
    noteOn(check, reader),
  ];
  return [
    ...shown.map((failure, index) => {
      const hintFollows = shown.slice(index + 1).some(({ hint }) => hint === failure.hint);
      return failurePart(hintFollows ? { ...failure, hint: undefined } : failure, reader);
    }),
    ...remarks.filter(Boolean).map((remark) => paragraph(remark, 'faint')),
  ];
}

function uncheckedPart(check: UncheckedPoints, reader: Reader): Markup {
  const { title, reason } = check;
  return markup`<li class="check">
    <h3>${signPart('skipped')}
      <span class="title">${title}
        <span class="tag">${tell(reader, reason === 'hidden' ? 'verdict.hidden-here' : 'verdict.not-here')}</span></span>
      <span class="points">${openPointsOf(check, reader)}</span></h3>
  </li>`;
}
