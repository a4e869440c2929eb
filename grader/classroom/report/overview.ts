// The figures and charts. They name nobody, so they are drawn once and need no script.
import { markup, type Content, type Markup } from '../../reports/html/markup.ts';
import { hiddenTag } from '../../reports/html/parts/check.ts';
import { counted, decimal } from '../../reports/wording.ts';
import type { ClassResults } from '../results.ts';
import { pendingPoints } from './grade.ts';
import { queueSize } from './queue.ts';
import {
  binsOf,
  maxScoreOf,
  medianOf,
  passRatesOf,
  percent,
  scoresOf,
  type Bin,
  type PassRate,
} from './statistics.ts';

export function overviewPart(results: ClassResults): Markup {
  const { students } = results;
  const scores = scoresOf(students);
  const maxScore = maxScoreOf(students);
  const rates = passRatesOf(students);
  const pending = students.some((student) => pendingPoints(student) > 0);
  const left = students.length - scores.length;
  const remarks = [
    left > 0 && `Leaves out ${counted(left, 'student')} without a score. `,
    pending && 'Some points are still to be marked by hand.',
  ];
  return markup`<dl class="figures">${figures(results, scores, maxScore)}</dl>
    <div class="charts">
      <section class="card">
        <h2>Students by score</h2>
        ${scores.length > 0 && histogram(binsOf(scores, maxScore))}
        <p class="faint">${scores.length > 0 ? remarks : 'Nobody has a score.'}</p>
      </section>
      <section class="card">
        <h2>Pass rate by check</h2>
        ${rates.length > 0 ? passRates(rates) : markup`<p class="faint">No check was run.</p>`}
      </section>
    </div>`;
}

function figures(results: ClassResults, scores: readonly number[], maxScore: number): Content {
  const { students } = results;
  const missing = students.filter(({ status }) => status === 'missing').length;
  const full = scores.filter((score) => score >= maxScore).length;
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const waiting = queueSize(results);
  const figure = (label: string, value: Content, unit: Content, remark: Content): Markup =>
    markup`<div><dt>${label}</dt><dd><b>${value}</b>${unit}</dd><dd class="faint">${remark}</dd></div>`;
  return [
    figure(
      'Handed in',
      students.length - missing,
      `/${students.length}`,
      missing > 0 ? `${missing} missing` : 'nobody missing',
    ),
    scores.length > 0 && [
      figure('Median score', decimal(medianOf(scores)), `/${maxScore}`, `mean ${mean.toFixed(1)}`),
      figure('Full marks', full, null, `${percent(full, scores.length)} of those with a score`),
    ],
    figure(
      'Needs a person',
      waiting,
      null,
      waiting > 0 ? markup`<a href="#queue">see the queue</a>` : 'nothing to do',
    ),
  ];
}

// Sizes are attributes of SVG, since the page's policy allows no style attribute.
function histogram(bins: readonly Bin[]): Markup {
  const tallest = Math.max(...bins.map(({ count }) => count));
  const columns = bins.map(({ from, to, count }) => {
    const height = count === 0 ? 0 : Math.max(1, (88 * count) / tallest);
    const top = `${decimal(100 - height)}%`;
    const bar = markup`<rect x="10%" y="${top}" width="80%" height="${decimal(height + 5)}%" rx="3"/>
      <text x="50%" y="${top}" dy="-6">${count}</text>`;
    return markup`<li>
      <svg aria-hidden="true">${count > 0 && bar}</svg>
      <span>${from}${to > from && markup`<wbr>–${to}`}</span>
      <span class="spoken">${to === 1 && from === 1 ? 'point' : 'points'}: ${counted(count, 'student')}</span>
    </li>`;
  });
  return markup`<ol class="histogram${bins.length > 13 && ' dense'}">${columns}</ol>`;
}

const outcomes = [
  ['passed', 'passed'],
  ['partial', 'part of the points'],
  ['failed', 'failed'],
  ['skipped', 'skipped'],
  ['open', 'no verdict yet'],
] as const;

function passRates(rates: readonly PassRate[]): Markup {
  const legend = outcomes
    .filter(([outcome]) => rates.some((rate) => rate[outcome] > 0))
    .map(([outcome, label]) => markup`<li class="${outcome}">${label}</li>`);
  return markup`<ol class="rates">${rates.map(passRate)}</ol>
    <ul class="legend faint" aria-hidden="true">${legend}</ul>`;
}

function passRate(rate: PassRate): Markup {
  const all = outcomes.reduce((sum, [outcome]) => sum + rate[outcome], 0);
  const share = (count: number): string => `${decimal((100 * count) / all)}%`;
  const present = outcomes.filter(([outcome]) => rate[outcome] > 0);
  let start = 0;
  const segments = present.map(([outcome]) => {
    const x = share(start);
    start += rate[outcome];
    return markup`<rect class="${outcome}" x="${x}" width="${share(rate[outcome])}" height="100%"/>`;
  });
  const counts = present.map(([outcome, label]) => `${rate[outcome]} ${label}`).join(', ');
  return markup`<li>
    <span>${rate.title} ${rate.hidden && hiddenTag('instructor')}</span>
    <svg role="img"><title>${counts}</title>${segments}</svg>
    <b>${figureOf(rate)}</b>
  </li>`;
}

function figureOf({ passed, partial, failed, skipped, points }: PassRate): Content {
  const judged = passed + failed + skipped + (points ? partial : 0);
  if (judged === 0) return '–';
  if (!points) return percent(passed, judged);
  return markup`<small>mean</small> ${decimal(points.given / judged)}/${decimal(points.most)}`;
}
