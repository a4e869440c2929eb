import { tell } from '../model/message.ts';
import { isMissedExtra } from '../model/points.ts';
import type { CheckResult, Report } from '../model/results.ts';
import { detailsOf, overviewOf, shareOf } from './details.ts';
import { oneLine } from './text/layout.ts';
import {
  headlineOf,
  isPending,
  isUndecided,
  noteOn,
  pointsOf,
  readerOf,
  verdictOf,
} from './wording.ts';

interface Case {
  readonly name: string;
  readonly outcome?: 'failure' | 'error' | 'skipped';
  readonly message?: string;
  readonly body?: string;
}

type Attributes = Readonly<Record<string, string | number>>;

/** GitLab refuses a file of 30 MB. */
const maxBytes = 25_000_000;

export function renderJunit(report: Report): string {
  const cases = casesOf(report);
  const count = (wanted: Case['outcome']): number =>
    cases.filter(({ outcome }) => outcome === wanted).length;
  const suite = {
    name: report.exercise,
    tests: cases.length,
    failures: count('failure'),
    errors: count('error'),
    skipped: count('skipped'),
    time: 0,
  };
  const { status, score, maxScore, seed } = report;
  const properties: Attributes =
    status === 'error' ? { status, seed } : { status, score, maxScore, seed };
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes(suite)}>`,
    `  <testsuite${attributes(suite)}>`,
    '    <properties>',
    ...Object.entries(properties).map(
      ([name, value]) => `      <property${attributes({ name, value })}/>`,
    ),
    '    </properties>',
    ...cases.map((each) => element(each, report.exercise)),
    `    <system-out>${escaped(overviewOf(report))}</system-out>`,
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}

function casesOf(report: Report): Case[] {
  // Of tests with one name, GitLab keeps only the first.
  const titles = [...report.checks, ...report.unchecked].map(({ title }) => title);
  const nameOf = ({ id, title }: { id: string; title: string }): string =>
    titles.indexOf(title) === titles.lastIndexOf(title) ? title : `${title} (${id})`;
  const room = shareOf(report, maxBytes);
  const cases = report.checks.map((check): Case => {
    const [failure] = check.failures;
    const reader = readerOf(report, check);
    const cause = failure
      ? headlineOf(failure, reader)
      : (noteOn(check, reader) ?? verdictOf(check, reader));
    const message = `${pointsOf(check, reader)}: ${oneLine(cause)}`;
    const body = detailsOf(check, report, room) || message;
    return { name: nameOf(check), outcome: outcomeOf(check), message, body };
  });
  const notRun = report.unchecked.map((check): Case => ({
    name: nameOf(check),
    outcome: 'skipped',
    message: tell(report, 'check.not-here'),
  }));
  // A run that broke, or found nothing to grade, must not read as a green suite.
  const outcome = report.status === 'error' ? 'error' : 'failure';
  const isSaid =
    report.status === 'passed' ||
    (!isUndecided(report) && cases.some((each) => each.outcome === outcome));
  const body = overviewOf(report);
  const name = tell(report, 'report.grading');
  const whole: Case = { name, outcome, message: oneLine(body), body };
  return [...cases, ...notRun, ...(isSaid ? [] : [whole])];
}

function outcomeOf(check: CheckResult): Case['outcome'] {
  if (check.status === 'passed') return undefined;
  if (check.status === 'skipped' || isPending(check) || isMissedExtra(check)) return 'skipped';
  return check.status === 'error' ? 'error' : 'failure';
}

function element({ name, outcome, message = '', body = '' }: Case, classname: string): string {
  const open = `    <testcase${attributes({ classname, name, time: 0 })}`;
  if (!outcome) return `${open}/>`;
  const child = `<${outcome}${attributes({ message })}>${escaped(body)}</${outcome}>`;
  return `${open}>\n      ${child}\n    </testcase>`;
}

function attributes(values: Attributes): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escaped(oneLine(String(value), 500))}"`)
    .join('');
}

/** Control characters are spelled out by now. These others are no XML even when escaped. */
function escaped(text: string): string {
  return text
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
